import { joinSpans } from "@ubx/diagnostics";
import type { Expr } from "@ubx/ir";
import { didYouMean, fail, INVALID, type CheckContext, type StackBinding } from "../context.ts";
import { earlyStackOutput } from "../early/reads.ts";
import { fieldName } from "../scope/block-references.ts";
import { ANY, STRING } from "../types/basic.ts";
import type { Reference } from "./references.ts";

/** A `remote` block is bound when its turn comes, and a sibling when it is first read. */
function findStack({ root, span }: Reference, { scope }: CheckContext): StackBinding | undefined {
  const { host } = scope.session;
  if (
    !scope.stacks.has(root.name) &&
    !scope.declarations.byAddress.has(`remote.${root.name}`) &&
    host.siblings.includes(root.name)
  ) {
    const { project, outputs } = host.sibling(root.name, span);
    scope.stacks.set(root.name, { project, outputs, environment: { kind: "environment", type: STRING } });
  }
  return scope.stacks.get(root.name);
}

/** `~@STACK.output` */
export function checkStackOutput(node: Reference, context: CheckContext): Expr {
  const { root, steps } = node;
  const { caller, declarations, session } = context.scope;
  if (caller)
    return fail(context, "unknown-reference", node.span, "a component cannot read another stack", {
      help: "read it in the stack, and pass it as an input",
    });

  const stack = findStack(node, context);
  if (!stack) {
    if (declarations.byAddress.has(`remote.${root.name}`) || declarations.incomplete) return INVALID;
    const remotes = [...declarations.byAddress.keys()]
      .filter((address) => address.startsWith("remote."))
      .map((address) => address.slice("remote.".length));
    const help = `add it to the workspace, or declare remote "${root.name}" { source = "..." }`;
    return fail(context, "unknown-reference", root.span, `there is no other stack named "${root.name}"`, {
      help,
      ...didYouMean(root.name, [...session.host.siblings, ...remotes]),
    });
  }

  const [step] = steps;
  const name =
    fieldName(step) ??
    (step?.kind === "IndexStep" && step.index.kind === "StringLiteral" ? step.index.value : undefined);
  if (!step || name === undefined)
    return fail(context, "unknown-reference", node.span, "a stack is not a value by itself", {
      help: `name one of its outputs: ~@${root.name}.OUTPUT`,
    });
  const output = stack.outputs ? stack.outputs.get(name) : { type: ANY, secret: false };
  if (!output) {
    const details = didYouMean(
      name,
      stack.outputs?.keys() ?? [],
      step.kind === "FieldStep" ? step.name.span : undefined,
    );
    return fail(
      context,
      "unknown-output",
      joinSpans(node.span, step.span),
      `stack "${root.name}" has no output "${name}"`,
      details,
    );
  }
  const type = { kind: "pending", of: output.type, secret: output.secret, origin: `~@${root.name}.${name}` } as const;
  return earlyStackOutput({ kind: "stack_output", type, stack: root.name, name }, context.scope);
}
