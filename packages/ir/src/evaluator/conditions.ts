import { condition, text } from "@ubx/stdlib";
import type { Lifecycle } from "../model.ts";
import type { EvaluationContext } from "./context.ts";
import { using } from "./props.ts";
import type { Failure } from "./results.ts";
import { Unknown } from "./unknown.ts";

/** Reports those of an instance's conditions that are known to be false. */
export function judge(lifecycle: Lifecycle, kind: "precondition" | "postcondition", context: EvaluationContext): void {
  const { run, address } = context;
  for (const { condition: expr, message } of lifecycle[`${kind}s`] ?? []) {
    if (using(expr, context, condition) !== false) continue;
    const said = using(message, context, text);
    const reason = said instanceof Unknown ? "" : `: ${said}`;
    const failure: Failure = { kind: "condition", message: `its ${kind} does not hold${reason}`, expr, address };
    run.fail(failure);
    run.world.conditionFailed?.(failure);
  }
}
