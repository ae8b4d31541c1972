import { diagnostic, nearest, type Diagnostic } from "@ubx/diagnostics";
import { hasTrait, isBlockWith, keywordOf, type Attribute, type Block, type ExtendBlock } from "@ubx/parser";
import { attributesNamed } from "./activation.ts";
import type { FieldsView, SchemaView } from "./schema-view.ts";

/** A block that can be extended, by the labels as they are written. */
export interface Target {
  readonly keyword: ExtendBlock["target"];
  readonly type?: string;
  readonly name: string;
  readonly alias?: string;
}

export function aliasOf(attribute: Attribute | undefined): string | undefined {
  const value = attribute?.value;
  return value?.kind === "StringLiteral" ? value.value : undefined;
}

export function targetOf(block: Block): Target | undefined {
  const keyword = keywordOf(block);
  if (!isBlockWith(block, "extendable") || !hasTrait(keyword, "extendable")) return undefined;
  const name = block.name.value;
  if (keyword === "provider") return { keyword, name, alias: aliasOf(attributesNamed(block.body, "alias")[0]) };
  return "type" in block ? { keyword, type: block.type.value, name } : { keyword, name };
}

/** The same for all spellings of one target. */
export function addressOf({ keyword, type = "", name, alias }: Target, schema: SchemaView): string {
  if (keyword === "provider") return JSON.stringify([keyword, schema.canonicalName(keyword, name), alias]);
  return JSON.stringify([
    keyword,
    keyword === "unit" || keyword === "data" ? schema.canonicalName(keyword, type) : type,
    name,
  ]);
}

export function describe({ keyword, type, name, alias }: Target): string {
  return `${keyword} ${type === undefined ? "" : `"${type}" `}"${name}"${alias === undefined ? "" : ` with alias "${alias}"`}`;
}

const metaArguments = new Set(["when", "count", "for_each", "depends_on", "provider", "lifecycle", "timeouts"]);

/** The fields of a target's body. A meta-argument hides the resource's own field, which `_` reaches. */
export function fieldsOf({ keyword, type = "", name }: Target, schema: SchemaView): FieldsView {
  const own =
    keyword === "unit" || keyword === "data" || keyword === "deploy" || keyword === "provider"
      ? schema.fields(keyword, keyword === "provider" ? name : type)
      : undefined;
  return (field) => {
    if (field === "_") return { name: field, repeated: false, fields: own };
    return metaArguments.has(field) ? { name: field, repeated: false } : own?.(field);
  };
}

export function targetMissing(
  extend: ExtendBlock,
  wanted: Target,
  declared: readonly Target[],
  schema: SchemaView,
): Diagnostic {
  const sameType = declared.filter(
    (other) => addressOf({ ...other, name: wanted.name }, schema) === addressOf(wanted, schema),
  );
  const name = nearest(
    wanted.name,
    sameType.map((other) => other.name),
  );
  const meant = sameType.find((other) => other.name === name) ?? declared.find((other) => other.name === wanted.name);
  return diagnostic("extend-target-missing", extend.header, `there is no ${describe(wanted)} to extend`, {
    help: meant
      ? `did you mean ${describe(meant)}?`
      : `to add one for this environment, write ${wanted.keyword} without extend`,
    fix: name === undefined ? undefined : { title: `Change to "${name}"`, span: extend.name.span, text: `"${name}"` },
  });
}
