// A block's `provider` argument, and a component's `providers`.
import { diagnostic, type Span } from "@ubx/diagnostics";
import type { Expr, Resource } from "@ubx/ir";
import type { Expression, ObjectEntry } from "@ubx/parser";
import { findAttribute } from "../blocks/fields.ts";
import { didYouMean, fail, sourceText, type CheckContext, type Scope } from "../context.ts";
import { checkDecision } from "../early/decisions.ts";
import { checkOperand } from "../expressions/expect.ts";
import { writtenKey } from "../expressions/object.ts";
import { fieldName } from "../scope/block-references.ts";
import { titleOf, type ResourceBlock } from "../scope/declarations.ts";
import { STRING } from "../types/basic.ts";
import { isSlot } from "./providers.ts";

interface Named {
  readonly address: string;
  readonly package: string;
  readonly key?: Expression;
}

export interface Choice {
  readonly node: Expression;
  /** Absent if the value is no provider's address. */
  readonly named: Named | undefined;
  /** The key in `providers`, as the address of a provider of the component. It has an alias if it is a slot. */
  readonly target?: Named & { readonly span: Span; readonly isSlot: boolean };
}

function addressOf([name = "", ...alias]: readonly string[], { session }: Pick<Scope, "session">): Named {
  const canonical = session.host.schemas.package(name)?.name ?? name;
  return { address: ["provider", canonical, ...alias].join("."), package: canonical };
}

/** What `provider.aws.east` or `provider.aws.in[KEY]` names, whether it is declared or not. */
function namedBy(node: Expression, scope: Pick<Scope, "session">): Named | undefined {
  if (node.kind !== "ResolvedRef" || node.root.name !== "provider") return undefined;
  const last = node.steps.at(-1);
  const key = last?.kind === "IndexStep" ? last.index : undefined;
  const steps = key ? node.steps.slice(0, -1) : node.steps;
  const words = steps.flatMap((step) => fieldName(step) ?? []);
  return words.length === steps.length && [1, 2].includes(words.length)
    ? { ...addressOf(words, scope), key }
    : undefined;
}

function choiceOf(entry: ObjectEntry, scope: Pick<Scope, "session">): Choice {
  const words = (writtenKey(entry) ?? sourceText(scope.session, entry.key.span)).split(".");
  const target = { ...addressOf(words, scope), span: entry.key.span, isSlot: words.length > 1 };
  return { node: entry.value, named: namedBy(entry.value, scope), target };
}

/** An input of that name wins, and so does an argument of a TypeScript component that names no provider. */
export function takesProviders(block: ResourceBlock, scope: Pick<Scope, "session" | "directory">): boolean {
  const node = block.kind === "ComponentBlock" ? findAttribute(block.body, "providers")?.value : undefined;
  if (block.kind !== "ComponentBlock" || !node) return false;
  const component = scope.session.components.load(block, scope.directory);
  if (component?.kind === "local") return !component.declarations.byAddress.has("input.providers");
  return node.kind === "ObjectExpr" && node.entries.some(({ value }) => namedBy(value, scope));
}

/** It reads only what is written, so it can run before anything is checked. */
export function choicesOf(block: ResourceBlock, scope: Pick<Scope, "session" | "directory">): Choice[] {
  const one = findAttribute(block.body, "provider")?.value;
  const many = takesProviders(block, scope) ? findAttribute(block.body, "providers")?.value : undefined;
  return [
    ...(one ? [{ node: one, named: namedBy(one, scope) }] : []),
    ...(many?.kind === "ObjectExpr" ? many.entries.map((entry) => choiceOf(entry, scope)) : []),
  ];
}

