// One instance of a unit or a lookup, as one block of its own: OpenTofu sees no loop and no module.
import {
  findField,
  isList,
  isMap,
  type AttributePath,
  type Attributes,
  type Instance,
  type PartialValue,
  type Program,
  type SchemaField,
  type Type,
  type Value,
} from "@ubx/plugin-sdk";
import { refuseUnnamed } from "../expressions/conversion.ts";
import { call, embed, embedText, quote } from "../expressions/syntax.ts";
import { encodeName } from "../names.ts";
import { Refusal } from "../refusal.ts";
import { named, providerOf, type Catalog } from "./catalog.ts";
import type { Draft } from "./draft.ts";
import { HELM_RELEASE, helmProps } from "./helm.ts";
import { providerName, settingsOf } from "./providers.ts";
import { isWrapped } from "./reading.ts";
import { blockBody, concealed } from "./writing.ts";

export function tofuAddressOf({ address, resource }: Instance, catalog: Catalog): string {
  return `${resource.kind === "data" ? "data." : ""}${catalog.typeOf(resource).terraform}.${encodeName(address)}`;
}

/** What is set, with its secrets marked, under the names of the type's schema. */
function propsOf({ resource, props }: Instance, program: Program, { translator }: Draft): Attributes {
  const marked = Object.fromEntries(
    resource.props.flatMap(({ key, value }) =>
      Object.hasOwn(props, key) ? [[key, concealed(props[key] ?? null, value.type, translator)]] : [],
    ),
  );
  if (resource.type === HELM_RELEASE) return helmProps(marked, program, translator);
  // A Kubernetes type allows one value for each of these.
  const { api_version: _version, kind: _kind, ...others } = marked;
  return resource.type_path[0] === "kubernetes" ? others : marked;
}

function ignoredPath(path: AttributePath, inputs: string, catalog: Catalog): string {
  let type: Type | undefined = named(inputs);
  let written = "";
  for (const [at, step] of path.entries()) {
    if (step === null) throw new Refusal("ignore_changes has a [*], which OpenTofu lacks");
    const field: SchemaField | undefined =
      type?.kind === "named" ? findField(catalog.objects(type.name), String(step)) : undefined;
    if (field) {
      const opens = isWrapped(field) && at < path.length - 1;
      written += `${at === 0 ? "" : "."}${field.terraform ?? refuseUnnamed(field)}${opens ? "[0]" : ""}`;
    } else written += `[${typeof step === "number" ? step : quote(step)}]`;
    type = field ? field.type : type && "element" in type ? type.element : undefined;
  }
  return written;
}

/** Where the way leads into something Pending, all of that counts. */
function valueAt(value: PartialValue, [step, ...rest]: AttributePath): PartialValue {
  if (step === undefined) return value;
  if (!isList(value) && !isMap(value)) return value;
  const parts = new Map(Object.entries(value));
  return step === null
    ? [...parts.values()].map((part) => valueAt(part, rest))
    : valueAt(parts.get(String(step)) ?? null, rest);
}

/** A record of each watched value. OpenTofu replaces the unit when one changes, and not when one is first made. */
function triggers({ address, resource, props }: Instance, draft: Draft): string[] {
  return resource.lifecycle.replace_on_changes.map((path) => {
    const { code } = draft.translator.term(valueAt(props, path));
    return draft.record(`trigger.${address}.${path.join(".")}`, {
      input: embed(call("sensitive", call("jsonencode", code))),
    });
  });
}

function withoutEmpty(entries: Readonly<Record<string, Value | undefined>>): Record<string, Value> {
  const isSet = (value: Value | undefined): value is Value =>
    value !== undefined && (typeof value !== "object" || Object.keys(value ?? {}).length > 0);
  return Object.fromEntries(Object.entries(entries).flatMap(([key, value]) => (isSet(value) ? [[key, value]] : [])));
}

/** Writes the block, and gives the names of the attributes that it sets. */
export function writeInstance(
  instance: Instance,
  dependencies: readonly string[],
  program: Program,
  draft: Draft,
): string[] {
  const {
    resource,
    address,
    providers: [configured],
  } = instance;
  const type = draft.catalog.typeOf(resource);
  const provider = providerName(providerOf(type.terraform), configured);
  const record = draft.provider(provider, settingsOf(type.path[0] ?? "", configured, draft.translator));
  const props = propsOf(instance, program, draft);
  const body = blockBody(props, type.inputs, draft.translator);

  if (resource.kind === "data") {
    draft.block("data", type.terraform, address, { ...body, ...withoutEmpty({ provider, depends_on: dependencies }) });
    return [];
  }
  const lifecycle = withoutEmpty({
    create_before_destroy: instance.lifecycle.create_before_destroy,
    ignore_changes: resource.lifecycle.ignore_changes.map((path) => ignoredPath(path, type.inputs, draft.catalog)),
    replace_triggered_by: triggers(instance, draft),
  });
  const meta = { provider, depends_on: [record, ...dependencies], lifecycle, timeouts: instance.timeouts };
  draft.block("resource", type.terraform, address, { ...body, ...withoutEmpty(meta) });
  if (instance.importId !== undefined)
    draft.statement("import", { to: tofuAddressOf(instance, draft.catalog), id: embedText(instance.importId) });
  return Object.keys(props).filter((name) => props[name] !== null);
}
