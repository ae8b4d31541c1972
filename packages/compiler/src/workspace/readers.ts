// Which stacks of a workspace read another. The syntax alone is asked, because a reader of a dropped output no longer compiles.
import path from "node:path";
import { childNodes, type Block, type Body, type Expression, type Node } from "@ubx/parser";
import { hasErrors } from "@ubx/diagnostics";
import type { SettingsOptions, StackSettings } from "../api.ts";
import { listEnvironments } from "../project/list-environments.ts";
import { openStack, type Stack } from "../project/open-stack.ts";
import { readSources } from "../project/stack-sources.ts";
import { CompileCache } from "../reading/cache.ts";

/** Another stack of the workspace, in one environment. */
export interface Neighbour {
  readonly settings: StackSettings;
  /** The producer's outputs that its source reads. */
  readonly outputs: readonly string[];
}

function blocksOf(stack: Stack): Block[] {
  return readSources(stack).sources.flatMap((source) => (source ? stack.reader.parse(source).file.blocks : []));
}

function valueIn({ items }: Body, name: string): Expression | undefined {
  const item = items.find((one) => one.name.name === name);
  return item?.kind === "Attribute" ? item.value : undefined;
}

function textIn(body: Body, name: string): string | undefined {
  const value = valueIn(body, name);
  return value?.kind === "StringLiteral" ? value.value : undefined;
}

/** The `remote` blocks that lead to the producer, in whichever environment. */
function remotesTo(producer: StackSettings, { settings }: Stack, blocks: readonly Block[]) {
  return blocks
    .filter((block) => block.kind === "RemoteBlock")
    .filter(({ body }) => {
      const [source, project] = [textIn(body, "source"), textIn(body, "project")];
      if (project !== undefined) return project === producer.project;
      return source !== undefined && path.resolve(settings.directory, source) === producer.directory;
    });
}

/** The words after an `@` that stand for the producer. A `remote` whose environment is computed is taken to be one. */
function namesFor(producer: StackSettings, stack: Stack, blocks: readonly Block[]): string[] {
  const isAlongside = stack.settings.environment === producer.environment;
  const isHidden = blocks.some((block) => block.kind === "RemoteBlock" && block.name.value === producer.project);
  const remotes = remotesTo(producer, stack, blocks).filter(({ body }) =>
    valueIn(body, "stack") ? (textIn(body, "stack") ?? producer.environment) === producer.environment : isAlongside,
  );
  return [...(isAlongside && !isHidden ? [producer.project] : []), ...remotes.map(({ name }) => name.value)];
}

function neighbour(producer: StackSettings, stack: Stack): Neighbour {
  const blocks = blocksOf(stack);
  const names = namesFor(producer, stack, blocks);
  const outputs = new Set<string>();
  const nodes: Node[] = [...blocks];
  for (const node of nodes) {
    for (const child of childNodes(node)) nodes.push(child);
    if (!("root" in node) || !node.stack || !names.includes(node.root.name)) continue;
    const [step] = node.steps;
    if (step?.kind === "FieldStep") outputs.add(step.name.name);
    if (step?.kind === "IndexStep" && step.index.kind === "StringLiteral") outputs.add(step.index.value);
  }
  return { settings: stack.settings, outputs: [...outputs] };
}

/**
 * Every other stack in the producer's environment, and each stack in another environment that reads it through a `remote`.
 * Those whose own settings have errors are left out, because their state cannot be found.
 */
export function neighboursOf(producer: StackSettings): Neighbour[] {
  const { project, environment } = producer;
  const cache = new CompileCache();
  const own = openStack({ directory: producer.directory, stack: project, environment, cache });
  if (own.workspace?.directory !== producer.root) return [];
  // An engine that is not the stack's own came from `--engine`, which then holds for the others too.
  const shared = { cache, engine: own.settings.engine === producer.engine ? undefined : producer.engine };
  const open = (options: SettingsOptions): Stack[] =>
    [openStack(options)].filter(({ reader }) => !hasErrors(reader.diagnostics));

  return own.workspace.members.flatMap(({ directory, label }) => {
    const options = { ...shared, directory, stack: label, environment };
    const alongside = label === project ? [] : open(options).map((stack) => neighbour(producer, stack));
    const elsewhere = listEnvironments(options)
      .filter((name) => name !== environment)
      .flatMap((name) => open({ ...options, environment: name }))
      .map((stack) => neighbour(producer, stack));
    return [...alongside, ...elsewhere.filter(({ outputs }) => outputs.length > 0)];
  });
}
