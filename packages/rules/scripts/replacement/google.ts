// Reads magic-modules, from which Google's provider is built: YAML for most types, and Go for the oldest.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import type { Verdict } from "./tree.ts";

/** By Terraform's dotted path. */
type Verdicts = Map<string, Verdict>;

interface Property {
  readonly name: string;
  readonly type?: string;
  readonly immutable?: boolean;
  readonly update_url?: string;
  readonly client_side?: boolean;
  readonly write_only?: boolean;
  readonly flatten_object?: boolean;
  readonly properties?: readonly Property[];
  readonly item_type?: Property;
  readonly value_type?: Property;
}

interface Definition extends Property {
  readonly legacy_name?: string;
  readonly exclude_resource?: boolean;
  readonly base_url?: string;
  readonly parameters?: readonly Property[];
  readonly virtual_fields?: readonly Property[];
  readonly custom_code?: { readonly constants?: string };
}

const read = (file: string): string => readFileSync(file, "utf8");
const readYaml = (text: string): Definition => parse(text, { uniqueKeys: false, logLevel: "silent" });
const underscored = (name: string): string =>
  name
    .replace(/([A-Z]+)(?=[A-Z][a-z])|([a-z\d])(?=[A-Z])/g, "$&_")
    .replace(/[-.]/g, "_")
    .toLowerCase();

/** Code may force a replacement at some values. Any attribute that such a function names is taken to vary. */
function markVarying(verdicts: Verdicts, code: string): void {
  const forcing = code.split(/^func /m).flatMap((body) => {
    const isComputed = /\.ForceNew\([^"]/.test(body);
    return isComputed ? body : body.split("\n").filter((line) => /ForceNew(If\w*)?\(/.test(line));
  });
  const named = (forcing.join().match(/"[\w.%]+"/g) ?? []).map((text) =>
    text.slice(1, -1).replace(/\.(\d+|%\w)\b/g, ""),
  );
  for (const [dotted, verdict] of verdicts)
    if (verdict === "u" && named.includes(dotted)) verdicts.set(dotted, "varies");
}

/** In a type that is immutable, so is each property that has no update call of its own, and lies in none that has. */
function fromDefinition(definition: Definition): Verdicts {
  const verdicts: Verdicts = new Map();
  function visit(property: Property, prefix: string, inherits: boolean): void {
    const { name, type, immutable, update_url, client_side, write_only, flatten_object } = property;
    const forces = !write_only && (immutable === true || (inherits && !update_url && !client_side));
    const dotted = prefix + underscored(name);
    // Labels and annotations are merged with the provider's, and it is the merged map that may be immutable.
    const isMerged = type === "KeyValueLabels" || type === "KeyValueAnnotations";
    if (!flatten_object) verdicts.set(dotted, !forces ? "u" : isMerged ? "varies" : "r");
    for (const inner of (property.item_type ?? property.value_type ?? property).properties ?? [])
      visit(inner, flatten_object ? prefix : `${dotted}.`, forces && definition.immutable === true);
  }
  const { parameters, properties, virtual_fields, immutable = false, base_url = "" } = definition;
  if (base_url.includes("{{project}}")) verdicts.set("project", "r");
  for (const property of [...(parameters ?? []), ...(properties ?? [])]) visit(property, "", immutable);
  for (const property of virtual_fields ?? []) visit(property, "", false);
  return verdicts;
}

/** Follows the indentation of a schema that is written out in the resource's own function. */
function fromGo(code: string): Verdicts {
  const verdicts: Verdicts = new Map();
  const body = /^func [Rr]esource\w+\(\) \*schema\.Resource \{$.*?^\}$/ms.exec(code)?.[0] ?? "";
  const open: { readonly name: string; readonly indent: number }[] = [];
  for (const line of body.split("\n")) {
    const [, tabs = "", rest = ""] = /^(\t+)(\S.*)/.exec(line) ?? [];
    if (rest.startsWith("}") && tabs.length === open.at(-1)?.indent) open.pop();
    const [, name] = /^"(\w+)":\s+(?:&schema\.Schema)?\{$/.exec(rest) ?? [];
    if (name) open.push({ name, indent: tabs.length });
    const dotted = open.map((level) => level.name).join(".");
    if (name) verdicts.set(dotted, "u");
    else if (/^ForceNew:\s+true/.test(rest)) verdicts.set(dotted, "r");
  }
  if (verdicts.has("labels") && /"effective_labels": \{[^}]*ForceNew/.test(body)) verdicts.set("labels", "varies");
  return verdicts;
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => path.join(folder, file));
}

/** By the name of the Terraform type. `checkout` is the root of the repository. */
export function readMagicModules(checkout: string): Map<string, Verdicts> {
  const root = path.join(checkout, "mmv1");
  const types = new Map<string, Verdicts>();
  for (const file of filesIn(path.join(root, "third_party/terraform/services"))) {
    const [, name] =
      /^resource_(?:google_)?(\w+?)(?<!_test|_sweeper|_migrate)\.go(\.tmpl)?$/.exec(path.basename(file)) ?? [];
    if (!name) continue;
    const verdicts = fromGo(read(file));
    markVarying(verdicts, read(file));
    types.set(`google_${name}`, verdicts);
  }
  for (const productFile of filesIn(path.join(root, "products")).filter((file) => file.endsWith("product.yaml"))) {
    const product = readYaml(read(productFile));
    for (const file of filesIn(path.dirname(productFile))) {
      if (file === productFile || !file.endsWith(".yaml")) continue;
      const definition = readYaml(read(file));
      if (definition.exclude_resource) continue;
      const verdicts = fromDefinition(definition);
      const constants = path.join(root, definition.custom_code?.constants ?? "none");
      markVarying(verdicts, `${read(file)}\nfunc ${existsSync(constants) ? read(constants) : ""}`);
      const name = `google_${underscored(product.legacy_name ?? product.name)}_${underscored(definition.name)}`;
      types.set(definition.legacy_name ?? name, verdicts);
    }
  }
  return types;
}
