import {
  check,
  checkEdit,
  type Blocks,
  type CheckRequest,
  type EditCheck,
  type GivenInput,
  type Host,
  type PolicyPack,
} from "@ubx/checker";
import { diagnostic, hasErrors, type Code, type Diagnostic, SourceFile, type Span } from "@ubx/diagnostics";
import type { Answers, SchemaSource } from "@ubx/ir";
import { answersWith, questionsOf } from "./answers/questions.ts";
import type { Compilation, CompileOptions } from "./api.ts";
import { cloudFindings } from "./checks/cloud-rules.ts";
import { readIgnores, withoutIgnored, type Ignore } from "./checks/ignores.ts";
import { withLevels } from "./checks/levels.ts";
import { plannedFindings } from "./checks/planned-values.ts";
import { isExceptionUsedElsewhere } from "./checks/unused-exceptions.ts";
import { unusedIgnores, type Found } from "./checks/unused-ignores.ts";
import { createHost } from "./host/host.ts";
import { siblingOf } from "./host/other-stacks.ts";
import { commandLineInputs, standingInputs } from "./inputs/given-inputs.ts";
import type { Lock } from "./lock/lock-file.ts";
import { loadLock } from "./lock/stack-lock.ts";
import { actionChecks } from "./policies/action-rules.ts";
import { loadPacks } from "./policies/load-packs.ts";
import { unreachedPolicies } from "./policies/unreached-policies.ts";
import { defaultTags } from "./project/default-tags.ts";
import { chosenEngine, engineDiagnostics, type ChosenEngine } from "./project/engine.ts";
import { listEnvironments } from "./project/list-environments.ts";
import { loadBlocks } from "./project/load-blocks.ts";
import { checkNamedEnvironments } from "./project/named-environments.ts";
import { openStack, requireChosenEnvironment, type Stack } from "./project/open-stack.ts";
import { schemasOfStack } from "./project/stack-schemas.ts";
import { readSources, type StackSources } from "./project/stack-sources.ts";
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
  readonly answers?: Answers;
  /** Only the types of the stack's outputs are wanted, so its packs of policies are not fetched. */
  readonly forOutputs?: boolean;
}

export interface FullCompilation extends Compilation {
  readonly schemas: SchemaSource | undefined;
  readonly stack: Stack;
  answered(answers: Omit<Answers, "revealed">): FullCompilation;
}

type Checked = Pick<FullCompilation, "checked" | "schemas"> & {
  readonly engine?: ChosenEngine;
  readonly packs?: readonly PolicyPack[];
};

/** These say nothing against the names and types of a stack's outputs. */
const HARMLESS_TO_SIGNATURE: readonly Code[] = [
  "policy-violation",
  "unknown-policy-name",
  "invalid-input",
  "unknown-input",
  "evaluation-failed",
  "engine-unsupported",
  "interface-unmet",
  "missing-attribute",
];

