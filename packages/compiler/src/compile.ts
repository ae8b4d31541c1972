import { check, type Blocks, type GivenInput } from "@ubx/checker";
import { diagnostic, hasErrors, type Code, type Diagnostic, type SourceFile } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";
import type { Compilation, CompileOptions } from "./api.ts";
import { createHost } from "./host/host.ts";
import { siblingOf } from "./host/other-stacks.ts";
import { commandLineInputs, standingInputs } from "./inputs/given-inputs.ts";
import { loadLock } from "./lock/stack-lock.ts";
import { defaultTags } from "./project/default-tags.ts";
import { loadBlocks } from "./project/load-blocks.ts";
import { openStack, type Stack } from "./project/open-stack.ts";
import { openSchemas } from "./project/schemas.ts";
import { sourceFilesIn } from "./project/source-files.ts";
import { CompileCache } from "./reading/cache.ts";
import { applyPins } from "./versions/pins.ts";
import { StackGraph } from "./workspace/stack-graph.ts";

/** What tests and workspaces may ask for besides. */
export interface Request extends CompileOptions {
  /** A program that takes the place of the stack's own files. */
  readonly standIn?: SourceFile;
  /** They win over every other value. */
  readonly firstInputs?: readonly GivenInput[];
  /** The workspace's other stacks are compiled too: the command line's values are for all, and each tells its own errors. */
  readonly sharesCommandLine?: boolean;
}

export interface FullCompilation extends Compilation {
  readonly schemas: SchemaSource | undefined;
}

type Checked = Pick<FullCompilation, "checked" | "schemas">;

/** These say nothing against the names and types of a stack's outputs. */
const HARMLESS_TO_SIGNATURE: readonly Code[] = [
  "policy-violation",
  "invalid-input",
  "unknown-input",
  "evaluation-failed",
  "interface-unmet",
  "missing-attribute",
];

function stackBlocks({ reader, settings }: Stack, request: Request, schemas: SchemaSource): Blocks | undefined {
  const surroundings = { reader, environment: settings.environment, schemas };
  if (request.standIn) return loadBlocks(surroundings, [request.standIn]);
  const overrides = sourceFilesIn(reader, `envs/${settings.environment}`);
  const sources = [...sourceFilesIn(reader, "."), ...overrides].map((file) => reader.text(file));
  if (sources.length > 0 || request.allowEmpty) return loadBlocks(surroundings, sources, overrides);
  const help = "run ubx in a stack's directory, or start one with `ubx init`";
  reader.report(diagnostic("unreadable-file", undefined, `there is no .iac file in ${reader.directory}`, { help }));
  return undefined;
}

function givenInputs(stack: Stack, request: Request): GivenInput[] {
  const { firstInputs = [], standIn, sharesCommandLine = false } = request;
  const foreign = standIn !== undefined;
  return [
    ...firstInputs,
    ...commandLineInputs(stack.reader, request, sharesCommandLine || foreign),
    ...standingInputs(stack, request, foreign),
  ];
}

function checkStack(stack: Stack, request: Request, graph: StackGraph): Checked {
  const { reader, settings } = stack;
  graph.begin(stack);
  const giveUp = (): Checked => {
    graph.finish(stack, undefined);
    return { checked: undefined, schemas: undefined };
  };
  if (!stack.found) return giveUp();
  const lock = loadLock(reader, settings.root);
  const { schemas, unsynced } = openSchemas(reader, lock, request);
  unsynced.forEach(reader.report);
  if (unsynced.length > 0) return giveUp();
  const host = createHost({ stack, options: request, lock, schemas, graph });
  for (const { value, span } of stack.member?.dependsOn ?? []) {
    const wanted = siblingOf(stack, value);
    if (wanted) graph.need(stack, wanted, span);
  }
  const earlier = reader.diagnostics.length;
  const inputs = givenInputs(stack, request);
  const inputsAreLost = hasErrors(reader.diagnostics.slice(earlier));
  // A file that cannot be read may hold the value that seems to be missing.
  const requireInputs = request.requireInputs === true && !hasErrors(reader.diagnostics);
  const blocks = stackBlocks(stack, request, schemas);
  if (!blocks) return giveUp();

  const { project, environment, engine, backend } = settings;
  const tags = defaultTags(reader, stack.tags);
  const given = { defaultTags: tags, inputs, requireInputs, inputsAreLost, focus: request.focus };
  const checked = check({ ...blocks, project, environment, engine, backend, ...given }, host);
  checked.diagnostics.forEach(reader.report);
  const doubts = reader.diagnostics.filter(({ code }) => !HARMLESS_TO_SIGNATURE.includes(code));
  graph.finish(stack, hasErrors(doubts) ? undefined : checked.signature.outputs);
  return { checked: { ...checked, program: applyPins(checked.program, blocks.blocks, lock, reader.report) }, schemas };
}

function asStrict(found: Diagnostic): Diagnostic {
  return found.code === "deprecated" ? found : { ...found, severity: "error" };
}

/** Another stack is compiled for its outputs' types alone, so nothing of the command line reaches it. */
export function stackGraph({ fileSystem, cache, variables, offline }: CompileOptions): StackGraph {
  const graph: StackGraph = new StackGraph({ fileSystem, cache }, (producer) => {
    checkStack(producer, { directory: producer.settings.directory, variables, offline }, graph);
  });
  return graph;
}

export function compileWith(request: Request, graph: StackGraph = stackGraph(request)): FullCompilation {
  const stack = openStack(request, request.standIn);
  const { reader, settings } = stack;
  const checked = checkStack(stack, request, graph);
  graph.reportCycle(stack);
  const strict = settings.strict || request.strict === true;
  return {
    ...reader.findings(strict ? reader.diagnostics.map(asStrict) : reader.diagnostics),
    settings: { ...settings, strict },
    ...checked,
    dependencies: graph.dependencies(stack),
  };
}

/** Loads a stack and runs every stage on it. A user's mistake is a diagnostic; an exception is a bug. */
export function compile(options: CompileOptions): Compilation {
  return compileWith({ ...options, cache: options.cache ?? new CompileCache() });
}
