// One instance of a unit or a lookup, as one block of its own: OpenTofu sees no loop and no module.
import {
  findField,
  type AttributePath,
  type Attributes,
  type Instance,
  type PartialValue,
  type Program,
  type Value,
} from "@ubx/plugin-sdk";
import { KUBERNETES_MANIFEST_TYPE, KUBERNETES_OBJECT_TYPE } from "../built-in/names.ts";
import { embedText } from "../expressions/syntax.ts";
import { manifestProps, objectImportId } from "../kubernetes/bindings.ts";
import { encodeName } from "../names.ts";
import { Refusal } from "../refusal.ts";
import { staged } from "./assets.ts";
import { ignoredPaths, watchedPaths } from "./attribute-paths.ts";
import { providerOf, type Catalog } from "./catalog.ts";
import type { Conditions } from "./conditions.ts";
import type { Draft } from "./draft.ts";
import { HELM_RELEASE, helmProps } from "./helm.ts";
import { withImpliedPaths } from "./paths.ts";
import { providerName, settingsOf } from "./providers.ts";
import type { Stage } from "./staged-files.ts";
import { blockBody, concealed, takesFile } from "./writing.ts";

export interface DeclaredUnit {
  readonly address: string;
  readonly tofuAddress: string;
  /** `aws`, or with an alias `aws.east`. */
  readonly provider: string;
  /** The attributes that the source sets, in ubx spelling. */
  readonly attributes: readonly string[];
  /** The paths of `replace_on_changes`, in Terraform's spelling. */
  readonly watched: readonly AttributePath[];
  readonly ignoresChanges?: boolean;
}

/** The program, and the directory that its paths start from. */
export interface Source {
  readonly program: Program;
  readonly stackDir: string;
  readonly stage: Stage;
}

export function tofuAddressOf({ address, resource }: Instance, catalog: Catalog): string {
  return `${resource.kind === "data" ? "data." : ""}${catalog.typeOf(resource).terraform}.${encodeName(address)}`;
}

/** What is set, with its secrets marked, under the names of the type's schema. */
function propsOf({ resource, props }: Instance, source: Source, { translator, catalog }: Draft): Attributes {
  const { terraform, token, inputs } = catalog.typeOf(resource);
  const given = (key: string): PartialValue => {
    const field = findField(catalog.objects(inputs), key);
    const value = props[key] ?? null;
    return field?.terraform !== undefined && takesFile(field.type) ? staged(value, source, translator) : value;
  };
  const marked = Object.fromEntries(
    resource.props.flatMap(({ key, value }) =>
      Object.hasOwn(props, key) ? [[key, concealed(given(key), value.type, translator)]] : [],
    ),
  );
  if (marked.code != null && marked.filename != null)
    throw new Refusal("it sets both code and filename, which are one attribute to the provider");
  if (resource.type === HELM_RELEASE) return helmProps(marked, source.program, source.stackDir, translator);
  if (terraform === KUBERNETES_MANIFEST_TYPE) return manifestProps(marked);
  if (terraform === KUBERNETES_OBJECT_TYPE) return marked;
  // A type of Pulumi's Kubernetes package allows one value for each of these.
  const { api_version: _version, kind: _kind, ...others } = marked;
  return token?.startsWith("kubernetes:") ? others : withImpliedPaths(terraform, marked, source.stackDir, translator);
}

function withoutEmpty(entries: Readonly<Record<string, Value | undefined>>): Record<string, Value> {
  const isSet = (value: Value | undefined): value is Value =>
    value !== undefined && (typeof value !== "object" || Object.keys(value ?? {}).length > 0);
  return Object.fromEntries(Object.entries(entries).flatMap(([key, value]) => (isSet(value) ? [[key, value]] : [])));
}

export function writeInstance(
  instance: Instance,
  dependencies: readonly string[],
  source: Source,
  draft: Draft,
  conditions: Conditions = {},
): DeclaredUnit {
  const {
    resource,
    address,
    providers: [configured],
  } = instance;
  const type = draft.catalog.typeOf(resource);
  const provider = providerName(providerOf(type.terraform), type.path[0], configured);
  const record = draft.provider(provider, settingsOf(type.path[0] ?? "", configured, draft.translator));
  const props = propsOf(instance, source, draft);
  const tofuAddress = tofuAddressOf(instance, draft.catalog);
  const body = blockBody(props, type.inputs, draft.translator);

  if (resource.kind === "data") {
    draft.block("data", type.terraform, address, {
      ...body,
      ...withoutEmpty({ provider, depends_on: dependencies, lifecycle: withoutEmpty({ ...conditions }) }),
    });
    return { address, tofuAddress, provider, attributes: [], watched: [] };
  }
  const untimed = Object.entries(instance.timeouts).find(
    ([step, limit]) => limit && type.timeouts?.includes(step) === false,
  );
  if (untimed) throw new Refusal(`the Terraform provider has no timeout for "${untimed[0]}" of this type`);
  const { ignore_changes: ignored, replace_on_changes: watched } = resource.lifecycle;
  const lifecycle = withoutEmpty({
    create_before_destroy: instance.lifecycle.create_before_destroy,
    ignore_changes: ignoredPaths(ignored, instance.props, type.inputs, source.program.schema, draft.catalog),
    ...conditions,
  });
  const meta = { provider, depends_on: [record, ...dependencies], lifecycle, timeouts: instance.timeouts };
  draft.block("resource", type.terraform, address, { ...body, ...withoutEmpty(meta) });
  const { importId } = instance;
  if (importId !== undefined) {
    const id = type.terraform === KUBERNETES_OBJECT_TYPE ? objectImportId(importId, instance.props) : importId;
    draft.statement("import", { to: tofuAddress, id: embedText(id) });
  }
  return {
    address,
    tofuAddress,
    provider,
    attributes: Object.keys(props).filter((name) => props[name] !== null),
    ignoresChanges: ignored.length > 0,
    watched: watchedPaths(watched, type.inputs, source.program.schema, draft.catalog),
  };
}
