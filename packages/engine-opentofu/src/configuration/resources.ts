// One instance of a unit or a lookup, as one block of its own: OpenTofu sees no loop and no module.
import {
  findField,
  type Attributes,
  type Instance,
  type PartialValue,
  type Program,
  type Value,
} from "@ubx/plugin-sdk";
import { isKubernetesObject, KUBERNETES_MANIFEST_TYPE } from "../built-in/names.ts";
import { embedText } from "../expressions/syntax.ts";
import { manifestProps, objectImportId, objectProps } from "../kubernetes/bindings.ts";
import { encodeName } from "../names.ts";
import { Refusal } from "../refusal.ts";
import type { Marked } from "../state/marked.ts";
import { staged } from "./assets.ts";
import { providerOf, type Catalog } from "./catalog.ts";
import type { Conditions } from "./conditions.ts";
import type { Draft } from "./draft.ts";
import { HELM_RELEASE, helmProps } from "./helm.ts";
import { ignoring, watching, type Watching } from "./lifecycle-paths.ts";
import { withImpliedPaths } from "./paths.ts";
import { providerName, settingsOf } from "./providers.ts";
import type { Stage } from "./staged-files.ts";
import { withValueFiles } from "./value-files.ts";
import { blockBody, concealed, takesFile } from "./writing.ts";

export interface DeclaredUnit extends Watching {
  readonly address: string;
  readonly tofuAddress: string;
  /** `aws`, or with an alias `aws.east`. */
  readonly provider: string;
  /** The attributes that the source sets, in ubx spelling. */
  readonly attributes: readonly string[];
  readonly ignoresChanges?: boolean;
  /** Whether its block would be different if the deployed object were. */
  readonly readsDeployed?: boolean;
}

/** The program, the directory that its paths start from, and the units that exist. */
export interface Source {
  readonly program: Program;
  readonly stackDir: string;
  readonly stage: Stage;
  /** By address. */
  readonly deployed: ReadonlyMap<string, Marked>;
}

export function tofuAddressOf({ address, resource }: Instance, catalog: Catalog): string {
  return `${resource.kind === "data" ? "data." : ""}${catalog.typeOf(resource).terraform}.${encodeName(address)}`;
}

/** What is set, with its secrets marked and its files staged. */
function givenProps({ resource, props }: Instance, source: Source, { translator, catalog }: Draft): Attributes {
  const { inputs } = catalog.typeOf(resource);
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
  return resource.type === HELM_RELEASE ? withValueFiles(marked, source, translator) : marked;
}

/** Under the names of the type's schema. */
function providerProps({ resource }: Instance, marked: Attributes, source: Source, draft: Draft): Attributes {
  const { translator, catalog } = draft;
  const { terraform, token, inputs } = catalog.typeOf(resource);
  if (resource.type === HELM_RELEASE) return helmProps(marked, source.program, source.stackDir, translator);
  if (terraform === KUBERNETES_MANIFEST_TYPE) return manifestProps(marked);
  if (isKubernetesObject(terraform)) return objectProps(marked, catalog.objects(inputs));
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
  const { schema } = source.program;
  const deployed = source.deployed.get(address) ?? { value: null };
  const ignored = ignoring(instance, givenProps(instance, source, draft), deployed, schema, draft);
  const props = providerProps(instance, ignored.props, source, draft);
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
  const watched = watching(instance, ignored.props, schema, draft);
  const lifecycle = withoutEmpty({
    create_before_destroy: instance.lifecycle.create_before_destroy,
    ignore_changes: ignored.ignore_changes,
    ...conditions,
  });
  const records = watched.watchedValues ? [record, watched.watchedValues.record] : [record];
  const meta = { provider, depends_on: [...records, ...dependencies], lifecycle, timeouts: instance.timeouts };
  draft.block("resource", type.terraform, address, { ...body, ...withoutEmpty(meta) });
  const { importId } = instance;
  if (importId !== undefined) {
    const id = isKubernetesObject(type.terraform)
      ? objectImportId(importId, props, resource.lifecycle.ignore_changes, draft.translator)
      : embedText(importId);
    draft.statement("import", { to: tofuAddress, id });
  }
  return {
    address,
    tofuAddress,
    provider,
    attributes: Object.keys(props).filter((name) => props[name] !== null),
    ignoresChanges: resource.lifecycle.ignore_changes.length > 0,
    readsDeployed: ignored.readsDeployed,
    ...watched,
  };
}
