import { diagnostic, type Diagnostic, type Span } from "@ubx/diagnostics";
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
import type { Scope } from "../context.ts";
import { headerOf } from "../evaluation/blocks-of-instances.ts";
import { blockFinder } from "../moves/written-address.ts";
import { forbiddenActions } from "./forbidden-actions.ts";
import { lowerForTypes, type LoweredRule } from "./lower-rule.ts";
import { referredToBy } from "./needs.ts";
import { withProviderTags } from "./provider-tags.ts";
import { isWaived, type Policy } from "./read-policy.ts";
import type { Rule } from "./read-rule.ts";
import { matches } from "./type-choice.ts";
import { judge, type Verdict } from "./verdict.ts";

const SHOWN_INSTANCES = 3;

interface Stack {
  readonly root: Scope;
  readonly program: Program;
  readonly evaluation: Evaluation;
  /** Whether the program has no other errors. If it has, an unknown value is most likely their doing. */
  readonly sound: boolean;
  /** Whether no block was left out, as some are for an edit. */
  readonly isComplete: boolean;
}

/** One thing that a rule asks of each instance: its condition, or one of its `needs`. */
interface Demand {
  readonly policy: Policy;
  readonly kind: Resource["kind"];
  /** The rule for each type that it applies to. */
  readonly lowered: ReadonlyMap<string, LoweredRule>;
  readonly span: Span;
  /** As it is written. */
  readonly text: string;
  /** What a violation says. */
  readonly failure: string;
  /** The test for the instances of one type. Without it, that is the rule's condition. */
  readonly testFor?: (type: string) => Parameters<typeof judge>[3];
}

/** A block whose instances cannot be told yet, with itself and all the blocks inside it. */
interface Unexpanded {
  readonly address: string;
  readonly path: Address;
  readonly blocks: readonly Resource[];
}

function unexpandedBlocks({ program, evaluation }: Stack): Unexpanded[] {
  if (evaluation.unexpanded.length === 0) return [];
  const modules = new Map(program.modules.map((module) => [module.id, module]));
  const find = blockFinder(program);
  return evaluation.unexpanded.map((address) => {
    const path = parseAddress(address) ?? [];
    const blocks = new Set([find(path)]);
    for (const block of blocks)
      for (const inner of modules.get(block?.module ?? "")?.resources ?? []) blocks.add(inner);
    return { address, path, blocks: [...blocks].filter((block) => block !== undefined) };
  });
}

function demandsOf(policy: Policy, rule: Rule, stack: Stack, unexpanded: readonly Unexpanded[]): Demand[] {
  const { root, program, evaluation, sound, isComplete } = stack;
  const { subject, condition } = rule;
  const lowered = lowerForTypes(rule, program, policy.context);
  const common = { policy, lowered, kind: subject.kind === "lookup" ? "data" : "unit" } as const;
  // The unit that is needed may be one that has an error, or that was left out.
  const needs = (sound && isComplete ? rule.needs : []).map(({ value, span, choice }): Demand => {
    const types = program.schema.types.filter((type) => type.kind === "resource" && matches(choice, type));
    const isNeeded = ({ kind, type }: Resource): boolean => kind === "unit" && types.some(({ name }) => name === type);
    // References are read from the source's own evaluation, because a plan has turned them into plain values.
    const units = evaluation.instances.filter(({ resource }) => isNeeded(resource));
    const mayBeMore = unexpanded.some(({ blocks }) => blocks.some(isNeeded));
    const testFor: Demand["testFor"] = (name) => {
      const type = root.session.host.schemas.type(subject.kind, name);
      return type && referredToBy(units, type, mayBeMore);
    };
    return { ...common, span, text: `needs = "${value}"`, failure: `no ${value} refers to it`, testFor };
  });
  if (!condition) return needs;
  const { node, text } = condition;
  return [{ ...common, span: node.span, text, failure: `${text} does not hold` }, ...needs];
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
  { policy, span, text, failure }: Demand,
  judged: readonly [Instance, Verdict][],
  { root, sound }: Stack,
): Diagnostic | undefined {
  const failed = judged.filter(([, { kind }]) => kind === "fails");
  const [first] = failed.length > 0 ? failed : judged;
  if (!first) return undefined;
  const [instance, verdict] = first;
  const { title, pack } = policy;
  const related = [{ span, message: policy.description ?? "the rule is here" }];
  if (verdict.kind !== "fails") {
    const message = `${title} cannot be decided for ${listed(judged.map(([each]) => each))}: ${text} depends on a value that is not known yet`;
    const help = `give the value as a literal or an input${pack?.allowsExceptions === false ? "" : ", or waive the rule with `except`"}`;
    const addresses = judged.map(([{ address }]) => address);
    const data = { kind: "undecided-rule", policy: policy.name, rule: text, addresses } as const;
    return sound
      ? diagnostic("policy-undecided", headerOf(instance, root), message, { related, help, data, pack })
      : undefined;
  }
  const message = `${title} is broken by ${listed(failed.map(([each]) => each))}: ${failure}${verdict.reason === undefined ? "" : ` (${verdict.reason})`}`;
  return diagnostic("policy-violation", headerOf(instance, root), message, {
    severity: policy.severity,
    related,
    help: verdict.message,
    pack,
  });
}

