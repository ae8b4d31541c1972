import type { Attribute } from "../frame/attribute.ts";

/** A string in a unit's arguments, or an item of a list of strings. */
export interface Leaf {
  readonly attribute: Attribute;
  /** As the generated tables have it: ubx's own names, joined by dots. */
  readonly path: string;
  /** Terraform's names of the same fields. */
  readonly names: readonly string[];
}

export function leavesOf(object: Attribute, before = "", outer: readonly string[] = []): Leaf[] {
  return object.entries.flatMap(([name, part]) => {
    const { declared, field } = part.place;
    const type = declared?.kind === "list" || declared?.kind === "set" ? declared.element : declared;
    if (part.isUnset || (type?.kind !== "named" && type?.kind !== "string")) return [];
    const [path, names] = [before + name, [...outer, field?.terraform ?? name]];
    return (type === declared ? [part] : part.items).flatMap((attribute) =>
      type.kind === "named" ? leavesOf(attribute, `${path}.`, names) : { attribute, path, names },
    );
  });
}
