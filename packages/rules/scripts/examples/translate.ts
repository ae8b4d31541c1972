// Turns an SDK's example from TypeScript into ubx's language. What it cannot translate becomes an unknown value.
import type { SchemaSource, SchemaType, Type } from "@ubx/ir";
import ts from "typescript";

const UNKNOWN = "input.unknown";

const quoted = (text: string): string => JSON.stringify(text).replace(/[$%](?=\{)/g, "$&$&");

class Example {
  readonly blocks: string[] = [];
  readonly #registry: SchemaSource;
  readonly #types: ReadonlyMap<string, SchemaType>;
  readonly #declared = new Map<string, { readonly address: string; readonly type: SchemaType }>();

  constructor(registry: SchemaSource, types: ReadonlyMap<string, SchemaType>) {
    this.#registry = registry;
    this.#types = types;
  }

  declare({ name, initializer: call }: ts.VariableDeclaration): void {
    if (!call || !(ts.isNewExpression(call) || ts.isCallExpression(call))) return;
    const type = this.#types.get(call.expression.getText().replace(/Output$/, ""));
    const [first, second, options] = call.arguments ?? [];
    // What is made through another provider is in another account or region.
    if (!type || options?.getText().includes("provider")) return;
    const [keyword, label] = [
      type.kind === "lookup" ? "data" : "unit",
      name.getText().replace(/[\W_]/g, "").toLowerCase(),
    ];
    const body = type.kind === "lookup" ? first : second;
    const fields =
      body && ts.isObjectLiteralExpression(body) ? this.#fields(body, { kind: "named", name: type.inputs }) : [];
    this.blocks.push(`${keyword} "${type.name}" "${label}" {\n${fields.join("\n")}\n}`);
    this.#declared.set(name.getText(), { address: `${keyword}.${type.name}.${label}`, type });
  }

  #fields({ properties }: ts.ObjectLiteralExpression, type: Type | undefined): string[] {
    return properties.filter(ts.isPropertyAssignment).map(({ name, initializer }) => {
      const key = ts.isIdentifier(name) || ts.isStringLiteral(name) ? name.text : name.getText();
      const field =
        type?.kind === "named"
          ? this.#registry.object(type.name).fields.find(({ pulumi }) => pulumi === key)
          : undefined;
      return `${field?.name ?? quoted(key)} = ${this.#value(initializer, field?.type)}`;
    });
  }

  #value(node: ts.Expression, type?: Type): string {
    if (ts.isStringLiteralLike(node)) return quoted(node.text);
    if (/^(-?[\d.]+|true|false)$/.test(node.getText())) return node.getText();
    if (ts.isObjectLiteralExpression(node)) return `{\n${this.#fields(node, type).join("\n")}\n}`;
    if (ts.isArrayLiteralExpression(node))
      return `[${node.elements.map((item) => this.#value(item, type && "element" in type ? type.element : undefined)).join(", ")}]`;
    if (ts.isTaggedTemplateExpression(node)) return this.#value(node.template);
    if (ts.isTemplateExpression(node)) {
      const spans = node.templateSpans.map(
        ({ expression, literal }) => `\${${this.#value(expression)}}${quoted(literal.text).slice(1, -1)}`,
      );
      return `${quoted(node.head.text).slice(0, -1)}${spans.join("")}"`;
    }
    const [argument] = ts.isCallExpression(node) ? node.arguments : [];
    if (argument && /^(JSON\.stringify|pulumi\.jsonStringify)\(/.test(node.getText()))
      return `jsonencode(${this.#value(argument)})`;
    const [, variable = "", read] = /^(\w+)\.(?:(?:then|apply)\(\w+ => \w+\.)?(\w+)\)?$/.exec(node.getText()) ?? [];
    const source = this.#declared.get(variable);
    const field = source && this.#registry.object(source.type.outputs).fields.find(({ pulumi }) => pulumi === read);
    return field ? `~${source.address}.${field.name}` : UNKNOWN;
  }
}

/** The function gives nothing for an example without a resource or a lookup. */
export function exampleTranslator(registry: SchemaSource, name: string): (typescript: string) => string | undefined {
  const all = (["resource", "lookup"] as const).flatMap((kind) =>
    registry.names(kind, name).flatMap((spelling) => registry.type(kind, spelling) ?? []),
  );
  const types = new Map(all.map((type) => [[name, ...(type.member ?? [])].join("."), type]));
  return (typescript) => {
    const example = new Example(registry, types);
    const { statements } = ts.createSourceFile("example.ts", typescript, ts.ScriptTarget.Latest, true);
    for (const { declarationList } of statements.filter(ts.isVariableStatement))
      for (const declaration of declarationList.declarations) example.declare(declaration);
    return example.blocks.length > 0 ? ['input "unknown" { type = any }', ...example.blocks].join("\n") : undefined;
  };
}