/** A block whose instances cannot be told yet may break the rule, and must not pass in silence. */
function reportUnexpanded(
  { policy, kind, lowered, span }: Demand,
  { address, path, blocks }: Unexpanded,
  { root, program }: Stack,
): void {
  if (isWaived(policy, path) || !blocks.some((block) => block.kind === kind && lowered.has(block.type))) return;
  const cause = program.answers ? "are known only at plan" : "depend on an input without a value";
  const message = `${policy.title} cannot be decided for ${address}, whose instances ${cause}`;
  const header = root.declarations.byAddress.get(
    formatAddress(path.slice(0, 1).map((part) => ({ ...part, key: undefined }))),
  )?.header;
  root.session.report(
    diagnostic("policy-undecided", header, message, {
      related: [{ span, message: "the rule is here" }],
      pack: policy.pack,
      ...(program.answers
        ? { help: "plan and apply always check this policy on them", data: { kind: "decided-at-plan" } }
        : { help: "give the input a value; plan and apply require one, so they always check this policy" }),
    }),
  );
}

type ByType = ReadonlyMap<string, readonly Instance[]>;

function byKindAndType(instances: readonly Instance[]): ByType {
  const byType = new Map<string, Instance[]>();
  for (const instance of instances) {
    const key = `${instance.resource.kind}.${instance.resource.type}`;
    if (!byType.get(key)?.push(instance)) byType.set(key, [instance]);
  }
  return byType;
}

function judgeDemand(demand: Demand, instances: ByType, stack: Stack): Diagnostic[] {
  /** By the block's place, so that a block in a component is reported once however often the component is used. */
  const byBlock = new Map<string, [Instance, Verdict][]>();
  const placeOf = ({ location, type }: Resource): string =>
    `${location.file}:${location.line}:${location.column} ${type}`;
  for (const [type, rule] of demand.lowered) {
    const holds = demand.testFor?.(type);
    for (const instance of instances.get(`${demand.kind}.${type}`) ?? []) {
      if (isWaived(demand.policy, instance.path)) continue;
      // A stack's own policy sees only the stack's default tags, as programs already rely on.
      const seen = demand.policy.pack ? withProviderTags(instance, stack.root.session.host.schemas) : instance;
      const verdict = judge(rule, seen, stack.evaluation, holds);
      if (verdict.kind === "passes") continue;
      const place = placeOf(instance.resource);
      if (!byBlock.get(place)?.push([instance, verdict])) byBlock.set(place, [[instance, verdict]]);
    }
  }
  return [...byBlock.values()].flatMap((judged) => describe(demand, judged, stack) ?? []);
}

/** The compiler withdraws this warning if the address matches something in another environment. */
function reportUnusedWaivers({ title, waivers, rules }: Policy, { root, evaluation }: Stack): void {
  // To let a unit go, its exception has to outlive its block.
  if (rules.some(({ forbid }) => forbid?.actions.some((action) => action === "delete" || action === "forget"))) return;
  for (const { address, span, isShared } of waivers) {
    const mayHold = (block: Address): boolean => covers(address, block) || covers(block, address);
    if (isShared || evaluation.instances.some(({ path }) => covers(address, path))) continue;
    if (evaluation.unexpanded.some((block) => mayHold(parseAddress(block) ?? []))) continue;
    const message = `${title} makes an exception for ${formatAddress(address)}, which does not exist`;
    root.session.report(diagnostic("unused-exception", span, message, { help: "correct the address, or remove it" }));
  }
}

/** `flawed` tells the blocks that have errors of their own, whose values are not to be trusted. The result judges plans. */
export function checkPolicies(
  policies: readonly Policy[],
  stack: Stack,
  flawed: (instance: Instance) => boolean,
): Pick<CheckResult, "judgePolicies" | "actionRules"> {
  const { root, evaluation, sound } = stack;
  const actionRules = forbiddenActions(policies, root, evaluation);
  if (policies.length === 0) return { judgePolicies: () => [], actionRules };
  const instances = byKindAndType(evaluation.instances.filter((instance) => !flawed(instance)));
  const unexpanded = unexpandedBlocks(stack);
  const demands = policies.flatMap((policy) => {
    if (sound) reportUnusedWaivers(policy, stack);
    return policy.rules.flatMap((rule) => demandsOf(policy, rule, stack, unexpanded));
  });
  for (const demand of demands) {
    judgeDemand(demand, instances, stack).forEach(root.session.report);
    if (sound) for (const block of unexpanded) reportUnexpanded(demand, block, stack);
  }
  return {
    actionRules,
    judgePolicies(other) {
      const again = byKindAndType(other.instances);
      return demands.flatMap((demand) => judgeDemand(demand, again, { ...stack, evaluation: other }));
    },
  };
}
