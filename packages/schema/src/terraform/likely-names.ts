// Terraform's names for a Pulumi package whose Terraform provider ubx has not seen. Pulumi makes its names from
// Terraform's by rule: a type keeps its letters, and the name of a list is put in the plural.
import type { SchemaField, SchemaType } from "@ubx/ir";
import { letters } from "../extract/snake-case.ts";
import type { PackageSchemas } from "../storage/stored-package.ts";

/** The first that fits is taken. */
const SINGULAR_ENDINGS: readonly (readonly [plural: RegExp, singular: string])[] = [
  [/children$/, "child"],
  [/criteria$/, "criterion"],
  [/(ind|vert)ices$/, "$1ex"],
  [/(analys|(?:^|_)ax)es$/, "$1is"],
  [/cookies$/, "cookie"],
  [/ies$/, "y"],
  [/caches$/, "cache"],
  [/(ss|x|ch|sh|status|alias|bus)es$/, "$1"],
  [/([^s])s$/, "$1"],
];

function singular(name: string): string | undefined {
  const [plural, ending = ""] = SINGULAR_ENDINGS.find(([pattern]) => pattern.test(name)) ?? [];
  return plural && name.replace(plural, ending);
}

function withSingulars(fields: readonly SchemaField[]): SchemaField[] {
  const taken = new Set(fields.flatMap(({ name, terraform }) => [name, terraform]));
  return fields.map((field) => {
    const also = field.terraform === undefined && field.type.kind === "list" ? singular(field.name) : undefined;
    return also === undefined || taken.has(also) ? field : { ...field, also };
  });
}

/** What a type's two names have in common: the letters after the provider's name. */
export const lettersOfType = (name: string, prefixes: readonly (string | undefined)[]): string =>
  letters(name.slice(prefixes.find((prefix) => name.startsWith(`${prefix}_`))?.length));

export function withLikelyNames(schemas: PackageSchemas): PackageSchemas {
  const prefixes = [schemas.info.name, schemas.info.terraform];

  function byLetters(kind: SchemaType["kind"], name: string): SchemaType | undefined {
    const wanted = lettersOfType(name, prefixes);
    const [found, rival] = schemas
      .names(kind)
      .filter((other) => lettersOfType(other, prefixes) === wanted)
      .flatMap((other) => schemas.type(kind, other) ?? []);
    return rival || found?.terraform !== undefined ? undefined : found;
  }

  return {
    ...schemas,
    type: (kind, name) => schemas.type(kind, name) ?? byLetters(kind, name),
    object(id) {
      const object = schemas.object(id);
      return object && { fields: withSingulars(object.fields) };
    },
  };
}
