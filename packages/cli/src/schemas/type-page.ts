import type { SchemaField, SchemaSource, SchemaType, TerraformProvider, Type } from "@ubx/ir";
import { factsOf, type AttributeFacts, type Replacement } from "@ubx/rules";
import type { Descriptions, FieldDescriptions } from "@ubx/schema/extract";
import { summarise, type TypeSummary } from "./type-list.ts";

export interface PageField {
  readonly name: string;
  readonly terraform: string | null;
  readonly type: string;
  readonly required: boolean;
  readonly deprecated: boolean;
  readonly secret: boolean;
  /** The only values that it takes. */
  readonly values?: readonly string[];
  readonly suggestions?: readonly string[];
  /** Sentences on what the provider or its cloud allows. */
  readonly limits?: readonly string[];
  /** The values that those name. */
  readonly allowed_values?: readonly (string | number)[];
  /** What a change to it does. */
  readonly on_change?: Replacement;
  readonly description?: string;
  readonly fields?: readonly PageField[];
  /** In place of `fields`: the path of an earlier attribute that has the same ones. */
  readonly same_as?: string;
}

/** What `ubx docs` says of a type, and its JSON form. */
export interface TypePage extends TypeSummary {
  readonly sdk: string | null;
  readonly url: string | null;
  readonly description?: string;
  readonly attributes: readonly PageField[];
  readonly outputs: readonly PageField[];
}

function typeText(type: Type): string {
  if (type.kind === "union") return type.options.map(typeText).join(" | ");
  if ("element" in type) return `${type.kind}(${typeText(type.element)})`;
  return type.kind === "named" ? "object" : type.kind;
}

/** What is left of a type without its collections and unions. */
function leaves(type: Type): readonly Type[] {
  if (type.kind === "union") return type.options.flatMap(leaves);
  return "element" in type ? leaves(type.element) : [type];
}

const objectOf = ({ type }: SchemaField): string | undefined =>
  leaves(type).find((leaf) => leaf.kind === "named")?.name;

/** An object with others inside is spelled out once. Some contain themselves, and WAF's recur thousands of times. */
function pageFields(
  schemas: SchemaSource,
  root: string,
  descriptions: FieldDescriptions | undefined,
  binding: "pulumi" | "terraform",
  factsAt?: (path: readonly string[]) => AttributeFacts,
): readonly PageField[] {
  const firstPaths = new Map<string, string>();

  function nested(key: string, path: string, describe?: FieldDescriptions): Pick<PageField, "fields" | "same_as"> {
    const earlier = firstPaths.get(key);
    if (earlier !== undefined) return { same_as: earlier };
    if (schemas.object(key).fields.some(objectOf)) firstPaths.set(key, path);
    return { fields: list(key, `${path}.`, describe) };
  }

  function list(key: string, prefix: string, describe?: FieldDescriptions): readonly PageField[] {
    // A chosen provider lacks those that have only a likely name in it.
    const offered = schemas.object(key).fields.filter(({ also }) => binding === "pulumi" || also === undefined);
    return offered.map((field) => {
      const bound = field[binding];
      const described = bound === undefined ? undefined : describe?.(bound);
      const inner = objectOf(field);
      const { limits = [], values = [], replacement } = factsAt?.((prefix + field.name).split(".")) ?? {};
      return {
        name: field.name,
        terraform: field.terraform ?? null,
        type: typeText(field.type),
        required: field.required ?? false,
        deprecated: field.deprecated ?? false,
        secret: field.secret ?? false,
        values: leaves(field.type).find((leaf) => leaf.kind === "string")?.values,
        suggestions: field.suggestions,
        limits: limits.length > 0 ? limits : undefined,
        allowed_values: values.length > 0 ? values : undefined,
        // An object whose fields differ in this leaves it to them.
        on_change: inner !== undefined && replacement === "unknown" ? undefined : replacement,
        description: described?.text || undefined,
        ...(inner !== undefined && nested(inner, prefix + field.name, described?.fields)),
      };
    });
  }
  return list(root, "", descriptions);
}

function pageUrl({ kind, token, member }: SchemaType): string | null {
  if (token === undefined || !member) return null;
  const provider = token.split(":").at(kind === "provider" ? -1 : 0);
  return `https://www.pulumi.com/registry/packages/${provider}/api-docs/${member.join("/").toLowerCase()}/`;
}

/** The Terraform provider that has the type. */
export function providerOf(schemas: SchemaSource, { path, terraform }: SchemaType): TerraformProvider | undefined {
  return schemas
    .package(path[0] ?? "")
    ?.terraform_providers?.find(({ name }) => `${terraform}_`.startsWith(`${name}_`));
}

function providerPageUrl({ kind, terraform = "" }: SchemaType, provider: TerraformProvider | undefined): string | null {
  if (provider?.source.split("/").length !== 2) return null;
  const page =
    kind === "provider"
      ? ""
      : `/docs/${kind === "lookup" ? "datasources" : "resources"}/${terraform.replace(/^[^_]+_/, "")}`;
  return `https://search.opentofu.org/provider/${provider.source}/v${provider.version}${page}`;
}

export function typePage(schemas: SchemaSource, type: SchemaType, descriptions?: Descriptions): TypePage {
  const npm = schemas.package(type.path[0] ?? "")?.npm;
  const provider = providerOf(schemas, type);
  const isPulumis = npm !== undefined && !provider?.hashes;
  const binding = descriptions?.binding ?? "pulumi";
  return {
    ...summarise(type),
    sdk: npm ? `${npm.name}@${npm.version}` : null,
    url: isPulumis ? pageUrl(type) : providerPageUrl(type, provider),
    description: descriptions?.text || undefined,
    attributes: pageFields(schemas, type.inputs, descriptions?.inputs, binding, (path) => factsOf(type, path)),
    outputs: pageFields(schemas, type.outputs, descriptions?.outputs, binding),
  };
}
