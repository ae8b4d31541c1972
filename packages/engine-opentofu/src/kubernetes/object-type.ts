// A custom resource, which is also what a `sync` block becomes.
import { isDeepStrictEqual } from "node:util";
import { NOT_YET_KNOWN } from "@ubx/plugin-sdk/commands";
import { isKnown, typed, untyped } from "../built-in/dynamic.ts";
import type { ServedType } from "../built-in/served-type.ts";
import type { Attributes } from "../built-in/values.ts";
import type { Connect } from "./cluster.ts";
import {
  checkedObject,
  digestOf,
  groupOf,
  idOf,
  isRecord,
  titleOf,
  writtenPart,
  type KubernetesObject,
  type LiveObject,
} from "./objects.ts";

const UNSET = { name: null, namespace: null, labels: null, annotations: null, finalizers: null };

const fieldsOf = (value: unknown): Attributes => (isRecord(value) ? value : {});

/** The parts that may change in place. */
const contentOf = ({ metadata, spec }: Attributes) => ({
  metadata: { ...fieldsOf(metadata), name: null, namespace: null },
  spec: untyped(spec),
});

function objectOf({ api_version: apiVersion, kind, metadata, spec }: Attributes): KubernetesObject {
  return checkedObject({ apiVersion, kind, metadata: metadata ?? {}, spec: untyped(spec) }, "it");
}

/** `live_namespace` is null for a kind that has no namespaces. */
function replacing(prior: Attributes, { api_version: version, kind, metadata }: Attributes): string[] {
  const { name, namespace } = fieldsOf(metadata);
  const isMoved = prior.live_namespace !== null && (namespace || "default") !== prior.live_namespace;
  const paths =
    metadata === NOT_YET_KNOWN
      ? ["metadata"]
      : [
          ...(name !== fieldsOf(prior.metadata).name ? ["metadata.name"] : []),
          ...(isMoved ? ["metadata.namespace"] : []),
        ];
  return [
    ...(typeof version !== "string" || groupOf(version) !== groupOf(String(prior.api_version)) ? ["api_version"] : []),
    ...(kind !== prior.kind ? ["kind"] : []),
    ...paths,
  ];
}

function recorded(attributes: Attributes, live: LiveObject): Attributes {
  const { namespace = null, uid } = live.metadata;
  return {
    ...attributes,
    id: idOf(live),
    uid,
    live_namespace: namespace,
    digest: digestOf(contentOf(attributes), live),
  };
}

/** Takes in what has changed in the fields that the block sets. */
function refreshed(stored: Attributes, live: LiveObject): Attributes {
  const content = contentOf(stored);
  if (digestOf(content, live) === stored.digest) return stored;
  const { name, namespace } = fieldsOf(stored.metadata);
  const metadata = { ...fieldsOf(writtenPart(content.metadata, live.metadata)), name, namespace };
  return recorded({ ...stored, metadata, spec: typed(writtenPart(content.spec, live.spec), stored.spec) }, live);
}

export function objectType(connect: Connect): ServedType {
  const apply = async (planned: Attributes, provider: Attributes): Promise<Attributes> => {
    const [object, cluster] = [objectOf(planned), await connect(provider.cluster)];
    const live = await cluster.apply(object, (existing) => {
      if (existing && existing.metadata.uid !== planned.uid)
        throw new Error(
          `${titleOf(existing)} already exists, and this block did not create it. Import it, or delete it`,
        );
      // The plan has promised the object's uid to its readers, so an update cannot make it anew.
      if (!existing && planned.uid !== NOT_YET_KNOWN)
        throw new Error(`${titleOf(object)} is not in the cluster. Apply with --refresh to create it again`);
    });
    return recorded(planned, live);
  };
  return {
    plan(prior, config) {
      if (isKnown([config.api_version, config.kind, config.metadata])) objectOf({ ...config, spec: null });
      const written = (one: Attributes): unknown => [one.api_version, one.kind, one.metadata, untyped(one.spec)];
      if (prior && isDeepStrictEqual(written(prior), written(config))) return { attributes: prior, replaces: [] };
      const { id = NOT_YET_KNOWN, uid = NOT_YET_KNOWN, live_namespace = NOT_YET_KNOWN } = prior ?? {};
      return {
        attributes: {
          ...config,
          id: config.id ?? id,
          uid,
          live_namespace: config.live_namespace ?? live_namespace,
          digest: NOT_YET_KNOWN,
        },
        replaces: prior ? replacing(prior, config) : [],
      };
    },
    create: apply,
    update: apply,
    delete: async (prior, { cluster }) => (await connect(cluster)).delete(objectOf(prior), String(prior.uid)),
    async read(stored, { cluster }) {
      const isImport = stored.uid === null;
      if (!isKnown(cluster) && !isImport) return stored;
      const live = await (await connect(cluster)).get(objectOf(stored));
      return live && (isImport || live.metadata.uid === stored.uid) ? refreshed(stored, live) : null;
    },
    import(id) {
      const [, version, kind, namespace = null, name] = /^(\S+) (\S+) (?:([^/]+)\/)?([^/]+)$/.exec(id) ?? [];
      if (!name)
        throw new Error("its block must be written by hand, and the id of its import is NAMESPACE/NAME or NAME");
      const metadata = { ...UNSET, name, namespace };
      return { id, api_version: version, kind, metadata, spec: null, uid: null, live_namespace: null, digest: null };
    },
  };
}
