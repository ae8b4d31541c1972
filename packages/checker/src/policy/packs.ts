// The policies that hold for a stack: those of its packs, with the stack's exceptions, and then its own.
import { containsUnknown, evaluateConstant, type Expr, type Value, type World } from "@ubx/ir";
import type { PolicyBlock } from "@ubx/parser";
import { EvaluationError } from "@ubx/stdlib";
import type { PolicyPack } from "../api.ts";
import { findAttribute } from "../blocks/fields.ts";
import {
  contextOf,
  didYouMean,
  fail,
  INVALID,
  newScope,
  type CheckContext,
  type Names,
  type Scope,
} from "../context.ts";
import { constant } from "../expressions/build.ts";
import { checkScope } from "../scope/check-scope.ts";
import { declare, titleOf } from "../scope/declarations.ts";
import { hasNoRule, readPolicy, readWaivers, type Policy } from "./read-policy.ts";

const policyBlocks = ({ declarations }: Scope): PolicyBlock[] =>
  [...declarations.byAddress.values()].filter((block) => block.kind === "PolicyBlock");

/** A pack's locals are computed apart from the stack, so that no name in the stack can change them. */
function constantsOf(scope: Scope, world: World): Map<string, Expr> {
  const context = contextOf(scope);
  const constants = new Map<string, Expr>();
  const before = scope.session.diagnostics.length;
  const { locals } = checkScope(scope);
  const isBroken = scope.session.diagnostics.slice(before).some(({ severity }) => severity === "error");
  for (const { name, value: expr } of locals) {
    const refuse = (code: "evaluation-failed" | "pending-not-allowed", problem: string): Expr =>
      isBroken ? INVALID : fail(context, code, scope.declarations.byAddress.get(`local.${name}`)?.header, problem);
    try {
      const value = evaluateConstant(expr, scope.session.environment, world, { inputs: [], locals: constants });
      const known = containsUnknown(value) ? undefined : constant(value as Value, expr.type);
      constants.set(name, known ?? refuse("pending-not-allowed", "a pack's local must be known before any plan"));
    } catch (error) {
      if (!(error instanceof EvaluationError)) throw error;
      constants.set(name, refuse("evaluation-failed", error.detailed()));
    }
  }
  return constants;
}

function reportNoRule(block: PolicyBlock, context: CheckContext, help?: string): void {
  fail(context, "invalid-block", block.header, `${titleOf(block)} has no rule`, {
    help: help ?? 'add rule { resource = "TYPE"; condition = ... }',
  });
}

function readPack(pack: PolicyPack, root: Scope, world: World): Policy[] {
  const { session } = root;
  const own = newScope(session, pack.directory, declare(pack, "stack", session.host.schemas, session.report));
  const constants = constantsOf(own, world);
  const names: Names = (name, _, field) => {
    const expr = name === "local" && field !== undefined ? constants.get(field) : undefined;
    return expr && { expr: expr === INVALID ? expr : { ...expr }, consumed: 1 };
  };
  const context = { ...contextOf({ ...root, directory: pack.directory }), names };
  return policyBlocks(own).map((block) => {
    if (hasNoRule(block)) reportNoRule(block, context);
    return readPolicy(block, context, pack);
  });
}

/** `block` has the name of a pack's policy and no rule, and so makes the stack's exceptions to it. */
function withExceptions(policy: Policy, block: PolicyBlock, context: CheckContext): Policy {
  const related = [{ span: policy.header, message: "the policy is here" }];
  for (const { name } of block.body.items.filter((item) => item.name.name !== "except"))
    fail(context, "invalid-block", name.span, `a stack cannot set "${name.name}" for ${policy.title}`, {
      related,
      help: "a block with the name of a pack's policy, and no rule, holds only except",
    });
  if (policy.pack?.allowsExceptions) {
    const waivers = readWaivers(findAttribute(block.body, "except")?.value, context);
    return { ...policy, waivers: [...policy.waivers, ...waivers] };
  }
  fail(context, "invalid-block", block.header, `${policy.title} allows a stack no exceptions`, {
    related,
    help: "the pack can set allow_exceptions = true in the policy, or list the address in its own except",
  });
  return policy;
}

export function policiesOf(root: Scope, packs: readonly PolicyPack[], world: World): Policy[] {
  const context = contextOf(root);
  let shared = packs.flatMap((pack) => readPack(pack, root, world));
  const names = shared.map(({ name }) => name);
  const own: Policy[] = [];
  for (const block of policyBlocks(root)) {
    const { value: name } = block.name;
    if (hasNoRule(block) && names.includes(name))
      shared = shared.map((policy) => (policy.name === name ? withExceptions(policy, block, context) : policy));
    else {
      own.push(readPolicy(block, context));
      // A pack that could not be read whole may have a policy of this name.
      if (hasNoRule(block) && !packs.some(({ incomplete }) => incomplete))
        reportNoRule(block, context, didYouMean(name, names).help);
    }
  }
  return [...shared, ...own];
}
