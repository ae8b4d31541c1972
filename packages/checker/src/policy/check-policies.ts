import { diagnostic, hasErrors, type Diagnostic } from "@ubx/diagnostics";
import {
  covers,
  formatAddress,
  parseAddress,
  type Address,
  type Evaluation,
  type Instance,
  type Program,
  type Resource,
} from "@ubx/ir";
import type { CheckResult } from "../api.ts";
import { contextOf, type Scope } from "../context.ts";
import { headerOf } from "../evaluation/blocks-of-instances.ts";
import { blockFinder } from "../moves/written-address.ts";
import { checkNamesUnderGlobs, matches } from "./globs.ts";
import { lowerRule, type LoweredRule } from "./lower-rule.ts";
import { readPolicy, type Policy, type Rule } from "./read-policy.ts";
import { judge, type Verdict } from "./verdict.ts";

const SHOWN_INSTANCES = 3;

interface Stack {
  readonly root: Scope;
  readonly program: Program;
  readonly evaluation: Evaluation;
  readonly instancesByType: ReadonlyMap<string, readonly Instance[]>;
  /** Whether the program has no other errors. If it has, an unknown value is most likely their doing. */
  readonly sound: boolean;
}

/** The rule for each type that it applies to. */
function lowerForTypes(rule: Rule, { root, program }: Stack): Map<string, LoweredRule> {
  const context = contextOf(root);
  const lowered = new Map<string, LoweredRule>();
  const general = lowerRule(rule, undefined, context);
  general.diagnostics.forEach(context.report);
  if (hasErrors(general.diagnostics)) return lowered;

  checkNamesUnderGlobs(rule, general.names, program, context);

  for (const type of rule.types) {
    const result = lowerRule(rule, type, context);
    result.diagnostics.forEach(context.report);
    if (!hasErrors(result.diagnostics)) lowered.set(type.name, result);
  }
  const misfits: Diagnostic[] = [];
  for (const type of program.schema.types) {
    if (type.kind !== "resource" || rule.types.some(({ name }) => name === type.name) || !matches(rule, type)) continue;
    const result = lowerRule(rule, type, context);
    const errors = result.diagnostics.filter(({ severity }) => severity === "error");
    if (errors.length === 0) lowered.set(type.name, result);
    // `tags.Owner` is a name that a type lacks even when it has `tags`, if those are a list.
    else if (!errors.some(({ code, data }) => code === "unknown-reference" || data?.kind === "no-such-part")) {
      misfits.push(...errors.map((error) => ({ ...error, message: `for ${type.name}, ${error.message}` })));
    }
  }
  misfits.slice(0, 1).forEach(context.report);
  return lowered;
}

function listed(instances: readonly Instance[]): string {
  const more = instances.length - SHOWN_INSTANCES;
  return (
    instances
      .slice(0, SHOWN_INSTANCES)
      .map(({ address }) => address)
      .join(", ") + (more > 0 ? ` and ${more} more` : "")
  );
}

function describe(
  policy: Policy,
  rule: Rule,
  judged: readonly [Instance, Verdict][],
  { root, sound }: Stack,
): Diagnostic | undefined {
  const failed = judged.filter(([, { kind }]) => kind === "fails");
  const [first] = failed.length > 0 ? failed : judged;
  if (!first) return undefined;
  const [instance, verdict] = first;
  const related = [{ span: rule.condition.span, message: policy.description ?? "the rule is here" }];
  if (verdict.kind !== "fails") {
    const message = `policy "${policy.name}" cannot be decided for ${listed(judged.map(([each]) => each))}: ${rule.text} depends on a value that is not known yet`;
    const help = "give the value as a literal or an input, or waive the rule with `except`";
    const addresses = judged.map(([{ address }]) => address);
    const data = { kind: "undecided-rule", policy: policy.name, rule: rule.text, addresses } as const;
    return sound
      ? diagnostic("policy-undecided", headerOf(instance, root), message, { related, help, data })
      : undefined;
  }
  const message = `policy "${policy.name}" is broken by ${listed(failed.map(([each]) => each))}: ${rule.text} does not hold${verdict.reason === undefined ? "" : ` (${verdict.reason})`}`;
  return diagnostic("policy-violation", headerOf(instance, root), message, {
    severity: policy.severity,
    related,
    help: verdict.message,
  });
}

