import { findField, isMap, Unknown, type Instance, type SchemaSource } from "@ubx/ir";

/** The instance with the `default_tags` of its provider block under its own tags, as the cloud will have them. */
export function withProviderTags(instance: Instance, schemas: SchemaSource): Instance {
  const settings = instance.providers[0]?.props.default_tags ?? null;
  const defaults = isMap(settings) ? (settings.tags ?? null) : settings;
  if (defaults === null) return instance;
  // Only the types that have `tags_all` are given a provider's tags.
  const type = instance.resource.kind === "unit" ? schemas.type("resource", instance.resource.type) : undefined;
  if (!type || !findField(schemas.object(type.outputs), "tags_all")) return instance;
  const own = instance.props.tags ?? {};
  if (!isMap(own)) return instance;
  const tags = isMap(defaults)
    ? { ...defaults, ...own }
    : new Unknown({ kind: "any" }, true, undefined, { kind: "entries", entries: own });
  return { ...instance, props: { ...instance.props, tags } };
}
