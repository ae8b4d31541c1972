// A lookup of another configuration's outputs becomes a `remote` block, which reads another stack's.
import path from "node:path";
import { projectNameFor } from "@ubx/compiler";
import type { Expression, NestedBlock, ResolvedRef, Step } from "@ubx/parser";
import { freeName, quote, quoteKey } from "../editing/quote.ts";
import { addressOfBlock, addressOfReference } from "../terraform/addresses.ts";
import { topLevel, type Module } from "../terraform/configuration.ts";
import { attributeOf, bare, entryOf, fieldName, labelOf, visitAll } from "../terraform/syntax.ts";
import { isRoot, type RewriteContext } from "./context.ts";

/** The attributes that hold the outputs. */
const HOLDERS = new Map(
  Object.entries({ terraform_remote_state: ["outputs"], tfe_outputs: ["values", "nonsensitive_values"] }),
);

type Place = Pick<RewriteContext, "module" | "session">;

/**
 * A `remote` is always read, and has no default for an output. It stands only in the stack, which hands a component the
 * outputs that it names. A module that is used as it lies has no stack here to do that.
 */
export function isRemote(block: NestedBlock, { module, session }: Place): boolean {
  const { root } = session.configuration;
  const isPlain = ["count", "for_each", "defaults"].every((setting) => !attributeOf(block.body, setting));
  if (block.name.name !== "data" || !HOLDERS.has(labelOf(block)) || !isPlain) return false;
  return module === root || (root.files.length > 0 && outputsRead(block, module) !== undefined);
}

const literal = (node: Expression | undefined): string | undefined =>
  node?.kind === "StringLiteral" ? node.value : undefined;

/** The likely name of the stack: that of the state's file, of its directory, or of the workspace. */
function producerOf(block: NestedBlock): string {
  const config = attributeOf(block.body, "config")?.value;
  const places = [
    ...["key", "path", "prefix"].map((key) => entryOf(config, key)),
    entryOf(entryOf(config, "workspaces"), "name"),
    labelOf(block) === "tfe_outputs" ? attributeOf(block.body, "workspace")?.value : undefined,
  ];
  const place = places.map(literal).find((text) => text !== undefined) ?? "";
  const name = path.posix.basename(place.replace(/(^|\/)(terraform|default)\.tfstate$|\.tfstate$/, ""));
  return projectNameFor(/\w/.test(name) ? name : labelOf(block, 1));
}

const MOVE_FIRST =
  "a remote reads a stack of ubx in this stack's backend, so the configuration that has these outputs must move first: then name it in source, and in stack if its environment is not this one's";

