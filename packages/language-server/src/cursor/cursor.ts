import type { LoopHead, ScopeView } from "@ubx/checker";
import type { Compilation, FileHome } from "@ubx/compiler";
import type { SchemaSource } from "@ubx/ir";
import { isName, Kind, type Range } from "@ubx/lexer";
import type { Block, Expression } from "@ubx/parser";
import type { Project } from "../project/project.ts";
import { valueIn } from "../project/syntax.ts";
import { addressOf } from "../symbols/symbol.ts";
import { framesAround, loopsAround, type Frame } from "./frames.ts";
import { TokenTree } from "./token-tree.ts";

/** A place in a file that may be half typed, and what is known there. */
export interface Cursor {
  readonly project: Project;
  readonly file: string;
  readonly home: FileHome;
  readonly tree: TokenTree;
  readonly offset: number;
  /** The name under the cursor, which may be empty. */
  readonly word: Range;
  /** The inside of the plain string that the cursor is in. */
  readonly quoted: (Range & { readonly closed: boolean }) | undefined;
  readonly frames: readonly Frame[];
  /** The last of `frames`. */
  readonly frame: Frame;
  readonly loops: readonly LoopHead[];
  readonly compilation: Compilation;
  readonly view: ScopeView | undefined;
  readonly schemas: SchemaSource;
}

export function wordAt(text: string, offset: number): Range {
  const before = /[\p{ID_Start}_][\p{ID_Continue}-]*$/u.exec(text.slice(Math.max(0, offset - 256), offset))?.[0] ?? "";
  const after = /^(?:-*\p{ID_Continue})*/u.exec(text.slice(offset, offset + 256))?.[0] ?? "";
  return { start: offset - before.length, end: offset + after.length };
}

/** A string that is still open is one unreadable token. It is read as if it were closed at the cursor. */
function readAt(text: string, offset: number): TokenTree {
  const tree = new TokenTree(text);
  const token = tree.before(offset);
  const typed = text.slice(tree.start(token), offset);
  const isLong = /^(<<|""")/.test(typed);
  if (tree.kind(token) !== Kind.invalid || !(isLong || /^"[^\n]*$/.test(typed))) return tree;
  const code = /[$%]\{([^}]*)$/.exec(typed)?.[1];
  const calls = (code ?? "").split("(").length - (code ?? "").split(")").length;
  const closers = code === undefined ? "" : `${")".repeat(Math.max(0, calls))}}`;
  const rest = isLong ? text.slice(offset) : `"${text.slice(Math.max(offset, tree.end(token)))}`;
  return new TokenTree(text.slice(0, offset) + closers + rest);
}

/** The keyword and labels of the block that a top-level block is about: for `extend` and `import`, another's. */
export function subjectOf([keyword = "", ...labels]: readonly string[]): readonly string[] {
  return keyword === "extend" ? labels : [keyword === "import" ? "unit" : keyword, ...labels];
}

export function declarationOf(view: ScopeView | undefined, head: readonly string[]): Block | undefined {
  return view?.declarations.get(addressOf(subjectOf(head), view.schemas));
}

/** From a token outside every block: the end of the body that its line opens, or else of the line. */
function endOfHeader(tree: TokenTree, from: number): number {
  let token = from + 1;
  while (![undefined, "{", Kind.newline].includes(tree.kind(token))) token++;
  return tree.kind(token) === "{" ? tree.end(token) : tree.start(token);
}

/** Nothing inside a comment. */
export function cursorAt(project: Project, file: string, offset: number): Cursor | undefined {
  const text = project.texts.text(file);
  const tree = readAt(text, offset);
  const holds = ({ start, end }: Range): boolean =>
    start < offset && (offset < end || (offset === end && !text.startsWith("/*", start)));
  if (tree.tokens.comments.some(holds)) return undefined;

  const word = wordAt(tree.text, offset);
  const token = tree.before(offset);
  const inString = tree.kind(token) === Kind.string && offset < tree.end(token);
  const quoted = inString
    ? { start: tree.start(token) + 1, end: tree.end(token) - 1, closed: tree.text === text }
    : undefined;
  const frames = framesAround(tree, inString ? tree.start(token) : word.start);
  const [top, block] = frames;
  const frame = frames.at(-1);
  if (!top || !frame) return undefined;

  const home = project.layout.homeOf(file);
  const start = top.typed[0] === undefined ? word.start : tree.start(top.typed[0]);
  const end = Math.max(offset, block ? tree.end(block.opener) : endOfHeader(tree, token));
  const compilation = project.analyses.around(home, { file, start, end: end - (tree.text.length - text.length) });
  const view = compilation.checked?.view;
  const isAboutAnother = block?.head[0] === "extend" || block?.head[0] === "import";
  const base = isAboutAnother ? declarationOf(view, block.head) : undefined;
  const loops = loopsAround(tree, frames, word.start, (name) => base && valueIn(base.body, name));
  const schemas = view?.schemas ?? project.schemasOf(home);
  return { project, file, home, tree, offset, word, quoted, frames, frame, loops, compilation, view, schemas };
}

/** What stands before the dot that precedes the cursor's word: `~unit.a.b[0]` in `~unit.a.b[0].id`. */
export function targetOf({
  tree,
  frame,
}: Cursor): { readonly expression: Expression; readonly start: number } | undefined {
  const { typed } = frame;
  if (tree.kind(typed.at(-1)) !== ".") return undefined;
  let first = typed.length - 2;
  const continues = (): boolean => {
    const [previous, kind] = [tree.kind(typed[first - 1]), tree.kind(typed[first])];
    if (kind === "." || previous === "." || previous === "~" || previous === "@") return true;
    const adjoins = tree.end(typed[first - 1] ?? 0) === tree.start(typed[first] ?? 0);
    return adjoins && (kind === "[" || kind === "(") && (isName(previous) || previous === "[" || previous === "(");
  };
  while (first > 0 && continues()) first--;
  const tokens = typed.slice(Math.max(0, first), -1);
  const expression = tree.expression(tokens);
  return expression && { expression, start: tree.start(tokens[0] ?? 0) };
}
