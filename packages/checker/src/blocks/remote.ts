import { diagnostic, type Span } from "@ubx/diagnostics";
import { children, evaluateConstant, type Expr } from "@ubx/ir";
import type { Expression, RemoteBlock } from "@ubx/parser";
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

function resolvedText(value: Expression, field: string, subject: string, context: CheckContext): Expr {
  return requireResolved(checkOperand(value, STRING, `"${field}"`, context), { subject, span: value.span }, context);
}

/** An engine that does not know of `backend` would read whatever has that name in its own. */
function checkEngineReads(url: string | undefined, span: Span, { scope, report }: CheckContext): void {
  const { remote_backends: canRead, backends } = scope.session.manifest;
  const starts = backends?.map((scheme) => `${scheme}://`);
  const refuse = (message: string, help: string): void =>
    report(diagnostic("engine-unsupported", span, message, { help }));
  if (!canRead)
    refuse("this engine cannot read a stack in another backend", "pass the values as inputs, or choose another engine");
  else if (url !== undefined && starts?.every((start) => !url.startsWith(start)))
    refuse(`this engine cannot read state from ${JSON.stringify(url)}`, `use one of ${starts.join(", ")}`);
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
    ? resolvedText(values.stack, "stack", "the environment of a remote stack", context)
    : { kind: "environment", type: STRING };
  const backend = values.backend && resolvedText(values.backend, "backend", "the backend of a remote stack", context);
  if (source === undefined || !values.source || backend === INVALID) return;

  const named = backend && values.backend && { url: earlyValue(backend, scope), span: values.backend.span };
  const signature = scope.session.host.remote({
    source,
    environment: earlyValue(environment, scope),
    backend: named,
    span: values.source.span,
  });
  if (!signature) return;
  const isElsewhere = named !== undefined && !signature.sharesBackend;
  if (isElsewhere) checkEngineReads(named.url, named.span, context);
  scope.stacks.set(block.name.value, {
    project: project ?? signature.project,
    environment,
    ...(isElsewhere && { backend }),
    outputs: signature.outputs,
  });
}
