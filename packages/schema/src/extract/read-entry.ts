import { existsSync, readFileSync } from "node:fs";
import { ts } from "ts-morph";
import type { Declarations } from "./declarations.ts";
import type { SdkEntry, SdkField } from "./sdk.ts";
import { commentOf, isDeprecation, parseFile } from "./syntax.ts";

interface EntryFile {
  readonly source: ts.SourceFile;
  /** The compiled code beside the declarations. It is searched as text, and never run. */
  readonly code: string;
  readonly module: readonly string[];
  readonly declarations: Declarations;
}

export const ID_FIELD: SdkField = { pulumi: "id", type: { kind: "string" }, required: true, deprecated: false };

/** The fields of the interface in this file that a type names. */
function interfaceFields({ source, declarations }: EntryFile, type?: ts.TypeNode): readonly SdkField[] | undefined {
  const name = type?.getText(source);
  const found = source.statements.filter(ts.isInterfaceDeclaration).find((node) => node.name.text === name);
  return found && declarations.fields(found.members, source);
}

function argumentFields(file: EntryFile, signature?: ts.SignatureDeclaration): readonly SdkField[] | undefined {
  const args = signature?.parameters.find(({ name }) => ts.isIdentifier(name) && name.text === "args");
  return interfaceFields(file, args?.type);
}

function readResource(file: EntryFile, token: string): SdkEntry | undefined {
  const { source, code, module, declarations } = file;
  const node = source.statements.find(ts.isClassDeclaration);
  const base = node?.heritageClauses?.[0]?.types[0]?.getText(source);
  const inputs = argumentFields(file, node?.members.find(ts.isConstructorDeclaration));
  if (!node?.name || !inputs || !base?.startsWith("pulumi.")) return undefined;

  const secrets = /additionalSecretOutputs: \[(.*?)\]/.exec(code)?.[1] ?? "";
  const markSecret = (field: SdkField): SdkField => ({ ...field, secret: secrets.includes(`"${field.pulumi}"`) });
  const outputs = declarations.fields(node.members, source).filter(({ pulumi }) => pulumi !== "id" && pulumi !== "urn");
  const isProvider = base === "pulumi.ProviderResource";
  const comment = commentOf(node, source);
  return {
    kind: isProvider ? "provider" : "resource",
    token: isProvider ? `pulumi:providers:${token}` : token,
    member: [...module, node.name.text],
    deprecated: isDeprecation(comment),
    inputs: inputs.map(markSecret),
    // A component is no object of a cloud, and has no id.
    outputs: [...(base === "pulumi.ComponentResource" ? [] : [ID_FIELD]), ...outputs.map(markSecret)],
    comment,
  };
}

function readLookup(file: EntryFile, token: string): SdkEntry | undefined {
  const node = file.source.statements.find(ts.isFunctionDeclaration);
  if (!node?.name || !node.type || !ts.isTypeReferenceNode(node.type)) return undefined;
  const outputs = interfaceFields(file, node.type.typeArguments?.[0]);
  if (!outputs) return undefined;
  const comment = commentOf(node, file.source);
  return {
    kind: "lookup",
    token,
    member: [...file.module, node.name.text],
    deprecated: isDeprecation(comment),
    inputs: argumentFields(file, node) ?? [],
    outputs,
    comment,
  };
}

/** The resource, provider or lookup that a `.d.ts` file declares, if it is one of those that Pulumi generates. */
export function readEntry(path: string, module: readonly string[], declarations: Declarations): SdkEntry | undefined {
  const compiled = path.replace(/\.d\.ts$/, ".js");
  if (!existsSync(compiled)) return undefined;
  const code = readFileSync(compiled, "utf8");
  const resource = /^\s*(?:static |\w+\.)__pulumiType = ['"](.+?)['"]/m.exec(code)?.[1];
  const lookup = /^\s*return pulumi\.runtime\.invoke\("(.+?)"/m.exec(code)?.[1];
  const file = (): EntryFile => ({ source: parseFile(path), code, module, declarations });
  if (resource) return readResource(file(), resource);
  return lookup ? readLookup(file(), lookup) : undefined;
}