/** A block whose instances cannot be told yet may break the rule, and must not pass in silence. */
function reportUnexpanded(
  policy: Policy,
  rule: Rule,
  lowered: ReadonlyMap<string, LoweredRule>,
  { root, program, evaluation }: Stack,
): void {
  const modules = new Map(program.modules.map((module) => [module.id, module]));
  const find = blockFinder(program);
  for (const address of evaluation.unexpanded) {
    const path = parseAddress(address) ?? [];
    const blocks = new Set([find(path)]);
    for (const block of blocks)
      for (const inner of modules.get(block?.module ?? "")?.resources ?? []) blocks.add(inner);
    if (
      policy.waivers.some((waiver) => covers(waiver.address, path)) ||
      ![...blocks].some((block) => block?.kind === "unit" && lowered.has(block.type))
    )
      continue;
    const cause = program.answers ? "are known only at plan" : "depend on an input without a value";
    const message = `policy "${policy.name}" cannot be decided for ${address}, whose instances ${cause}`;
    const header = root.declarations.byAddress.get(
      formatAddress(path.slice(0, 1).map((part) => ({ ...part, key: undefined }))),
    )?.header;
    root.session.report(
      diagnostic("policy-undecided", header, message, {
        related: [{ span: rule.condition.span, message: "the rule is here" }],
        ...(program.answers
          ? { help: "plan and apply always check this policy on them", data: { kind: "decided-at-plan" } }
          : { help: "give the input a value; plan and apply require one, so they always check this policy" }),
      }),
    );
  }
}

function judgeRule(policy: Policy, rule: Rule, lowered: ReadonlyMap<string, LoweredRule>, stack: Stack): Diagnostic[] {
  /** By the block's place, so that a block in a component is reported once however often the component is used. */
  const byBlock = new Map<string, [Instance, Verdict][]>();
  const placeOf = ({ location, type }: Resource): string =>
    `${location.file}:${location.line}:${location.column} ${type}`;
  for (const [type, result] of lowered) {
    for (const instance of stack.instancesByType.get(type) ?? []) {
      const verdict = policy.waivers.some(({ address }) => covers(address, instance.path))
        ? undefined
        : judge(result, instance, stack.evaluation);
      if (!verdict || verdict.kind === "passes") continue;
      const place = placeOf(instance.resource);
      if (!byBlock.get(place)?.push([instance, verdict])) byBlock.set(place, [[instance, verdict]]);
    }
  }
  return [...byBlock.values()].flatMap((judged) => describe(policy, rule, judged, stack) ?? []);
}

/** The compiler withdraws this warning if the address matches something in another environment. */
function reportUnusedWaivers({ name, waivers }: Policy, { root, evaluation }: Stack): void {
  for (const { address, span } of waivers) {
    const mayHold = (block: Address): boolean => covers(address, block) || covers(block, address);
    if (evaluation.instances.some(({ path }) => covers(address, path))) continue;
    if (evaluation.unexpanded.some((block) => mayHold(parseAddress(block) ?? []))) continue;
    const message = `policy "${name}" makes an exception for ${formatAddress(address)}, which does not exist`;
    root.session.report(diagnostic("unused-exception", span, message, { help: "correct the address, or remove it" }));
  }
}

function unitsByType(instances: readonly Instance[]): Map<string, Instance[]> {
  const byType = new Map<string, Instance[]>();
  for (const instance of instances) {
    const { kind, type } = instance.resource;
    if (kind === "unit" && !byType.get(type)?.push(instance)) byType.set(type, [instance]);
  }
  return byType;
}

/** `flawed` tells the blocks that have errors of their own, whose values are not to be trusted. The result judges other values. */
export function checkPolicies(
  root: Scope,
  program: Program,
  evaluation: Evaluation,
  sound: boolean,
  flawed: (instance: Instance) => boolean,
): CheckResult["judgePolicies"] {
  const blocks = [...root.declarations.byAddress.values()].filter((block) => block.kind === "PolicyBlock");
  if (blocks.length === 0) return () => [];
  const instancesByType = unitsByType(evaluation.instances.filter((instance) => !flawed(instance)));
  const stack = { root, program, evaluation, instancesByType, sound };
  const rules = blocks.flatMap((block) => {
    const policy = readPolicy(block, contextOf(root));
    if (sound) reportUnusedWaivers(policy, stack);
    return policy.rules.map((rule) => {
      const lowered = lowerForTypes(rule, stack);
      judgeRule(policy, rule, lowered, stack).forEach(root.session.report);
      if (sound && evaluation.unexpanded.length > 0) reportUnexpanded(policy, rule, lowered, stack);
      return { policy, rule, lowered };
    });
  });
  return (other) => {
    const again = { ...stack, evaluation: other, instancesByType: unitsByType(other.instances) };
    return rules.flatMap(({ policy, rule, lowered }) => judgeRule(policy, rule, lowered, again));
  };
}