/** Whether the choice is sound. `expected` is the package that it must be of, if any. */
function checkNamed({ node, named, target }: Choice, expected: string | undefined, context: CheckContext): boolean {
  if (node.kind === "InvalidExpr") return false;
  const { declarations, session, caller } = context.scope;
  const text = sourceText(session, node.span);
  const block = named && declarations.byAddress.get(named.address);
  if (!named) {
    const terraform = node.kind === "ResolvedRef" && session.host.schemas.package(node.root.name);
    fail(context, "invalid-block", node.span, "this is not the address of a provider", {
      help: `write provider.${terraform ? text : `${expected ?? "NAME"}.ALIAS`}`,
    });
  } else if (!block) {
    const declared = [...declarations.byAddress.keys()].filter((address) => address.startsWith("provider."));
    const help = caller
      ? `a component cannot see its caller's providers: declare provider "${named.package}" { alias = "NAME" } here, for the caller to fill`
      : declared.length > 0
        ? `the providers are ${declared.join(", ")}`
        : undefined;
    if (!declarations.incomplete) fail(context, "unknown-reference", node.span, `${text} is not declared`, { help });
  } else if (expected !== undefined && named.package !== expected) {
    const message = `this block needs a provider of ${expected}, but ${text} is one of ${named.package}`;
    fail(context, "type-mismatch", node.span, message);
  } else if (!named.key !== !findAttribute(block.body, "for_each")) {
    fail(
      context,
      "type-mismatch",
      node.span,
      `${named.address} has ${named.key ? "no for_each, so it takes no" : "for_each, so it needs a"} key`,
      {
        help: `write ${named.address}${named.key ? "" : "[KEY]"}`,
      },
    );
  } else if (caller && block.body.items.length === 0 && target?.isSlot) {
    fail(context, "invalid-block", node.span, `${text} has no settings of its own here, so it cannot fill a slot`, {
      help: "give this component a slot too, and hand that on",
    });
  } else return true;
  return false;
}

function checkSlots(block: ResourceBlock, choices: readonly Choice[], context: CheckContext): void {
  const { session, directory } = context.scope;
  const component = block.kind === "ComponentBlock" ? session.components.load(block, directory) : undefined;
  if (!component || (component.kind === "local" && component.declarations.incomplete)) return;
  const declared = component.kind === "local" ? [...component.declarations.byAddress] : [];
  const slots = new Map(declared.filter(([, one]) => one.kind === "ProviderBlock" && isSlot(one)));
  const short = (address: string): string => address.slice("provider.".length);
  const many = takesProviders(block, context.scope) ? findAttribute(block.body, "providers")?.value : undefined;
  if (many && many.kind !== "ObjectExpr" && many.kind !== "InvalidExpr")
    fail(context, "invalid-block", many.span, "providers must be written out as an object", {
      help: 'write providers = { "NAME.ALIAS" = provider.NAME.ALIAS }',
    });

  const filled = new Set<string>();
  for (const { node, named, target } of choices) {
    const address = target?.address ?? `provider.${named?.package}`;
    if (filled.size === filled.add(address).size)
      fail(context, "duplicate-attribute", target?.span ?? node.span, `"${short(address)}" is given twice`);
    else if (target?.isSlot && !slots.has(address))
      fail(context, "unknown-input", target.span, `${titleOf(block)} asks for no provider "${short(address)}"`, {
        help: "it asks for one with a provider block that has only an alias",
        ...didYouMean(short(address), [...slots.keys()].map(short)),
      });
  }
  for (const [address, { header }] of block.body.incomplete || (many && many.kind !== "ObjectExpr") ? [] : slots) {
    if (filled.has(address)) continue;
    const [name] = short(address).split(".");
    context.report(
      diagnostic("missing-attribute", block.header, `${titleOf(block)} is not given its provider "${short(address)}"`, {
        help: `write providers = { "${short(address)}" = provider.${name}.ALIAS }`,
        related: [{ span: header, message: "it asks for it here" }],
      }),
    );
  }
}

/** `expected` is the package of a unit's or a lookup's type. `context` is inside the block's loop. */
export function checkChoices(
  block: ResourceBlock,
  expected: string | undefined,
  context: CheckContext,
): Pick<Resource, "picks"> {
  const choices = choicesOf(block, context.scope);
  checkSlots(block, choices, context);
  const picks = choices.flatMap((choice) => {
    const { named, target } = choice;
    if (!checkNamed(choice, target?.package ?? expected, context) || !named || !(named.key || target?.isSlot))
      return [];
    const node = named.key;
    const subject = "the key of a provider";
    const key =
      node &&
      checkDecision((inner): Expr => checkOperand(node, STRING, subject, inner), { subject, span: node.span }, context);
    return { provider: named.address, ...(key && { key }), ...(target?.isSlot && { slot: target.address }) };
  });
  return picks.length > 0 ? { picks } : {};
}
