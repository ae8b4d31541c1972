import { findField, type Prop, type Provider } from "@ubx/ir";
import { isIdentifier, type ProviderBlock } from "@ubx/parser";
import { ownBlocks } from "../blocks/block-table.ts";
import { findAttribute, reportSetTwice, writtenText } from "../blocks/fields.ts";
import { didYouMean, fail, locate, type CheckContext } from "../context.ts";
import { titleOf } from "../scope/declarations.ts";
import { checkForEach } from "./meta-arguments.ts";
import { howToAdd } from "./provider-advice.ts";
import { checkSchemaBody } from "./schema-body.ts";

export function checkProvider(block: ProviderBlock, address: string, context: CheckContext): Provider[] {
  const { session, caller } = context.scope;
  const { schemas } = session.host;
  const name = block.name.value;
  const type = schemas.type("provider", name);
  if (!type) {
    const known = schemas.packages().flatMap((found) => [found.name, found.terraform ?? found.name]);
    fail(context, "unknown-type", block.name.span, `ubx knows no provider "${name}"`, {
      help: howToAdd(name, session),
      ...didYouMean(name, schemas.sdkOf?.(name) ? [] : known),
    });
    return [];
  }
  session.usedTypes.add(type);

  // A Pulumi provider may have a setting that is named `source`.
  const own = Object.keys(ownBlocks.provider.attributes).filter(
    (field) => field !== "source" || !findField(session.objects(type.inputs), field),
  );
  const [alias, version, source] = ["alias", "version", "source"].map((field) =>
    own.includes(field) ? writtenText(findAttribute(block.body, field)?.value, field, context) : undefined,
  );
  if (alias !== undefined && !isIdentifier(alias))
    fail(
      context,
      "invalid-block",
      findAttribute(block.body, "alias")?.span,
      "an alias must be an identifier: letters, digits, _ and inner -",
    );
  const items = block.body.items.filter((item) => {
    const first = own.includes(item.name.name) ? findAttribute(block.body, item.name.name) : undefined;
    if (first && first !== item) reportSetTwice(item, first, context);
    return !first;
  });
  const place = { owner: titleOf(block), type: type.name, path: [], at: block.header };
  // A provider takes what is not set here from its environment, so none of its settings is ever missing.
  const fields = session.objects(type.inputs).fields.map(({ required: _, ...field }) => field);
  const checkProps = (inner: CheckContext): Prop[] =>
    checkSchemaBody({ ...block.body, items }, { fields }, place, inner);

  const keys = findAttribute(block.body, "for_each");
  if (keys && alias === undefined)
    fail(context, "invalid-block", keys.name.span, "a provider with for_each needs an alias", {
      help: `add alias = "NAME", and pick one with provider.${name}.NAME[KEY]`,
    });
  const chosen = source !== undefined ? "source" : version !== undefined && "version";
  if (caller && chosen)
    fail(
      context,
      "invalid-block",
      findAttribute(block.body, chosen)?.span,
      `a component cannot choose a provider's ${chosen}`,
      {
        help: "a stack runs one version of each provider: set it in a provider block of the stack",
      },
    );
  // In a component, a block that sets nothing leaves the caller's provider in place.
  if (caller && alias === undefined && items.length === 0) return [];
  const loop = keys && checkForEach(keys.value, undefined, context);
  const within = { ...context, loop };
  const provider: Provider = {
    address,
    package: type.name,
    alias,
    version,
    props: checkProps(within),
    ...(loop && { for_each: loop.value }),
    ...(caller && isSlot(block) && { slot: true }),
    location: locate(session, block.header),
  };
  context.scope.providers.set(address, { provider, context: within, checkProps });
  return [provider];
}

/** In a component, a block with only an alias stands for a provider that the caller hands in. */
export function isSlot({ body: { items } }: ProviderBlock): boolean {
  return items.length === 1 && items[0]?.name.name === "alias";
}
