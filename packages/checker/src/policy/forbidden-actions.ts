// `forbid`: the rules that judge what a plan does, where the others judge what the source says.
import { diagnostic, hasErrors, type Diagnostic, type Span } from "@ubx/diagnostics";
import { parseAddress, Unknown, type Address, type Attributes, type Evaluation, type Instance } from "@ubx/ir";
import type { ActionRules, PlannedAction } from "../api.ts";
import type { Scope } from "../context.ts";
import { headerOf } from "../evaluation/blocks-of-instances.ts";
import { canonicalType } from "../scope/block-references.ts";
import { ANY } from "../types/basic.ts";
import { lacksName, lowerRule, type LoweredRule } from "./lower-rule.ts";
import { isWaived, type Policy } from "./read-policy.ts";
import type { Action, Rule } from "./read-rule.ts";
import { matches } from "./type-choice.ts";
import { evaluatorOf, messageOf } from "./verdict.ts";

/** The types that these blocks become. Their addresses do not say so, and the blocks may be gone. */
const KUBERNETES_TYPES: Readonly<Record<string, string>> = {
  "deploy.helm": "kubernetes_helm_v3_release",
  "deploy.kustomize": "kubernetes_kustomize_v2_directory",
  "deploy.manifest": "kubernetes_yaml_v2_config_file",
  "sync.argocd": "kubernetes_apiextensions_custom_resource",
  "sync.flux": "kubernetes_apiextensions_custom_resource",
  "sync.flux_source": "kubernetes_apiextensions_custom_resource",
};

interface Ban {
  readonly policy: Policy;
  readonly actions: readonly Action[];
  readonly span: Span;
  /** The rule's `when` and `message` for a type, or nothing if the rule is not for that type. */
  loweredFor(type: string): LoweredRule | undefined;
}

function banOf(policy: Policy, rule: Rule): Ban[] {
  if (!rule.forbid) return [];
  const { context } = policy;
  const known = new Map<string, LoweredRule | undefined>();
  function lower(name: string): LoweredRule | undefined {
    // A stack that has dropped a provider no longer has its schema.
    const type = context.scope.session.host.schemas.type("resource", name);
    if (!matches(rule.subject, type ?? { name })) return undefined;
    const lowered = lowerRule({ ...rule, condition: undefined }, type, context);
    const isNamed = rule.subject.types.some((named) => named.name === type?.name);
    return lacksName(lowered) && !isNamed ? undefined : lowered;
  }
  const loweredFor: Ban["loweredFor"] = (type) => (known.has(type) ? known : known.set(type, lower(type))).get(type);
  return [{ policy, ...rule.forbid, loweredFor }];
}

/** A change, with what the source knows of its unit. */
interface Subject extends PlannedAction {
  readonly path: Address;
  readonly type: string;
  readonly instance: Instance | undefined;
}

/** The ban's rule, if it names both the change's action and its type, and no exception covers the unit. */
function ruleFor(ban: Ban, { action, movedFrom, path, type }: Subject): LoweredRule | undefined {
  const isListed = ban.actions.includes(action) || (movedFrom !== undefined && ban.actions.includes("move"));
  return isListed && !isWaived(ban.policy, path) ? ban.loweredFor(type) : undefined;
}

/**
 * Whether `when` holds for the unit as it was or as it is written now, so that one edit cannot both take a unit out of
 * the rule and replace it. It gives nothing if that cannot be told.
 */
function applies(rule: LoweredRule, { before, instance }: Subject, evaluation: Evaluation): boolean | undefined {
  const { when, names } = rule;
  if (!when) return true;
  if (hasErrors(rule.diagnostics)) return undefined;
  const on = (props: Attributes): boolean | undefined => {
    const value = evaluatorOf(rule, props, evaluation)(when);
    return value === true ? true : value === false || value === null ? false : undefined;
  };
  const now = instance && on(instance.props);
  if (now === true) return true;
  if (before) return on(before);
  return instance ? now : on(Object.fromEntries([...names.keys()].map((name) => [name, new Unknown(ANY, false)])));
}

function howToAllow({ name, pack }: Policy, address: string): string | undefined {
  const except = `except = { ${JSON.stringify(address)} = "REASON" }`;
  if (!pack) return `if that is meant, give the policy ${except}`;
  return pack.allowsExceptions ? `if that is meant, write in this stack: policy "${name}" { ${except} }` : undefined;
}

/** Gives the judge of a plan's changes. Types are looked up only when a change asks for them. */
export function forbiddenActions(policies: readonly Policy[], root: Scope, evaluation: Evaluation): ActionRules {
  const bans = policies.flatMap((policy) => policy.rules.flatMap((rule) => banOf(policy, rule)));
  const instances = new Map(bans.length > 0 ? evaluation.instances.map((one) => [one.address, one]) : []);

  function subjectOf(change: PlannedAction): Subject | undefined {
    const { schemas } = root.session.host;
    const path = parseAddress(change.address)?.map((part) => ({
      ...part,
      type: part.type && canonicalType(part.keyword, part.type, schemas),
    }));
    const last = path?.at(-1);
    if (!path || last?.type === undefined || last.keyword === "data") return undefined;
    const instance = instances.get(change.address);
    const type = instance?.resource.type ?? KUBERNETES_TYPES[`${last.keyword}.${last.type}`] ?? last.type;
    return { ...change, path, type, instance };
  }

  function violation(ban: Ban, subject: Subject): Diagnostic[] {
    const rule = ruleFor(ban, subject);
    const verdict = rule ? applies(rule, subject, evaluation) : false;
    if (!rule || verdict === false) return [];
    const { policy } = ban;
    const { address, instance } = subject;
    const action = ban.actions.includes(subject.action) ? subject.action : "move";
    const doubt = verdict ? "" : " (the rule's `when` cannot be decided, so the rule holds)";
    const header = instance && headerOf(instance, root);
    return [
      diagnostic(
        "policy-violation",
        header ?? ban.span,
        `${policy.title} forbids a plan to ${action} ${address}${doubt}`,
        {
          severity: policy.severity,
          related: header && [{ span: ban.span, message: policy.description ?? "the rule is here" }],
          help: messageOf(rule, instance, evaluation) ?? howToAllow(policy, address),
          pack: policy.pack,
        },
      ),
    ];
  }

  return {
    isEmpty: bans.length === 0,
    readsBefore(change) {
      const subject = bans.length > 0 && change.action !== "create" && subjectOf(change);
      const reads = (rule: LoweredRule | undefined): boolean => rule?.when !== undefined && rule.names.size > 0;
      return Boolean(subject && bans.some((ban) => reads(ruleFor(ban, subject))));
    },
    judge: (changes) =>
      (bans.length > 0 ? changes : []).flatMap((change) => {
        const subject = subjectOf(change);
        return subject ? bans.flatMap((ban) => violation(ban, subject)) : [];
      }),
  };
}
