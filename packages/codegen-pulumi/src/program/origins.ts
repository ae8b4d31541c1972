import type { Program } from "@ubx/ir";
import { ts } from "ts-morph";
import type { Origin } from "../typescript/statements.ts";
import { stackAwaits } from "../expressions/awaiting.ts";
import { FileState } from "./file-state.ts";
import { indexFile } from "./index-file.ts";

/** The key of the outermost property that holds this position, which in a block's statement is one of its attributes. */
function propertyAt(node: ts.Node, position: number): string | undefined {
  if (position < node.pos || position >= node.end) return undefined;
  if (ts.isPropertyAssignment(node)) return "text" in node.name ? node.name.text : undefined;
  return ts.forEachChild(node, (child) => propertyAt(child, position));
}

/** The part of the source for which a place in `index.ts` was written. That is the traced copy, if there is one. `line` and `column` count from 0. */
export function originAt(
  program: Program,
  { line, column }: { readonly line: number; readonly column: number },
): (Origin & { readonly property: string | undefined }) | undefined {
  const byLine: (Origin | undefined)[][] = [];
  const text = indexFile(new FileState(program, stackAwaits(program)), (lines, origin) =>
    byLine.push(lines.split("\n").map(() => origin)),
  );
  const origin = byLine.flat()[line];
  if (!origin) return undefined;
  const file = ts.createSourceFile("index.ts", text, ts.ScriptTarget.Latest);
  return { ...origin, property: propertyAt(file, file.getPositionOfLineAndCharacter(line, column)) };
}
