// `deploy "manifest"` and `deploy "kustomize"`: one resource for all of their objects, which the plan reads and holds.
import { isDeepStrictEqual } from "node:util";
import { NOT_YET_KNOWN } from "@ubx/plugin-sdk/commands";
import * as z from "zod";
import { isKnown, typed, untyped } from "../built-in/dynamic.ts";
import { PartlyApplied, type ServedType } from "../built-in/served-type.ts";
import type { Attributes } from "../built-in/values.ts";
import type { Cluster, Connect } from "./cluster.ts";
import {
  checkedObject,
  digestOf,
  isRecord,
  kubernetesObject,
  titleOf,
  writtenPart,
  type KubernetesObject,
  type LiveObject,
} from "./objects.ts";

/** The objects that exist, in the order in which they were applied. `target` has only what identifies one. */
const inventory = z.array(
  z.object({ title: z.string(), target: kubernetesObject, uid: z.string(), digest: z.string() }),
);
type Entry = z.infer<typeof inventory>[number];

const inventoryOf = (attributes: Attributes | null): Entry[] =>
  attributes ? inventory.parse(JSON.parse(String(attributes.inventory))) : [];

/** By title. */
type Objects = ReadonlyMap<string, Attributes>;

const isSecret = ({ apiVersion, kind }: Attributes): boolean => apiVersion === "v1" && kind === "Secret";

/** The API takes `stringData` and never gives it back, so it could be neither compared nor removed. */
function asStored(object: KubernetesObject): KubernetesObject {
  // A status is not ours to set, and exported manifests often have an empty one.
  const { status: _status, ...wanted } = object;
  const { stringData, data, ...others } = wanted;
  if (!isSecret(object) || !isRecord(stringData)) return wanted;
  const encoded = Object.entries(stringData).map(([key, text]) => {
    if (typeof text !== "string") throw new Error(`${titleOf(object)} needs text for "${key}" in stringData`);
    return [key, Buffer.from(text).toString("base64")];
  });
  return { ...others, data: { ...(isRecord(data) && data), ...Object.fromEntries(encoded) } };
}

/** The data of Secrets has an attribute of its own, which is never shown. */
function attributesOf(objects: Objects, prior: Attributes | null): Attributes {
  const shown: Record<string, unknown> = {};
  const hidden: Record<string, unknown> = {};
  for (const [title, object] of objects) {
    const { data, ...others } = object;
    shown[title] = isSecret(object) ? others : object;
    if (isSecret(object) && data != null) hidden[title] = data;
  }
  const secrets = Object.keys(hidden).length > 0 ? hidden : null;
  return { objects: typed(shown, prior?.objects), secrets: typed(secrets, prior?.secrets) };
}

function objectsOf(attributes: Attributes | null): Objects {
  const byTitle = z.record(z.string(), z.record(z.string(), z.unknown())).nullable();
  const [objects, secrets] = [attributes?.objects, attributes?.secrets].map((one) =>
    byTitle.parse(untyped(one ?? null)),
  );
  return new Map(
    Object.entries(objects ?? {}).map(([title, object]) => [
      title,
      secrets?.[title] ? { ...object, data: secrets[title] } : object,
    ]),
  );
}

/** Others may need these, so they are applied first and deleted last. */
const FIRST = ["CustomResourceDefinition", "Namespace", "PriorityClass", "ServiceAccount", "Secret", "ConfigMap"];
/** These would be asked about the other objects before what answers them is running. */
const LAST = ["APIService", "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"];

function rankOf({ kind }: Attributes): number {
  return FIRST.includes(String(kind)) ? FIRST.indexOf(String(kind)) - FIRST.length : LAST.indexOf(String(kind)) + 1;
}

