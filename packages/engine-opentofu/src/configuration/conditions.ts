// Preconditions and postconditions are OpenTofu's own.
import { Unknown, type Evaluation, type Expr, type Instance } from "@ubx/plugin-sdk";
import { embed, embedText, quote } from "../expressions/syntax.ts";
import { Postponed, STRING } from "../expressions/term.ts";
import type { Translator } from "../expressions/translator.ts";
import type { ProgramOutside } from "./outside.ts";
import type { Body } from "./writing.ts";

export interface Conditions {
  readonly precondition?: readonly Body[];
  readonly postcondition?: readonly Body[];
}

/** Those that are known to hold are left out. One that is known to be false has failed the evaluation. */
export function conditionsOf(
  instance: Instance,
  evaluation: Evaluation,
  outside: ProgramOutside,
  translator: Translator,
): Conditions {
  // What is evaluated within a translation does not become a local, in which `self` would mean nothing.
  const inPlace = (expr: Expr): string =>
    translator.term(new Postponed(STRING, () => translator.term(evaluation.valueOf(expr, { within: instance })))).code;
  const written = (kind: keyof Conditions): Body[] =>
    (instance.resource.lifecycle[`${kind}s`] ?? []).flatMap(({ condition, message }) => {
      if (!(evaluation.valueOf(condition, { within: instance }) instanceof Unknown)) return [];
      const start = `its ${kind} does not hold: `;
      const text =
        message.kind === "literal"
          ? embedText(start + String(message.value))
          : embed(`join("", [${quote(start)}, ${inPlace(message)}])`);
      return { condition: embed(inPlace(condition)), error_message: text };
    });
  const precondition = written("precondition");
  outside.self = instance;
  try {
    return { precondition, postcondition: written("postcondition") };
  } finally {
    outside.self = undefined;
  }
}
