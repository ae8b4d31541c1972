// A manifest, a group of them or a Kustomize directory: one resource for all of their objects, which the plan reads and holds.
import { isDeepStrictEqual } from "node:util";
import { NOT_YET_KNOWN } from "@ubx/plugin-sdk/commands";
import * as z from "zod";
import { isKnown, typed, untyped } from "../built-in/dynamic.ts";
import { PartlyApplied, type ServedType } from "../built-in/served-type.ts";
import type { Attributes } from "../built-in/values.ts";
import type { Cluster, Connect } from "./cluster.ts";
import { respellingsIn, withDrift } from "./drift.ts";
import {
  checkedObject,
  fieldsOf,
  isSecret,
  kubernetesObject,
  titleOf,
  withEncodedData,
  type KubernetesObject,
  type LiveObject,
} from "./objects.ts";
import { timeoutOf } from "./timeouts.ts";
import { waitOf } from "./wait-annotations.ts";

/** The objects that exist, in the order in which they were applied. `target` has only what identifies one. */
const inventory = z.array(
  z.object({ title: z.string(), target: kubernetesObject, uid: z.string(), digest: z.string() }),
);
type Entry = z.infer<typeof inventory>[number];

const inventoryOf = (attributes: Attributes | null): Entry[] =>
  attributes ? inventory.parse(JSON.parse(String(attributes.inventory))) : [];

/** By title. */
type Objects = ReadonlyMap<string, Attributes>;

/** A status is not ours to set, and exported manifests often have an empty one. */
const asStored = ({ status: _status, ...wanted }: KubernetesObject): KubernetesObject => withEncodedData(wanted);

/** The attribute that `resources` is read from. It has no Secret's data, nor the copy of an object that kubectl leaves in it. */
function observedOf(objects: readonly LiveObject[]): string {
  const resources = objects.map((live) => {
    const { managedFields: _fields, annotations, ...metadata } = live.metadata;
    const { "kubectl.kubernetes.io/last-applied-configuration": _copy, ...others } = fieldsOf(annotations);
    const shown = { ...metadata, annotations: annotations === undefined ? undefined : others };
    return { ...live, metadata: shown, ...(isSecret(live) && { data: undefined }) };
  });
  return JSON.stringify({ resources });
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
  const found: (readonly [written: KubernetesObject, live: LiveObject])[] = [];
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
      applied.push({ title, target, uid, digest: respellingsIn(written, live) });
      found.push([object, live]);
      left.delete(uid);
    }
    // An object may need those that follow it in order to become ready, and a dropped one serves until then.
    const ready: LiveObject[] = [];
    const limit = timeoutOf(planned, prior ? "update" : "create");
    for (const [object, live] of found)
      ready.push(await cluster.ready(live, planned?.skip_await === true ? undefined : waitOf(object), limit));
    for (const { target, uid } of [...left.values()].reverse()) {
      await cluster.delete(target, uid, timeoutOf(planned ?? prior, "delete"));
      left.delete(uid);
    }
    return { ...planned, inventory: JSON.stringify(applied), observed: observedOf(ready) };
  } catch (error) {
    if (!prior && applied.length === 0) throw error;
    const pick = (entries: Iterable<Entry>, objects: Objects): [string, Attributes][] =>
      [...entries].map(({ title }) => [title, objects.get(title) ?? {}]);
    const objects = new Map([...pick(left.values(), before), ...pick(applied, wanted)]);
    const entries = JSON.stringify([...applied, ...left.values()]);
    const observed = prior?.observed ?? observedOf(found.map(([, live]) => live));
    const stored = { ...(prior ?? planned), ...attributesOf(objects, null), inventory: entries, observed };
    throw new PartlyApplied(error, { ...stored, unfinished: true });
  }
}

export function manifestType(
  connect: Connect,
  render: (config: Attributes) => Promise<KubernetesObject[]>,
): ServedType {
  return {
    async plan(prior, config) {
      const outcome = { inventory: NOT_YET_KNOWN, observed: NOT_YET_KNOWN, unfinished: null };
      if (!isKnown([config.file, config.files, config.yaml, config.objs, config.directory]))
        return { attributes: { ...config, ...outcome, objects: NOT_YET_KNOWN, secrets: NOT_YET_KNOWN }, replaces: [] };
      const objects = new Map<string, Attributes>();
      for (const object of await render(config)) {
        if (objects.has(titleOf(object))) throw new Error(`${titleOf(object)} is there twice`);
        if (config.skip_await !== true) waitOf(object);
        objects.set(titleOf(object), asStored(object));
      }
      const attributes = { ...config, ...attributesOf(objects, prior) };
      const isFinished = prior?.observed != null && !prior.unfinished && inventoryOf(prior).length === objects.size;
      const settled = (one: Attributes): Attributes => ({ ...one, ...outcome, objs: untyped(one.objs) });
      const isSame = isFinished && isDeepStrictEqual(settled(attributes), settled(prior));
      return { attributes: isSame ? prior : { ...attributes, ...outcome }, replaces: [] };
    },
    create: async (planned, { cluster }) => reconcile(await connect(cluster), planned, null),
    update: async (planned, { cluster }, prior) => reconcile(await connect(cluster), planned, prior),
    delete: async (prior, { cluster }) => reconcile(await connect(cluster), null, prior),
    async read(stored, { cluster: settings }) {
      if (!isKnown(settings)) return stored;
      const [cluster, before] = [await connect(settings), objectsOf(stored)];
      const objects = new Map<string, Attributes>();
      const entries: Entry[] = [];
      const present: LiveObject[] = [];
      for (const entry of inventoryOf(stored)) {
        const live = await cluster.get(entry.target);
        if (live?.metadata.uid !== entry.uid) continue;
        const written = before.get(entry.title) ?? {};
        objects.set(entry.title, fieldsOf(withDrift(written, live, entry.digest)));
        entries.push(entry);
        present.push(live);
      }
      const observed = observedOf(present);
      return { ...stored, ...attributesOf(objects, stored), inventory: JSON.stringify(entries), observed };
    },
    import() {
      throw new Error("the objects of a manifest or a Kustomize directory cannot be imported");
    },
  };
}