/** Applies what is wanted and then deletes the rest. After a failure, state still has every object that exists. */
async function reconcile(cluster: Cluster, planned: Attributes | null, prior: Attributes | null): Promise<Attributes> {
  const [before, wanted] = [objectsOf(prior), objectsOf(planned)];
  const earlier = inventoryOf(prior);
  const left = new Map(earlier.map((entry) => [entry.uid, entry]));
  const applied: Entry[] = [];
  try {
    for (const [title, written] of [...wanted].sort(([, a], [, b]) => rankOf(a) - rankOf(b))) {
      const object = checkedObject(written, title);
      const metadata = { namespace: planned?.namespace?.toString(), ...object.metadata };
      const vet = (existing: LiveObject | undefined): void => {
        if (!existing || left.has(existing.metadata.uid)) return;
        const isOwn = applied.some((entry) => entry.uid === existing.metadata.uid);
        throw new Error(
          isOwn
            ? "it is there twice"
            : "it already exists, and this block did not create it. Delete it, or leave it out",
        );
      };
      const live = await cluster.apply({ ...object, metadata }, vet).catch((error: Error) => {
        throw new Error(`${title}: ${error.message}`);
      });
      const { name, namespace, uid } = live.metadata;
      const target = { apiVersion: object.apiVersion, kind: object.kind, metadata: { name, namespace } };
      applied.push({ title, target, uid, digest: digestOf(written, live) });
      left.delete(uid);
    }
    for (const { target, uid } of [...left.values()].reverse()) {
      await cluster.delete(target, uid);
      left.delete(uid);
    }
    return { ...planned, inventory: JSON.stringify(applied) };
  } catch (error) {
    if (!prior && applied.length === 0) throw error;
    const pick = (entries: Iterable<Entry>, objects: Objects): [string, Attributes][] =>
      [...entries].map(({ title }) => [title, objects.get(title) ?? {}]);
    const objects = new Map([...pick(left.values(), before), ...pick(applied, wanted)]);
    const entries = JSON.stringify([...applied, ...left.values()]);
    throw new PartlyApplied(error, { ...(prior ?? planned), ...attributesOf(objects, null), inventory: entries });
  }
}

export function manifestType(
  connect: Connect,
  render: (config: Attributes) => Promise<KubernetesObject[]>,
): ServedType {
  return {
    async plan(prior, config) {
      const unknown = { objects: NOT_YET_KNOWN, secrets: NOT_YET_KNOWN, inventory: NOT_YET_KNOWN };
      if (!isKnown([config.file, config.directory])) return { attributes: { ...config, ...unknown }, replaces: [] };
      const objects = new Map<string, Attributes>();
      for (const object of await render(config)) {
        if (objects.has(titleOf(object))) throw new Error(`${titleOf(object)} is there twice`);
        objects.set(titleOf(object), asStored(object));
      }
      const attributes = { ...config, ...attributesOf(objects, prior), inventory: prior?.inventory };
      const isSame = isDeepStrictEqual(attributes, prior) && inventoryOf(prior).length === objects.size;
      return { attributes: isSame ? attributes : { ...attributes, inventory: NOT_YET_KNOWN }, replaces: [] };
    },
    create: async (planned, { cluster }) => reconcile(await connect(cluster), planned, null),
    update: async (planned, { cluster }, prior) => reconcile(await connect(cluster), planned, prior),
    delete: async (prior, { cluster }) => reconcile(await connect(cluster), null, prior),
    async read(stored, { cluster: settings }) {
      if (!isKnown(settings)) return stored;
      const [cluster, before] = [await connect(settings), objectsOf(stored)];
      const objects = new Map<string, Attributes>();
      const entries: Entry[] = [];
      for (const entry of inventoryOf(stored)) {
        const live = await cluster.get(entry.target);
        if (live?.metadata.uid !== entry.uid) continue;
        const written = before.get(entry.title) ?? {};
        const found = digestOf(written, live) === entry.digest ? written : writtenPart(written, live);
        objects.set(entry.title, isRecord(found) ? found : {});
        entries.push({ ...entry, digest: digestOf(found, live) });
      }
      return { ...stored, ...attributesOf(objects, stored), inventory: JSON.stringify(entries) };
    },
    import() {
      throw new Error("the objects of a manifest or a Kustomize directory cannot be imported");
    },
  };
}