function stackBlocks(
  { reader, settings }: Stack,
  { sources, overrides }: StackSources,
  request: Request,
  schemas: SchemaSource,
): Blocks | undefined {
  const surroundings = { reader, environment: settings.environment, schemas };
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

/** All that the checker needs for one stack. */
interface Loaded {
  readonly request: CheckRequest;
  readonly host: Host;
  readonly lock: Lock | undefined;
  readonly engine: ChosenEngine;
}

/** It gives nothing if the checker cannot start, and has then reported why. */
function load(stack: Stack, request: Request, graph: StackGraph): Loaded | undefined {
  const { reader, settings } = stack;
  graph.begin(stack);
  if (!stack.found) return undefined;
  const lock = loadLock(reader, settings.root);
  const chosen = chosenEngine(stack, lock);
  const files = request.standIn ? { sources: [request.standIn], overrides: [] } : readSources(stack);
  const schemas = schemasOfStack(stack, files, request, lock, chosen.manifest);
  if (!schemas) return undefined;
  const context = { stack, options: request, lock, schemas, graph, binding: chosen.manifest.binding };
  const host = createHost(context);
  for (const { value, span } of stack.member?.dependsOn ?? []) {
    const wanted = siblingOf(stack, value);
    if (wanted) graph.need(stack, wanted, span);
  }
  const earlier = reader.diagnostics.length;
  const inputs = givenInputs(stack, request);
  const counted = (found: readonly Diagnostic[]): Diagnostic[] => withLevels(found, stack.checks, false);
  const inputsAreLost = hasErrors(counted(reader.diagnostics.slice(earlier)));
  // A file that cannot be read may hold the value that seems to be missing.
  const requireInputs = request.requireInputs === true && !hasErrors(counted(reader.diagnostics));
  const blocks = stackBlocks(stack, files, request, schemas);
  if (!blocks) return undefined;
  unreachedPolicies(stack, blocks.blocks).forEach(reader.report);

  const { project, environment, engine, backend } = settings;
  const tags = defaultTags(reader, stack.tags);
  const given = {
    manifest: chosen.manifest,
    defaultTags: tags,
    policyPacks: loadPacks(context),
    inputs,
    requireInputs,
    inputsAreLost,
    answers: request.answers,
  };
  return { request: { ...blocks, project, environment, engine, backend, ...given }, host, lock, engine: chosen };
}

function checkStack(stack: Stack, request: Request, graph: StackGraph): Checked {
  const { reader } = stack;
  const loaded = load(stack, request, graph);
  const checked = loaded && check(loaded.request, loaded.host);
  checked?.diagnostics.forEach(reader.report);
  const doubts = reader.diagnostics.filter(({ code }) => !HARMLESS_TO_SIGNATURE.includes(code));
  graph.finish(stack, hasErrors(doubts) ? undefined : checked?.signature.outputs);
  if (!loaded || !checked) return { checked: undefined, schemas: undefined };
  const program = applyPins(checked.program, loaded.request.blocks, loaded.lock, reader.report);
  return {
    checked: { ...checked, program },
    schemas: loaded.host.schemas,
    engine: loaded.engine,
    packs: loaded.request.policyPacks,
  };
}

const isStrict = ({ settings }: Stack, request: Request): boolean => settings.strict || request.strict === true;

/** The stack's diagnostics, without those that it ignores, and at the severities that its settings ask for. */
function settled(
  stack: Stack,
  request: Request,
  ignores: readonly Ignore[],
  all: readonly Diagnostic[] = stack.reader.diagnostics,
): readonly Diagnostic[] {
  const { reader } = stack;
  // A program may well read `envs/prod.yaml` by itself, with `file()`.
  const isRead = ({ data }: Diagnostic): boolean =>
    data?.kind === "lookalike" && reader.opened.has(reader.absolute(data.file));
  const kept = withoutIgnored(all, ignores).filter((found) => !isRead(found));
  return withLevels(kept, stack.checks, isStrict(stack, request));
}

/** The rules run only on a stack that is compiled for its own sake, and not on one that another stack reads. */
function checkWithRules(stack: Stack, request: Request, graph: StackGraph): Checked & Found {
  const { checked, ...rest } = checkStack(stack, request, graph);
  if (checked)
    cloudFindings(stack, checked.inspection, checked.program, request.otherVersions).forEach(stack.reader.report);
  return { checked, ...rest, inspection: checked?.inspection, diagnostics: stack.reader.diagnostics };
}

function otherEnvironments({ settings }: Stack, request: Request): Found[] {
  return listEnvironments(request)
    .filter((environment) => environment !== settings.environment)
    .map((environment) => ({ ...request, environment }))
    .map((other) => checkWithRules(openStack(other), other, stackGraph(other)));
}

/** Another stack is compiled for its outputs' types alone, so nothing of the command line reaches it. */
export function stackGraph({ fileSystem, cache, variables, offline, modules }: CompileOptions): StackGraph {
  const graph: StackGraph = new StackGraph({ fileSystem, cache }, (producer) => {
    checkStack(
      producer,
      { directory: producer.settings.directory, variables, offline, modules, forOutputs: true },
      graph,
    );
  });
  return graph;
}

export function compileWith(request: Request, graph: StackGraph = stackGraph(request)): FullCompilation {
  const stack = openStack(request, request.standIn);
  const { reader, settings } = stack;
  const found = checkWithRules(stack, request, graph);
  graph.reportCycle(stack);
  // Only a test gives `firstInputs`, and it deploys nothing.
  if (request.requireInputs && !request.firstInputs) requireChosenEnvironment(stack);
  if (!request.firstInputs) checkNamedEnvironments(stack);
  const ignores = readIgnores(reader.parsed.values(), reader.report);
  let compiled: Found[] | undefined;
  const others = (): Found[] => (compiled ??= otherEnvironments(stack, request));
  unusedIgnores(stack, ignores, found, others).forEach(reader.report);
  const diagnostics = settled(stack, request, ignores).filter((one) => !isExceptionUsedElsewhere(one, others));
  return {
    ...reader.findings(diagnostics),
    settings: { ...settings, strict: isStrict(stack, request) },
    checked: found.checked,
    schemas: found.schemas,
    stack,
    dependencies: graph.dependencies(stack),
    questions: () => questionsOf(found.checked),
    answered: (more) => compileWith({ ...request, answers: found.checked && answersWith(found.checked, more) }),
    diagnosticsToDeploy(check) {
      const { checked, engine } = found;
      const refused = checked && engine ? engineDiagnostics(stack, checked, engine, check) : [];
      return reader.findings([...diagnostics, ...refused]).diagnostics;
    },
    actionChecks: () =>
      found.checked || request.standIn || stack.policyPacks.length === 0
        ? actionChecks(stack, found.checked?.actionRules, found.packs, (all) =>
            reader.findings(settled(stack, request, ignores, all)),
          )
        : compileWith({ ...request, standIn: new SourceFile("<empty>", "") }).actionChecks(),
    checkPlanned: (units) =>
      reader.findings(
        settled(stack, request, ignores, found.checked ? plannedFindings(stack, found.checked, units) : []),
      ),
  };
}

/** Loads a stack and runs every stage on it. A user's mistake is a diagnostic; an exception is a bug. */
export function compile(options: CompileOptions): Compilation {
  return compileWith({ ...options, cache: options.cache ?? new CompileCache() });
}

/** For an editor: checks only what the text at `edit` can affect. It gives nothing if that needs a whole compile. */
export function compileEdit(options: CompileOptions, edit: Span): EditCheck | undefined {
  const request = { ...options, cache: options.cache ?? new CompileCache() };
  const stack = openStack(request);
  const loaded = load(stack, request, stackGraph(request));
  const checked = loaded && checkEdit(loaded.request, loaded.host, edit);
  if (!checked) return undefined;
  const { reader } = stack;
  const program = applyPins(checked.inspection.program, loaded.request.blocks, loaded.lock, () => undefined);
  [...checked.diagnostics, ...cloudFindings(stack, checked.inspection, program)].forEach(reader.report);
  const ignores = readIgnores(reader.parsed.values(), reader.report);
  return { ...checked, diagnostics: reader.findings(settled(stack, request, ignores)).diagnostics };
}