function remoteBlock(name: string, block: NestedBlock): string {
  const workspace = labelOf(block) === "tfe_outputs" ? undefined : literal(attributeOf(block.body, "workspace")?.value);
  const lines = [`source = ${quote(`example.com/OWNER/REPOSITORY//${producerOf(block)}`)}`];
  if (workspace !== undefined) lines.push(`stack = ${quote(workspace)}`);
  return `\nremote ${quote(name)} {\n${lines.join("\n")}\n}`;
}

const inputFor = (remote: string, module: Module): string =>
  freeName(`${remote}_outputs`, (name) => module.declared.has(`var.${name}`));

const inputBlock = (remote: string, module: Module): string =>
  `\ninput ${quote(inputFor(remote, module))} { type = map(any) }`;

export function rewriteRemote(block: NestedBlock, context: RewriteContext): void {
  const { draft, module } = context;
  const name = labelOf(block, 1);
  const handed = `only the stack can have a remote, so these outputs now come in the input "${inputFor(name, module)}"`;
  draft.setAside(block.span, isRoot(context) ? MOVE_FIRST : handed);
  draft.wrap(block.span, "", isRoot(context) ? remoteBlock(name, block) : inputBlock(name, module));
}

const nameIn = (step: Step | undefined): string | undefined =>
  step?.kind === "IndexStep" ? literal(step.index) : fieldName(step);

/** The outputs that are read through a local whose value is all of them, unless that local is also used whole. */
function namesReadThrough(whole: ResolvedRef, module: Module): string[] | undefined {
  const local = topLevel(module, "locals")
    .flatMap(({ block }) => block.body.items)
    .find((item) => item.kind === "Attribute" && bare(item.value) === whole);
  if (!local) return undefined;
  const names = new Set<string | undefined>();
  for (const { body } of module.files)
    visitAll(body, (node) => {
      if (node.kind === "ResolvedRef" && node.root.name === "local" && fieldName(node.steps[0]) === local.name.name)
        names.add(nameIn(node.steps[1]));
    });
  return names.has(undefined) ? undefined : [...names].filter((name) => name !== undefined);
}

const readsOutputs = ({ steps: [type, , holder] }: ResolvedRef): boolean =>
  HOLDERS.get(fieldName(type) ?? "")?.includes(fieldName(holder) ?? "") === true;

/** Nothing if the module reads the outputs as a whole, or by a name that is computed. */
function outputsRead(block: NestedBlock, module: Module): string[] | undefined {
  const names = new Set<string | undefined>();
  for (const { body } of module.files)
    visitAll(body, (node) => {
      if (node.kind !== "ResolvedRef" || addressOfReference(node).address !== addressOfBlock(block)) return;
      const read = node.steps[3] ? [nameIn(node.steps[3])] : (namesReadThrough(node, module) ?? [undefined]);
      for (const name of readsOutputs(node) ? read : []) names.add(name);
    });
  return names.has(undefined) ? undefined : [...names].filter((name) => name !== undefined);
}

function objectOfOutputs(remote: string, names: readonly string[]): string {
  const read = (one: string): string =>
    `${quoteKey(one)} = ~@${remote}${quoteKey(one) === one ? `.${one}` : `[${quote(one)}]`}\n`;
  return `{\n${names.map(read).join("")}}`;
}

/** `data.terraform_remote_state.NAME.outputs.OUTPUT`. Any other use is left for the compiler to report. */
export function rewriteRemoteRead(node: ResolvedRef, context: RewriteContext): void {
  const { draft, module } = context;
  const [, label, holder, output] = node.steps;
  if (!holder || !readsOutputs(node)) return;
  const remote = fieldName(label) ?? "";
  const head = { start: node.span.start, end: holder.span.end };
  if (!isRoot(context)) return draft.replace(head, `input.${inputFor(remote, module)}`);
  const names = output ? undefined : namesReadThrough(node, module);
  draft.replace(head, names ? objectOfOutputs(remote, names) : `~@${remote}`);
}

interface Handed {
  /** Its own, after those of the calls that lead to it. Each call may mean another state. */
  readonly name: string;
  readonly block: NestedBlock;
  readonly outputs: readonly string[];
}

/** What a module must be handed, for itself and for those that it calls. `callers` ends a cycle. */
function remotesOf({ module, session }: Place, callers: readonly Module[] = []): Handed[] {
  if (callers.includes(module)) return [];
  const own = topLevel(module, "data")
    .filter(({ block }) => isRemote(block, { module, session }))
    .map(({ block }) => ({ name: labelOf(block, 1), block, outputs: outputsRead(block, module) ?? [] }));
  const inner = [...module.calls].flatMap(([address, called]) =>
    remotesOf({ module: called, session }, [...callers, module]).map((one) => ({
      ...one,
      name: `${address.slice("module.".length)}_${one.name}`,
    })),
  );
  return [...own, ...inner];
}

export function handRemotes(call: NestedBlock, context: RewriteContext): void {
  const { draft, module, session } = context;
  const called = module.calls.get(`module.${labelOf(call)}`);
  if (!called) return;
  for (const { name: inner, block, outputs } of remotesOf({ module: called, session })) {
    const name = `${labelOf(call)}_${inner}`;
    const value = isRoot(context) ? objectOfOutputs(name, outputs) : `input.${inputFor(name, module)}`;
    draft.addLines(call.body.span, "last", `\n${inputFor(inner, called)} = ${value}`);
    draft.wrap(call.span, "", `\n${isRoot(context) ? remoteBlock(name, block) : inputBlock(name, module)}`);
    if (isRoot(context))
      draft.note(call.span, `the module reads another state, and so needs "${name}" below: ${MOVE_FIRST}`);
    if (attributeOf(call.body, "count") ?? attributeOf(call.body, "for_each"))
      draft.note(
        call.span,
        `all instances now get the outputs of one stack for ${inner}: write a remote for each if they differ`,
      );
  }
}
