// `precondition` and `postcondition` blocks.
import type { Resource } from "@ubx/ir";
import { holdsPending } from "../expressions/analysis.ts";
import { awaiting } from "../expressions/awaiting.ts";
import { type Code, typed } from "../expressions/code.ts";
import { type EmitContext, insideFunction } from "../expressions/context.ts";
import { asText } from "../expressions/literals.ts";
import { emitTest } from "../expressions/operations.ts";
import { inCallback } from "../expressions/pending.ts";
import { array, arrow, call, declaration, identifier, string, type Syntax } from "../typescript/syntax.ts";

/** Each fails if its condition is false, at once or as an Output. */
export function emitChecks(
  { lifecycle }: Resource,
  kind: "precondition" | "postcondition",
  context: EmitContext,
): Code[] {
  return (lifecycle[`${kind}s`] ?? []).map(({ condition, message }) => {
    const check = (inner: EmitContext): Code => {
      const text = asText(message, { ...insideFunction(inner), guarded: true });
      const args = [string(kind), emitTest(condition, inner), arrow("", text, { closing: false })];
      return typed(call(context.file.use("check"), ...args), "exact");
    };
    return holdsPending(condition) || holdsPending(message)
      ? inCallback({ kind: "null" }, context, check)
      : check(context);
  });
}

/** An awaited lookup has no `dependsOn`, in which its preconditions could stand. So they are checked here too. */
export function withPostconditions(instance: Syntax, resource: Resource, outer: EmitContext): Syntax {
  const { lifecycle, known_at_plan: isAwaited } = resource;
  if (!lifecycle.postconditions && !(isAwaited && lifecycle.preconditions)) return instance;
  const names = outer.names.inner();
  const self = names.allocate("self");
  const context = {
    ...insideFunction(outer),
    names,
    self: { ...typed(identifier(self), "sdk"), wishes: [self] as const },
  };
  const checks = [
    ...(isAwaited ? emitChecks(resource, "precondition", context) : []),
    ...emitChecks(resource, "postcondition", context),
  ];
  const checked = declaration(outer.file.use(isAwaited ? "ensured" : "ensuring"), [
    instance,
    arrow(self, array(checks)),
  ]);
  return isAwaited ? awaiting(checked) : checked;
}
