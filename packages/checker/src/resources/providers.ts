import type { Provider } from "@ubx/ir";
import { isIdentifier, type Expression, type ProviderBlock } from "@ubx/parser";
import { ownBlocks } from "../blocks/block-table.ts";
import { findAttribute, reportSetTwice, writtenText } from "../blocks/fields.ts";
import { didYouMean, fail, locate, sourceText, type CheckContext, type Scope } from "../context.ts";
import { fieldName } from "../scope/block-references.ts";
import { titleOf } from "../scope/declarations.ts";
import { checkSchemaBody } from "./schema-body.ts";

export function checkProvider(block: ProviderBlock, address: string, context: CheckContext): Provider[] {
  const { session } = context.scope;
  const { schemas } = session.host;
  const name = block.name.value;
  const type = schemas.type("provider", name);
  if (!type) {
    const help = `if it is a Pulumi provider, add it with \`ubx schema sync @pulumi/${name}\``;
    fail(context, "unknown-type", block.name.span, `there is no provider "${name}"`, {
      help,
      ...didYouMean(
        name,
        schemas.packages().flatMap((found) => [found.name, found.terraform ?? found.name]),
      ),
    });
    return [];
  }
  session.usedTypes.add(type);

  const [alias, version] = ["alias", "version"].map((field) =>
    writtenText(findAttribute(block.body, field)?.value, field, context),
  );
  if (alias !== undefined && !isIdentifier(alias))
    fail(
      context,
      "invalid-block",
      findAttribute(block.body, "alias")?.span,
      "an alias must be an identifier: letters, digits, _ and inner -",
    );
  const items = block.body.items.filter((item) => {
    const first = Object.hasOwn(ownBlocks.provider.attributes, item.name.name)
      ? findAttribute(block.body, item.name.name)
      : undefined;
    if (first && first !== item) reportSetTwice(item, first, context);
    return !first;
  });
  const place = { owner: titleOf(block), type: type.name, path: [], at: block.header };
  // A provider takes what is not set here from its environment, so none of its settings is ever missing.
  const fields = session.objects(type.inputs).fields.map(({ required: _, ...field }) => field);
  const props = checkSchemaBody({ ...block.body, items }, { fields }, place, context);
  return [{ address, package: type.name, alias, version, props, location: locate(session, block.header) }];
}

export interface ChosenProvider {
  readonly address: string;
  readonly package: string;
}

/** What `provider = provider.aws.east` names, whether it is declared or not. */
export function chosenProvider(node: Expression, { session }: Scope): ChosenProvider | undefined {
  if (node.kind !== "ResolvedRef" || node.root.name !== "provider" || node.steps.length > 2) return undefined;
  const words = node.steps.map(fieldName);
  const [name, ...alias] = words;
  if (name === undefined || words.includes(undefined)) return undefined;
  const canonical = session.host.schemas.package(name)?.name ?? name;
  return { address: ["provider", canonical, ...alias].join("."), package: canonical };
}

/** `expected` is the package of a unit's or a lookup's type. A component takes any. */
export function checkProviderArgument(
  node: Expression | undefined,
  expected: string | undefined,
  context: CheckContext,
): void {
  if (!node || node.kind === "InvalidExpr") return;
  const { declarations, session, caller } = context.scope;
  const chosen = chosenProvider(node, context.scope);
  const text = sourceText(session, node.span);
  if (!chosen) {
    const terraform = node.kind === "ResolvedRef" && session.host.schemas.package(node.root.name);
    fail(context, "invalid-block", node.span, "this is not the address of a provider", {
      help: `write provider.${terraform ? text : `${expected ?? "NAME"}.ALIAS`}`,
    });
  } else if (!declarations.byAddress.has(chosen.address)) {
    const declared = [...declarations.byAddress.keys()].filter((address) => address.startsWith("provider."));
    const help = caller
      ? "a component cannot name providers: set `provider` on the component's block"
      : declared.length > 0
        ? `the providers are ${declared.join(", ")}`
        : undefined;
    if (!declarations.incomplete) fail(context, "unknown-reference", node.span, `${text} is not declared`, { help });
  } else if (expected !== undefined && chosen.package !== expected) {
    fail(
      context,
      "type-mismatch",
      node.span,
      `this block needs a provider of ${expected}, but ${text} is one of ${chosen.package}`,
    );
  }
}
