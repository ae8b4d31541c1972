// A Terraform schema, with the names and shapes that Pulumi's SDKs give it. They are worked out by rule, and not read
// from ubx's registry, so that a mistake in the registry cannot hide itself.

export interface WireBlock {
  readonly attributes: readonly {
    readonly name: string;
    /** A `CtyType`, as JSON. */
    readonly type: Buffer;
    readonly required: boolean;
    readonly optional: boolean;
    readonly computed: boolean;
    readonly sensitive: boolean;
  }[];
  readonly blocks: readonly {
    readonly name: string;
    readonly block: WireBlock;
    readonly nesting: number;
    readonly maxItems: number;
  }[];
}

type CtyType =
  | "string"
  | "number"
  | "bool"
  | "dynamic"
  | readonly ["list" | "set" | "map", CtyType]
  | readonly ["object", Readonly<Record<string, CtyType>>];

export type Shape =
  | { readonly kind: "string" | "number" | "bool" | "dynamic" }
  | { readonly kind: "list" | "set" | "map"; readonly element: Shape }
  /** To Terraform a list of at most one, and to Pulumi the element itself. */
  | { readonly kind: "single"; readonly element: Shape }
  | ObjectShape;

export interface ObjectShape {
  readonly kind: "object";
  readonly fields: readonly Field[];
}

export interface Field {
  readonly terraform: string;
  readonly pulumi: string;
  readonly shape: Shape;
  readonly settable: boolean;
  readonly computed?: boolean;
  readonly sensitive?: boolean;
  /** Where there is none, Terraform wants an empty list, and not null. */
  readonly isRepeatedBlock?: boolean;
}

const NESTING = { list: 2, set: 3 };

function plural(name: string): string {
  return name.endsWith("s") ? name : `${name.replace(/([^aeiou])y$/, "$1ie")}s`;
}

function field(terraform: string, shape: Shape): Field {
  const camel = terraform.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const isMany = shape.kind === "list" || shape.kind === "set";
  return { terraform, pulumi: isMany ? plural(camel) : camel, shape, settable: true };
}

function typeShape(type: CtyType): Shape {
  if (typeof type === "string") return { kind: type };
  if (type[0] !== "object") return { kind: type[0], element: typeShape(type[1]) };
  return { kind: "object", fields: Object.entries(type[1]).map(([name, part]) => field(name, typeShape(part))) };
}

export function blockShape(block: WireBlock): ObjectShape {
  const attributes = block.attributes.map(({ name, type, required, optional, computed, sensitive }) => ({
    ...field(name, typeShape(JSON.parse(type.toString()))),
    settable: required || optional,
    computed,
    sensitive,
  }));
  const blocks = block.blocks.map(({ name, block: inner, nesting, maxItems }) => {
    const element = blockShape(inner);
    if (nesting !== NESTING.list && nesting !== NESTING.set) return field(name, element);
    const kind = maxItems === 1 ? "single" : nesting === NESTING.list ? "list" : "set";
    return { ...field(name, { kind, element }), isRepeatedBlock: true };
  });
  return { kind: "object", fields: [...attributes, ...blocks] };
}

/** What Terraform may call a token's type: `aws:ec2/getVpc:getVpc` is `aws_ec2_vpc` or `aws_vpc`. */
export function terraformNames(token: string): string[] {
  const [provider, module = "", member = ""] = token.split(":");
  const name = member
    .replace(/^get(?=[A-Z])/, "")
    .replace(/(?<!^)[A-Z]/g, "_$&")
    .toLowerCase();
  return [`${provider}_${module.split("/")[0]}_${name}`, `${provider}_${name}`];
}
