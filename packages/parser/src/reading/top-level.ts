import { joinSpans, nearest, type Details, type Span } from "@ubx/diagnostics";
import { blockKeywords, blockKinds, isBlockKeyword, isIdentifier, keywordsWith, type BlockKeyword } from "@ubx/lexer";
import type { Attribute, Block, ExtendBlock, Label, NestedBlock } from "../ast/blocks.ts";
import type { Reader } from "./reader.ts";

type Keyword = Exclude<BlockKeyword, "extend">;

const extendTargets = keywordsWith("extendable");

const terraformWords = new Map<string, { readonly keyword?: Keyword; readonly help: string }>([
  ["resource", { keyword: "unit", help: "ubx's word for `resource` is `unit`" }],
  ["variable", { keyword: "input", help: "ubx's word for `variable` is `input`" }],
  ["module", { keyword: "component", help: "ubx's word for `module` is `component`" }],
  ["locals", { help: 'write a block for each value: local "NAME" { value = ... }' }],
  ["terraform", { help: "set the backend in ubx.yaml, and a provider's `version` in its `provider` block" }],
]);

/** What is wrong with a block's keyword or labels. */
interface Fault extends Details {
  readonly span: Span;
  readonly message: string;
}

/** Gives a top-level block its own node type, or reports why it has none. */
export function classifyBlock(reader: Reader, block: NestedBlock): Block {
  const { span, name: keyword, labels, body } = block;
  const header = joinSpans(keyword.span, (labels.at(-1) ?? keyword).span);
  const result = !isBlockKeyword(keyword.name)
    ? unknownKeyword(block, !reader.isFull("invalid-block"))
    : keyword.name === "extend"
      ? extendBlock(block, header)
      : plainBlock(keyword.name, block, header);
  if ("kind" in result) return result;
  const { span: at, message, ...details } = result;
  reader.report("invalid-block", at, message, details);
  return { kind: "InvalidBlock", span, header, body, keyword, labels };
}

export function refuseAttribute(reader: Reader, { name }: Attribute): void {
  reader.report("invalid-block", name.span, `the attribute "${name.name}" is outside any block`, {
    help: `move it into a block, or name the value: local "${name.name}" { value = ... }`,
  });
}

function plainBlock(keyword: Keyword, { span, labels, body }: NestedBlock, header: Span): Block | Fault {
  const { form, node: kind } = blockKinds[keyword];
  const fault = labelFault(keyword, keyword, labels, header);
  if (fault) return fault;
  const [first, second] = labels;
  if (form === "typed" && first && second) return { kind, span, header, body, type: first, name: second };
  if (form === "named" && first) return { kind, span, header, body, name: first };
  if (form === "bare") return { kind, span, header, body };
  throw new Error(`the labels of ${keyword} were not checked`);
}

function extendBlock({ span, labels, body }: NestedBlock, header: Span): ExtendBlock | Fault {
  const [first, ...rest] = labels;
  const target = extendTargets.find((keyword) => keyword === first?.value);
  if (!target) {
    const meant = first && (terraformWords.get(first.value)?.keyword ?? nearest(first.value, extendTargets));
    const help = `write extend "${extendTargets.find((keyword) => keyword === meant) ?? "unit"}", then the labels of the block to change`;
    return { span: first?.span ?? header, message: `the first label of extend must be ${oneOf(extendTargets)}`, help };
  }
  const fault = labelFault(target, `extend "${target}"`, rest, header);
  if (fault) return fault;
  const name = rest.at(-1);
  if (!name) throw new Error("the labels of extend were not checked");
  return { kind: "ExtendBlock", span, header, body, target, name, ...(rest.length === 2 && { type: rest[0] }) };
}

/** `written` is what stands before the labels. */
function labelFault(keyword: Keyword, written: string, labels: readonly Label[], header: Span): Fault | undefined {
  const wanted = blockKinds[keyword].labels;
  if (labels.length !== wanted.length) {
    const takes = ["no labels", "one label, its name", "two labels, its type and its name"][wanted.length];
    const help = `write ${[written, ...wanted.map((label) => `"${label}"`)].join(" ")} { ... }`;
    return { span: header, message: `${written} takes ${takes}, but has ${labels.length}`, help };
  }
  const [type, name] = [labels[0], labels.at(-1)];
  const types: readonly string[] | undefined = blockKinds[keyword].types;
  if (type && types && !types.includes(type.value)) {
    const meant = nearest(type.value, types);
    const message = `${JSON.stringify(type.value)} is not a kind of ${keyword}`;
    return { span: type.span, message, help: meant ? `did you mean "${meant}"?` : `write ${oneOf(types)}` };
  }
  if (name && keyword !== "test" && !isIdentifier(name.value)) {
    const help = "a name starts with a letter or `_`, and holds only letters, digits, `_` and inner `-`";
    return { span: name.span, message: `${JSON.stringify(name.value)} cannot be the name of a block`, help };
  }
  return undefined;
}

function unknownKeyword({ name: { name, span } }: NestedBlock, suggest: boolean): Fault {
  const meant =
    terraformWords.has(name) || !suggest ? name : nearest(name, [...blockKeywords, ...terraformWords.keys()]);
  const message = `"${name}" is not a kind of block`;
  if (!meant) return { span, message, help: `a block starts with ${oneOf(blockKeywords)}` };
  const { keyword, help } = terraformWords.get(meant) ?? { keyword: meant, help: `did you mean \`${meant}\`?` };
  return { span, message, help, fix: keyword ? { title: `Change to ${keyword}`, span, text: keyword } : undefined };
}

function oneOf(words: readonly string[]): string {
  const quoted = words.map((word) => `"${word}"`);
  return `${quoted.slice(0, -1).join(", ")} or ${quoted.at(-1)}`;
}
