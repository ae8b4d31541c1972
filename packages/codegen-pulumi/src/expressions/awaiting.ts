// What the program awaits, because it decides which resources exist.
import type { Module, Program, Scope } from "@ubx/ir";
import { expressionsOfScope, nodesOf } from "@ubx/ir/internal";
import type { FileState } from "../program/file-state.ts";
import { arrow, call, Level, type Syntax } from "../typescript/syntax.ts";

export const awaiting = ({ doc }: Syntax): Syntax => ({ doc: ["await ", doc], level: Level.unary });

/** Awaits a lookup or another stack's outputs. In the engine's own copy of the program, `key` names the answer. */
export function awaitingAnswer(key: Syntax, question: Syntax, file: FileState): Syntax {
  return awaiting(file.isTraced ? call("traced", key, arrow("", question)) : question);
}

/** The names of the other stacks whose outputs are awaited. */
export function stacksAwaited(program: Program): Set<string> {
  const nodes = program.answers ? [...nodesOf(expressionsOfScope(program))] : [];
  return new Set(nodes.flatMap((expr) => (expr.kind === "stack_output" && expr.early ? expr.stack : [])));
}

/** `waiting` holds the ids of the modules that await something. */
function awaitsIn({ resources, locals }: Scope, waiting: ReadonlySet<string>): boolean {
  return (
    locals.some(({ revealed }) => revealed) ||
    resources.some(({ known_at_plan: asked, module = "" }) => asked !== undefined || waiting.has(module))
  );
}

export function modulesThatAwait(modules: readonly Module[]): Set<string> {
  const waiting = new Set<string>();
  for (const module of modules) if (awaitsIn(module, waiting)) waiting.add(module.id);
  return waiting;
}

export function stackAwaits(program: Program): boolean {
  return awaitsIn(program, modulesThatAwait(program.modules)) || stacksAwaited(program).size > 0;
}
