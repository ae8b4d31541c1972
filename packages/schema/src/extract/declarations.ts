import { existsSync } from "node:fs";
import path from "node:path";
import type { Type } from "@ubx/ir";
import { ts } from "ts-morph";
import type { SdkField } from "./sdk.ts";
import { commentOf, dottedName, isDeprecation, parseFile, submodules } from "./syntax.ts";
import { unite, type Reading } from "./unite.ts";

interface Interface {
  readonly node: ts.InterfaceDeclaration;
  readonly source: ts.SourceFile;
}

const ANY: Reading = { type: { kind: "any" } };

const KEYWORDS = new Map<ts.SyntaxKind, Type>([
  [ts.SyntaxKind.StringKeyword, { kind: "string" }],
  [ts.SyntaxKind.NumberKeyword, { kind: "number" }],
  [ts.SyntaxKind.BooleanKeyword, { kind: "bool" }],
]);

const isAbsence = (node: ts.TypeNode): boolean => node.kind === ts.SyntaxKind.UndefinedKeyword;

const isWrapper = (node: ts.TypeNode): node is ts.TypeReferenceNode =>
  ts.isTypeReferenceNode(node) && /^pulumi\.(Input|Output)$/.test(dottedName(node.typeName));

/** The alternatives of a type, without the `Input`, `Output` and brackets around them. */
function alternatives(node: ts.TypeNode): readonly ts.TypeNode[] {
  if (ts.isParenthesizedTypeNode(node)) return alternatives(node.type);
  if (ts.isUnionTypeNode(node)) return node.types.flatMap(alternatives);
  return isWrapper(node) ? (node.typeArguments ?? []).flatMap(alternatives) : [node];
}

function literalType({ literal }: ts.LiteralTypeNode): Type {
  if (ts.isStringLiteral(literal)) return { kind: "string", values: [literal.text] };
  return { kind: ts.isNumericLiteral(literal) || ts.isPrefixUnaryExpression(literal) ? "number" : "bool" };
}

/** The interfaces and enums under an SDK's `types/`, and what a type that is written with them means. */
export class Declarations {
  readonly #interfaces = new Map<string, Interface>();
  readonly #enums = new Map<string, Type>();
  readonly #objects = new Map<string, readonly SdkField[]>();

  constructor(sdkFolder: string) {
    for (const side of ["input", "output"]) {
      const file = path.join(sdkFolder, "types", `${side}.d.ts`);
      if (!existsSync(file)) continue;
      const source = parseFile(file);
      this.#addInterfaces(source.statements, source, `${side}s`);
    }
    this.#addEnums(path.join(sdkFolder, "types", "enums"), "enums");
  }

  object(key: string): readonly SdkField[] {
    const declared = this.#interfaces.get(key);
    if (!declared) throw new Error(`The SDK declares no ${key}`);
    const fields = this.#objects.get(key) ?? this.fields(declared.node.members, declared.source);
    this.#objects.set(key, fields);
    return fields;
  }

  /** The properties among the members of a class or an interface. */
  fields(members: readonly ts.Node[], source: ts.SourceFile): readonly SdkField[] {
    return members.flatMap((member) => {
      if (!ts.isPropertySignature(member) && !ts.isPropertyDeclaration(member)) return [];
      if (!member.type || !(ts.isIdentifier(member.name) || ts.isStringLiteral(member.name))) return [];
      if (member.modifiers?.some(({ kind }) => kind !== ts.SyntaxKind.ReadonlyKeyword)) return [];
      const comment = commentOf(member, source);
      return {
        pulumi: member.name.text,
        ...this.#read(member.type),
        required: !member.questionToken && !alternatives(member.type).some(isAbsence),
        deprecated: isDeprecation(comment),
        comment,
      };
    });
  }

  #read(node: ts.TypeNode): Reading {
    const options = alternatives(node).filter((option) => !isAbsence(option));
    return unite(options.flatMap((option) => this.#readAlternative(option) ?? []));
  }

  /** Nothing for what no `.iac` value can be, such as the resource in `string | Role`. */
  #readAlternative(node: ts.TypeNode): Reading | undefined {
    const keyword = KEYWORDS.get(node.kind);
    if (keyword) return { type: keyword };
    if (ts.isLiteralTypeNode(node)) return { type: literalType(node) };
    if (ts.isArrayTypeNode(node)) return this.#collection("list", node.elementType);
    if (ts.isTypeReferenceNode(node)) {
      const type = this.#resolve(dottedName(node.typeName));
      return type && { type };
    }
    const [member] = ts.isTypeLiteralNode(node) ? node.members : [];
    return member && ts.isIndexSignatureDeclaration(member) ? this.#collection("map", member.type) : ANY;
  }

  #collection(kind: "list" | "map", element: ts.TypeNode): Reading {
    const reading = this.#read(element);
    return { ...reading, type: { kind, element: reading.type } };
  }

  #resolve(name: string): Type | undefined {
    if (name === "pulumi.asset.Asset") return { kind: "asset" };
    if (name === "pulumi.asset.Archive") return { kind: "archive" };
    return this.#interfaces.has(name) ? { kind: "named", name } : this.#enums.get(name);
  }

  #addInterfaces(statements: readonly ts.Statement[], source: ts.SourceFile, namespace: string): void {
    for (const node of statements) {
      if (ts.isInterfaceDeclaration(node)) this.#interfaces.set(`${namespace}.${node.name.text}`, { node, source });
      else if (ts.isModuleDeclaration(node) && node.body && ts.isModuleBlock(node.body))
        this.#addInterfaces(node.body.statements, source, `${namespace}.${node.name.text}`);
    }
  }

  /** An enum is a constant whose members have literal types. */
  #addEnums(folder: string, namespace: string): void {
    const file = path.join(folder, "index.d.ts");
    if (!existsSync(file)) return;
    const source = parseFile(file);
    const constants = source.statements.filter(ts.isVariableStatement);
    for (const { name, type } of constants.flatMap(({ declarationList }) => declarationList.declarations)) {
      if (!ts.isIdentifier(name) || !type || !ts.isTypeLiteralNode(type)) continue;
      this.#enums.set(`${namespace}.${name.text}`, unite(this.fields(type.members, source)).type);
    }
    for (const inner of submodules(source))
      this.#addEnums(path.join(folder, inner.folder), `${namespace}.${inner.name}`);
  }
}
