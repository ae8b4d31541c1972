import { children, evaluateConstant, type Expr } from "@ubx/ir";
import type { RemoteBlock } from "@ubx/parser";
import { EvaluationError } from "@ubx/stdlib";
import { ownBlocks } from "./block-table.ts";
import { INVALID, type CheckContext, type Scope } from "../context.ts";
import { checkOperand } from "../expressions/expect.ts";
import { requireResolved } from "../expressions/resolved.ts";
import { titleOf } from "../scope/declarations.ts";
import { STRING } from "../types/basic.ts";
import { readFields, writtenText } from "./fields.ts";

/** The value of an expression over inputs and locals, where it can be told before the program is evaluated. */
function earlyValue(expr: Expr, scope: Scope): string | undefined {
  const needed = new Set([expr]);
  for (const part of needed)
    for (const inner of part.kind === "local" ? [scope.locals.get(part.name) ?? INVALID] : children(part))
      needed.add(inner);
  // A longer chain is not worth a deep recursion: its stack is then read unchecked.
  if (needed.size > 500) return undefined;
  try {
    const value = evaluateConstant(
      expr,
      scope.session.environment,
      {},
      { inputs: [...scope.inputs.values()].map(({ input }) => input), locals: scope.locals },
    );
    return typeof value === "string" ? value : undefined;
  } catch (error) {
    if (error instanceof EvaluationError) return undefined;
    throw error;
  }
}

export function checkRemote(block: RemoteBlock, context: CheckContext): void {
  const { scope } = context;
  const { values } = readFields(
    block.body,
    { owner: titleOf(block), at: block.header, spec: ownBlocks.remote },
    context,
  );
  const source = writtenText(values.source, "source", context);
  const project = writtenText(values.project, "project", context);
  const environment: Expr = values.stack
    ? requireResolved(
        checkOperand(values.stack, STRING, '"stack"', context),
        { subject: "the environment of a remote stack", span: values.stack.span },
        context,
      )
    : { kind: "environment", type: STRING };
  if (source === undefined || !values.source) return;

  const signature = scope.session.host.remote({
    source,
    environment: earlyValue(environment, scope),
    span: values.source.span,
  });
  if (signature)
    scope.stacks.set(block.name.value, {
      project: project ?? signature.project,
      environment,
      outputs: signature.outputs,
    });
}
