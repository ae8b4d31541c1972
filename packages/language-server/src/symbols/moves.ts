import type { Span } from "@ubx/diagnostics";
import type { Block, Expression } from "@ubx/parser";
import type { Project } from "../project/project.ts";
import { valueIn } from "../project/syntax.ts";
import { lineEndOf } from "../project/texts.ts";
import { addressOf, labelsOf, type Occurrence } from "./symbol.ts";

export interface Edit {
  readonly span: Span;
  readonly text: string;
}

interface Move {
  readonly block: Block;
  /** Canonical. One with a key, or that leads into a component, equals no block's address. */
  readonly from: string;
  readonly to: string;
  readonly target: Expression;
}

function movesIn(project: Project, directory: string): Move[] {
  const { layout, texts } = project;
  const schemas = project.schemasOf({ directory });
  const files = layout.sourcesAround(directory).filter((file) => layout.homeOf(file).directory === directory);
  return files.flatMap((file) => {
    const text = texts.text(file);
    const address = ({ span }: Expression): string =>
      addressOf(text.slice(span.start, span.end).replace(/^"|"$/g, "").split("."), schemas);
    return texts.tree(file).blocks.flatMap((block) => {
      const [source, target] = [valueIn(block.body, "from"), valueIn(block.body, "to")];
      return block.kind === "MovedBlock" && source && target
        ? { block, from: address(source), to: address(target), target }
        : [];
    });
  });
}

/** A block that takes back an earlier name cannot also have moved away from it. That move goes, and those that led to it skip it. */
function withoutReturn(project: Project, directory: string, address: string, newAddress: string): Edit[] {
  const moves = movesIn(project, directory);
  const away = moves.find(({ from }) => from === newAddress);
  const chain = new Set(away ? [away.to] : []);
  for (const step of chain) for (const { from, to } of moves) if (from === step) chain.add(to);
  if (!away || !chain.has(address)) return [];

  const { span } = away.block;
  const text = project.texts.text(span.file);
  const skipping = moves
    .filter(({ to }) => to === newAddress)
    .map(({ target }) => ({ span: target.span, text: text.slice(away.target.span.start, away.target.span.end) }));
  const gap = /(\r?\n){1,2}$/.exec(text.slice(Math.max(0, span.start - 4), span.start))?.[0] ?? "";
  // A comment on the line above would swallow what follows, if its line end were taken.
  const start = span.start - (/\n\r?\n/.test(gap) ? gap.length : 0);
  return [{ span: { ...span, start }, text: "" }, ...skipping];
}

/** The edits that keep a unit or a component in state under its new name. Moves that lead to its old name chain with the new one. */
export function moveEdits(project: Project, declarations: readonly Occurrence[], newName: string): Edit[] {
  const symbol = declarations[0]?.symbol;
  if (symbol?.kind !== "block" || !/^(unit|component)\./.test(symbol.address)) return [];
  const added = declarations.flatMap(({ span: { file, start } }): Edit[] => {
    const block = project.texts.tree(file).blocks.findLast(({ span }) => span.start <= start);
    if (!block) return [];
    const labels = labelsOf(block);
    const text = project.texts.text(file);
    const lines = [
      "",
      "",
      "moved {",
      `  from = ${labels.join(".")}`,
      `  to   = ${labels.with(-1, newName).join(".")}`,
      "}",
    ];
    const trailingComment = /^[ \t]*(#|\/\/)[^\r\n]*/.exec(text.slice(block.span.end))?.[0] ?? "";
    const end = block.span.end + trailingComment.length;
    return [{ span: { file, start: end, end }, text: lines.join(lineEndOf(text)) }];
  });
  const newAddress = symbol.address.replace(/[^.]*$/, newName);
  return [...added, ...withoutReturn(project, symbol.directory, symbol.address, newAddress)];
}
