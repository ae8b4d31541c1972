// Whether a lookup can be asked before the plan is made.
import type { Related } from "@ubx/diagnostics";
import { findPending, findSecret, type Expr, type Prop, type Resource } from "@ubx/ir";
import { findAttribute } from "../blocks/fields.ts";
import type { ProviderBinding, Scope } from "../context.ts";
import { blocksOf } from "../expressions/instances.ts";
import { sourceOfPending } from "../expressions/resolved.ts";
import { pendingLeaves } from "./leaves.ts";
import { again, AT_PLAN, FOR_LOOKUPS, plainScope, type Link, type LookupTiming, type Placed } from "./state.ts";

/** Collects what a lookup needs, until something makes it wait. */
class Needs {
  readonly links: Link[] = [];
  waits: readonly Related[] | undefined;
  readonly #address: string;

  constructor(address: string) {
    this.#address = address;
  }

  wait(span: Related["span"] | undefined, reason: string, before: readonly Related[] = []): void {
    this.waits ??= [...before, ...(span ? [{ span, message: `${this.#address} ${reason}` }] : [])];
  }

  lookup(address: string, scope: Scope, span: Related["span"] | undefined, reason: string): void {
    const other = address.startsWith("data.") ? timingOf(address, scope) : undefined;
    if (other?.link) this.links.push(other.link);
    else this.wait(span, reason, other?.waits);
  }

  dependsOn(addresses: readonly string[], block: string, scope: Scope, whose: string): void {
    const body = scope.declarations.byAddress.get(block)?.body;
    const named = body && findAttribute(body, "depends_on");
    const span = (named ?? (body && findAttribute(body, "for_each")))?.span;
    const cause = named ? "depends_on" : "for_each";
    for (const address of addresses)
      this.lookup(address, scope, span, `waits for ${address}, because of ${whose} ${cause}`);
  }

  /** A secret or another stack's output is at hand for the plan, though ubx does not look at it. */
  atHand(placed: Placed, what: string): void {
    for (const { expr, scope } of pendingLeaves(placed)) {
      if (expr.kind === "read" && expr.instance.kind === "self") continue;
      const span = scope.session.spans.get(expr);
      const reason = `waits, because ${what} ${findPending(expr.type)?.origin}`;
      if (expr.kind === "read")
        for (const block of blocksOf(expr.instance.type)) this.lookup(block, scope, span, reason);
      else if (expr.kind === "call" && expr.function !== "secret") this.wait(span, reason);
    }
  }
}

interface Served {
  readonly binding: ProviderBinding;
  readonly scope: Scope;
}

function declaredAs(address: string, scope: Scope): Served | undefined {
  const binding = scope.providers.get(address);
  if (!binding?.provider.slot) return binding && { binding, scope };
  const pick = scope.call?.picks?.find(({ slot }) => slot === address);
  return pick && scope.caller && declaredAs(pick.provider, scope.caller);
}

function servingProvider(name: string, addresses: readonly string[], scope: Scope): Served | undefined {
  const own = addresses.find((address) => scope.providers.get(address)?.provider.package === name);
  if (own !== undefined) return declaredAs(own, scope);
  return scope.call && scope.caller && servingProvider(name, scope.call.providers, scope.caller);
}

const isPending = ({ value }: Prop): boolean => findPending(value.type) !== undefined;
const placed = (props: readonly Prop[], scope: Scope): Placed[] => props.map(({ value: expr }) => ({ expr, scope }));

function needProvider({ type_path: [name = ""], providers }: Resource, from: Scope, needs: Needs): void {
  const { binding, scope } = servingProvider(name, providers, from) ?? {};
  if (!binding || !scope || !binding.provider.props.some(isPending)) return;
  const { address } = binding.provider;
  const props =
    scope.early.once(address, () => again(binding.context, AT_PLAN, binding.checkProps)) ?? binding.provider.props;
  for (const setting of placed(props, scope)) needs.atHand(setting, `the settings of ${address} read`);
  needs.links.push({ needs: placed(props, scope), commit: () => void scope.early.providers.set(address, props) });
}

function knownArguments(address: string, resource: Resource, scope: Scope, needs: Needs): readonly Prop[] {
  if (!resource.props.some(isPending)) return resource.props;
  const attempts = FOR_LOOKUPS.map((mode) => () => scope.blocks.get(address)?.propsIn?.(mode) ?? resource.props);
  const known = attempts.find((attempt) => !attempt().some(isPending))?.();
  const late = known ? undefined : attempts[0]?.().find(isPending);
  if (late) {
    const { span, origin, waits } = sourceOfPending(late.value, scope);
    const reason = findSecret(late.value.type)
      ? `has a secret result, because its "${late.key}" reads ${origin}`
      : `waits, because its "${late.key}" reads ${origin}`;
    needs.wait(span, reason, waits);
  }
  return known ?? resource.props;
}

function judge(address: string, resource: Resource, scope: Scope): LookupTiming {
  const needs = new Needs(address);
  needs.dependsOn(resource.depends_on, address, scope, "its");
  for (let { call, caller } = scope; call && caller; { call, caller } = caller)
    needs.dependsOn(call.dependsOn, call.address, caller, `${call.address}'s`);
  const props = knownArguments(address, resource, scope, needs);
  needProvider(resource, scope, needs);
  const { preconditions = [], postconditions = [] } = resource.lifecycle;
  for (const { condition, message } of [...preconditions, ...postconditions])
    for (const expr of [condition, message]) needs.atHand({ expr, scope }, "its condition reads");
  if (needs.waits) return { waits: needs.waits };

  const commit = (): void => {
    const additions = scope.early.block(address);
    additions.asked ??= new Set();
    for (const { key, value } of props) additions.props.set(key, value);
  };
  return { link: { needs: placed(props, scope), links: needs.links, atPlan: true, commit } };
}

/** Nothing if that cannot be told. */
export function timingOf(address: string, given: Scope): LookupTiming | undefined {
  const scope = plainScope(given);
  const resource = scope.blocks.get(address)?.resource;
  if (!resource || (scope.call && !scope.session.hints.ownModules())) return undefined;
  return scope.early.once(address, () => judge(address, resource, scope));
}

/** Why the lookup that an expression reads has to wait. */
export function whyItWaits(read: Expr, scope: Scope): readonly Related[] {
  const blocks = read.kind === "read" ? blocksOf(read.instance.type) : [];
  return blocks.flatMap((block) => (block.startsWith("data.") && timingOf(block, scope)?.waits) || []);
}
