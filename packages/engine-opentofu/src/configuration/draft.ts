import { isList, isMap, type Attributes, type PartialValue, type TerraformProvider, type Value } from "@ubx/plugin-sdk";
import { withBuiltInAttributes } from "../built-in/blocks.ts";
import { BUILT_IN_PROVIDER } from "../built-in/names.ts";
import { call, embed, quote } from "../expressions/syntax.ts";
import { ANY, asValue } from "../expressions/term.ts";
import { isKnown, Translator, type Outside } from "../expressions/translator.ts";
import { encodeName, RECORD_TYPE, recordAddress } from "../names.ts";
import { OWN_PROVIDER } from "../state/provider-addresses.ts";
import { MANIFEST, packManifest, providerRecordName, type Manifest, type ProviderRecord } from "../state/records.ts";
import { OUTPUT_PREFIX, type Snapshot } from "../state/snapshot.ts";
import { CALLS_PROVIDER_FUNCTIONS } from "../versions.ts";
import type { Catalog } from "./catalog.ts";
import { providerBody } from "./providers.ts";
import type { Body } from "./writing.ts";

/** A value that reaches OpenTofu in a variable of its process, and so stands in no file. */
export type Variable =
  | { readonly kind: "value"; readonly subject: string; readonly value: Value | undefined; readonly secret: boolean }
  | { readonly kind: "env" | "file"; readonly path: string; readonly field: string | undefined }
  | { readonly kind: "kubeconfigs" };

export const isSecret = (variable: Variable): boolean =>
  variable.kind === "value" ? variable.secret : variable.kind !== "kubeconfigs";

export interface Configuration {
  /** All of `main.tf.json` but the backend. */
  readonly blocks: Body & { readonly terraform: Body };
  readonly variables: ReadonlyMap<string, Variable>;
  /** Those that OpenTofu has to install. */
  readonly providers: readonly TerraformProvider[];
  readonly catalog: Catalog;
  readonly manifest: Manifest;
  /** The text that the source writes around secrets, which a command may show. */
  readonly wording?: readonly string[];
}

export interface ProviderSettings {
  readonly package: string;
  readonly settings: Attributes;
  /** The names of the settings that hold a secret. */
  readonly secret: readonly string[];
}

/** JSON in which no character is one that OpenTofu would normalise. */
const asciiJson = (value: Value): string =>
  JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** A configuration as it is put together. */
export class Draft {
  readonly catalog: Catalog;
  readonly translator: Translator;
  readonly #labelled: Record<"resource" | "data", Record<string, Record<string, Body>>> = { resource: {}, data: {} };
  readonly #unlabelled: Record<"import" | "moved" | "removed", Body[]> = { import: [], moved: [], removed: [] };
  readonly #providers = new Map<string, Body>();
  readonly #outputs: Record<string, Body> = {};
  readonly #variables = new Map<string, Variable>();

  constructor(catalog: Catalog, outside: Outside) {
    this.catalog = catalog;
    this.translator = new Translator(catalog.objects, outside);
  }

  block(keyword: "resource" | "data", type: string, name: string, body: Body): void {
    (this.#labelled[keyword][type] ??= {})[encodeName(name)] = withBuiltInAttributes(type, name, body);
  }

  statement(keyword: "import" | "moved" | "removed", body: Body): void {
    this.#unlabelled[keyword].push(body);
  }

  forget(tofuAddress: string): void {
    this.statement("removed", { from: tofuAddress, lifecycle: { destroy: false } });
  }

  /** Gives its address. */
  record(name: string, body: Body): string {
    this.block("resource", RECORD_TYPE, name, body);
    return recordAddress(name);
  }

  /** Gives the code that reads it. */
  variable(name: string, variable: Variable): string {
    const encoded = encodeName(name).replaceAll("_", "__").replaceAll("-", "_0");
    this.#variables.set(encoded, variable);
    return call("jsondecode", `var.${encoded}`);
  }

  /** `secret` is code. OpenTofu is told that every output is secret, so it never prints one. */
  output(name: string, value: PartialValue, secret: (json: string) => string): void {
    const json = isKnown(value) ? quote(asciiJson(value)) : call("jsonencode", this.translator.term(value).code);
    this.#outputs[OUTPUT_PREFIX + encodeName(name)] = {
      value: { secret: embed(secret(json)), json: embed(json) },
      sensitive: true,
    };
  }

  /** Configures `aws` or `aws.east` unless that is done, and gives the address of the record of its settings. */
  provider(name: string, { package: packageName, settings, secret }: ProviderSettings): string {
    if (!this.#providers.has(name)) {
      const [terraform = name, alias] = name.split(".");
      this.#providers.set(name, {});
      const body = providerBody(terraform, packageName, settings, this);
      this.#providers.set(name, alias === undefined ? body : { ...body, alias });
      const { code } = this.translator.term({ version: 1, package: packageName, settings, secret });
      this.record(providerRecordName(name), { input: embed(call("sensitive", call("jsonencode", code))) });
    }
    return recordAddress(providerRecordName(name));
  }

  /** What is in state and no longer in the source keeps the provider's settings that it was applied with. */
  storedProviders({ providers, providersInUse }: Snapshot): void {
    for (const name of providersInUse) {
      if (this.#providers.has(name)) continue;
      const record: Omit<ProviderRecord, "version"> = providers.get(name) ?? {
        package: name,
        settings: {},
        secret: [],
      };
      const hide = (value: Value): PartialValue => {
        if (isList(value)) return value.map(hide);
        if (isMap(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, hide(item)]));
        const variable: Variable = { kind: "value", subject: `a setting of provider ${name}`, value, secret: true };
        return value === null
          ? null
          : asValue({ code: this.variable(`setting.${this.#variables.size}`, variable), type: ANY });
      };
      const settings = Object.entries(record.settings).map(([key, value]) => [
        key,
        record.secret.includes(key) ? hide(value) : value,
      ]);
      this.provider(name, { ...record, settings: Object.fromEntries(settings) });
    }
  }

  finish(manifest: Manifest): Configuration {
    this.record(MANIFEST, { input: packManifest(manifest) });
    const providers = [...this.#providers].map(([name, body]) => [name.replace(/\..*/, ""), body] as const);
    const installed = [...new Set(providers.map(([name]) => name))]
      .filter((name) => name !== OWN_PROVIDER.name && name !== BUILT_IN_PROVIDER.name)
      .map((name) => this.catalog.provider(name));
    const required = installed.map(({ name, source, version }) => [name, { source, version }]);
    const isServed =
      this.translator.callsBuiltInProvider || providers.some(([name]) => name === BUILT_IN_PROVIDER.name);
    const served = isServed && {
      [BUILT_IN_PROVIDER.name]: { source: BUILT_IN_PROVIDER.source },
    };
    const variables = [...this.#variables].map(([name, variable]) => [
      name,
      { type: "string", sensitive: isSecret(variable) },
    ]);
    const blocks = {
      variable: Object.fromEntries(variables),
      provider: providers.map(([name, body]) => ({ [name]: body })),
      locals: this.translator.locals,
      ...this.#labelled,
      ...this.#unlabelled,
      output: this.#outputs,
    };
    return {
      blocks: {
        terraform: {
          required_version: `>= ${this.translator.callsBuiltInProvider ? CALLS_PROVIDER_FUNCTIONS : "1.10.0"}`,
          required_providers: { ...Object.fromEntries(required), ...served },
        },
        ...Object.fromEntries(Object.entries(blocks).filter(([, content]) => Object.keys(content).length > 0)),
      },
      variables: this.#variables,
      providers: installed,
      catalog: this.catalog,
      manifest,
    };
  }
}
