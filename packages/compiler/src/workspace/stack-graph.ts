import type { StackSignature } from "@ubx/checker";
import { diagnostic, SourceFile, type Related, type Span } from "@ubx/diagnostics";
import type { ReadOptions, SettingsOptions } from "../api.ts";
import { openStack, type Stack } from "../project/open-stack.ts";

export type Wanted = Pick<SettingsOptions, "directory" | "stack" | "environment">;

interface Edge {
  readonly from: Stack;
  readonly to: Stack;
  /** In a file of `from`. */
  readonly span: Span;
}

interface Node {
  /** By the key of the stack that is needed: the first place that needs it. */
  readonly edges: Map<string, Edge>;
  outputs?: StackSignature["outputs"];
  /** It has been compiled, and its errors leave its outputs in doubt. */
  isBroken?: boolean;
}

const keyOf = ({ settings }: Stack): string => [settings.directory, settings.project, settings.environment].join("\0");

/** Which stacks need which. It has each producer compiled once, however many ask for it. */
export class StackGraph {
  readonly #options: Omit<ReadOptions, "directory">;
  readonly #compile: (producer: Stack) => void;
  readonly #opened = new Map<string, Stack>();
  readonly #nodes = new Map<string, Node>();
  readonly #inReportedCycle = new Set<string>();

  /** `compile` is to call `begin` and `finish`. */
  constructor({ fileSystem, cache }: Omit<ReadOptions, "directory">, compile: (producer: Stack) => void) {
    this.#options = { fileSystem, cache };
    this.#compile = compile;
  }

  open(wanted: Wanted): Stack {
    const key = [wanted.directory, wanted.stack, wanted.environment].join("\0");
    const stack = this.#opened.get(key) ?? openStack({ ...this.#options, ...wanted });
    this.#opened.set(key, stack);
    return stack;
  }

  /** Until `finish`, the stack's outputs are not known, so a cycle ends here. */
  begin(stack: Stack): void {
    this.#nodes.set(keyOf(stack), { edges: new Map() });
  }

  finish(stack: Stack, outputs: StackSignature["outputs"]): void {
    const node = this.#nodes.get(keyOf(stack));
    if (!node) return;
    node.outputs = outputs;
    node.isBroken = outputs === undefined;
  }

  /** Notes that one stack needs another, and gives what that offers. */
  need(from: Stack, wanted: Wanted, span: Span): StackSignature {
    const to = this.open(wanted);
    const key = keyOf(to);
    const edges = this.#nodes.get(keyOf(from))?.edges;
    if (!edges?.has(key)) edges?.set(key, { from, to, span });
    if (!this.#nodes.has(key)) this.#compile(to);
    return { project: to.settings.project, outputs: this.#nodes.get(key)?.outputs };
  }

  /** Whether a stack that was needed has turned out not to compile. */
  isBroken(stack: Stack): boolean {
    return this.#nodes.get(keyOf(stack))?.isBroken === true;
  }

  /** The labels of the stacks of its own workspace and environment that a stack needs. */
  dependencies(stack: Stack): string[] {
    const { root, environment } = stack.settings;
    return this.#edges(stack).flatMap(({ to: { member, settings } }) =>
      member && settings.root === root && settings.environment === environment ? [member.label] : [],
    );
  }

  /** Reports the shortest cycle that a stack is in, unless it was reported for another of its stacks. */
  reportCycle(stack: Stack): void {
    const [first, ...others] = this.#cycleThrough(stack);
    if (!first) return;
    const keys = [first, ...others].map(({ from }) => keyOf(from));
    if (keys.every((key) => this.#inReportedCycle.has(key))) return;
    for (const key of keys) this.#inReportedCycle.add(key);

    const names = [stack, first.to, ...others.map(({ to }) => to)].map(({ settings }) => settings.project);
    stack.reader.report(
      diagnostic("dependency-cycle", first.span, `stacks depend on each other in a cycle: ${names.join(" -> ")}`, {
        related: others.map((edge) => relatedFor(stack, edge)),
        help: "move the resources that they share into a separate stack",
      }),
    );
  }

  #edges(stack: Stack): Edge[] {
    return [...(this.#nodes.get(keyOf(stack))?.edges.values() ?? [])];
  }

  #cycleThrough(stack: Stack): readonly Edge[] {
    const seen = new Set<string>();
    const trails = this.#edges(stack).map((edge) => ({ last: edge, trail: [edge] }));
    for (const { last, trail } of trails) {
      const key = keyOf(last.to);
      if (key === keyOf(stack)) return trail;
      if (seen.has(key)) continue;
      seen.add(key);
      for (const edge of this.#edges(last.to)) trails.push({ last: edge, trail: [...trail, edge] });
    }
    return [];
  }
}

/** An edge of another stack, with its place spelt from the directory of the stack that reports it. */
function relatedFor({ reader }: Stack, { from, to, span }: Edge): Related {
  const file = reader.relative(from.reader.absolute(span.file));
  if (!reader.source(file)) reader.add(new SourceFile(file, from.reader.source(span.file)?.text ?? ""));
  return { span: { ...span, file }, message: `${from.settings.project} needs ${to.settings.project}` };
}
