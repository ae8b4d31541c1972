import { nearest } from "@ubx/diagnostics";
import type { SchemaSource, SchemaType } from "@ubx/ir";
import { UserError } from "../exit.ts";
import { KEYWORDS, KINDS, typesMatching } from "./type-list.ts";

function advice(schemas: SchemaSource, kinds: readonly SchemaType["kind"][], name: string): string {
  const names = schemas.packages().flatMap((info) => kinds.flatMap((kind) => schemas.names(kind, info.name)));
  const meant = nearest(name, names);
  if (meant) return `did you mean ${meant}?`;
  if (typesMatching(schemas, name).length > 0)
    return `\`ubx schema list ${name}\` lists the types with that in their name`;
  return "`ubx schema list TEXT` searches the types, and `ubx schema sync PACKAGE` adds a provider";
}

/** `TYPE` is a resource, else a lookup, else a provider. `data.TYPE` and the like say which. */
export function findType(schemas: SchemaSource, text: string): SchemaType {
  const chosen = KINDS.find((kind) => text.startsWith(`${KEYWORDS[kind]}.`));
  const name = chosen ? text.slice(text.indexOf(".") + 1) : text;
  const kinds = chosen ? [chosen] : KINDS;
  const [type] = kinds.flatMap((kind) => schemas.type(kind, name) ?? []);
  if (!type) throw new UserError(`unknown ${chosen ?? "type"} "${name}"`, advice(schemas, kinds, name));
  return type;
}
