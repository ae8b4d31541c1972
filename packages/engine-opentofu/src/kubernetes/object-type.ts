// One Kubernetes object as a resource: a custom resource, which is also what a `sync` block becomes, another kind, or a patch.
import { randomBytes } from "node:crypto";
import type { AttributePath } from "@ubx/plugin-sdk";
import { NOT_YET_KNOWN } from "@ubx/plugin-sdk/commands";
import { isKnown } from "../built-in/dynamic.ts";
import { PartlyApplied, type ServedType } from "../built-in/served-type.ts";
import type { Attributes } from "../built-in/values.ts";
import { attributeOf } from "./bindings.ts";
import type { Connect, Manager } from "./cluster.ts";
import type { ObjectKind } from "./object-kind.ts";
import { annotationOf, fieldsOf, groupOf, titleOf, type KubernetesObject, type LiveObject } from "./objects.ts";
import { timeoutOf } from "./timeouts.ts";
import { waitOf } from "./wait-annotations.ts";

const UNSET = {
  name: null,
  namespace: null,
  labels: null,
  annotations: null,
  finalizers: null,
  owner_references: null,
};

const FIELD_MANAGER = "pulumi.com/patchFieldManager";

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

/** Each patch has a field manager of its own. Otherwise one would remove the fields of another. */
function managerOf(patch: KubernetesObject, { manager }: Attributes): Manager {
  const own = typeof manager === "string" ? manager : `ubx-${randomBytes(4).toString("hex")}`;
  return {
    name: annotationOf(patch, FIELD_MANAGER) ?? own,
    force: annotationOf(patch, "pulumi.com/patchForce") === "true",
  };
}

export function objectType(connect: Connect, kind: ObjectKind): ServedType {
  const identityOf = ({ api_version, kind: name, metadata }: Attributes): KubernetesObject =>
    kind.objectOf({ api_version, kind: name, metadata });

  async function apply(planned: Attributes, provider: Attributes, prior?: Attributes): Promise<Attributes> {
    const [object, cluster] = [kind.objectOf(planned), await connect(provider.cluster)];
    const manager = kind.isPatch ? managerOf(object, prior ?? {}) : undefined;
    const vet = (existing: LiveObject | undefined): void => {
      // The plan has promised the object's uid to its readers, so an update cannot make it anew.
      if (prior && (!existing || (kind.isPatch && existing.metadata.uid !== prior.uid)))
        throw new Error(`${titleOf(object)} is not in the cluster. Apply with --refresh to create it again`);
      if (existing && !kind.isPatch && existing.metadata.uid !== prior?.uid)
        throw new Error(
          `${titleOf(existing)} already exists, and this block did not create it. Import it, or delete it`,
        );
    };
    const wait = waitOf(object);
    const applied = await cluster.apply(object, vet, manager);
    if (manager && prior && prior.manager !== manager.name)
      await cluster.release(object, applied.metadata.uid, String(prior.manager));
    const attributes = { ...planned, manager: manager?.name ?? null };
    const live = await cluster
      .ready(applied, wait, timeoutOf(planned, prior ? "update" : "create"))
      .catch((error: unknown) => {
        throw new PartlyApplied(error, { ...kind.recorded(attributes, applied), unfinished: true });
      });
    return kind.recorded(attributes, live);
  }

  return {
    plan(prior, config) {
      if (isKnown([config.api_version, config.kind, config.metadata])) waitOf(identityOf(config));
      if (prior?.observed != null && !prior.unfinished && kind.isSame(prior, config))
        return { attributes: prior, replaces: [] };
      const { id = NOT_YET_KNOWN, uid = NOT_YET_KNOWN, live_namespace = NOT_YET_KNOWN } = prior ?? {};
      return {
        attributes: {
          ...config,
          id: config.id ?? id,
          uid,
          live_namespace: config.live_namespace ?? live_namespace,
          live: kind.live(config),
          manager: kind.isPatch ? NOT_YET_KNOWN : null,
          observed: NOT_YET_KNOWN,
          unfinished: null,
          digest: NOT_YET_KNOWN,
        },
        replaces: prior ? replacing(prior, config) : [],
      };
    },
    create: apply,
    update: apply,
    async delete(prior, settings) {
      const [cluster, object, uid] = [await connect(settings.cluster), identityOf(prior), String(prior.uid)];
      await (kind.isPatch
        ? cluster.release(object, uid, String(prior.manager))
        : cluster.delete(object, uid, timeoutOf(prior, "delete")));
    },
    async read(stored, { cluster }) {
      const isImport = stored.uid === null;
      if (!isKnown(cluster) && !isImport) return stored;
      const live = await (await connect(cluster)).get(identityOf(stored));
      if (live && isImport) return kind.imported(stored, live, JSON.parse(String(stored.digest)) as AttributePath[]);
      return live && live.metadata.uid === stored.uid ? kind.refreshed(stored, live) : null;
    },
    import(id) {
      if (kind.isPatch) throw new Error("a patch changes an object that exists, and needs no import");
      const [, version, kindName, ignored = "", namespace = null, name] =
        /^(\S+) (\S+) (%5B\S+) (?:([^/]+)\/)?([^/]+)$/.exec(id) ?? [];
      if (!name)
        throw new Error("its block must be written by hand, and the id of its import is NAMESPACE/NAME or NAME");
      // Until the object is read, `digest` holds the paths that it ignores.
      const computed = {
        uid: null,
        live_namespace: null,
        digest: decodeURIComponent(ignored),
        live: null,
        observed: null,
        manager: null,
      };
      const content = Object.fromEntries(kind.content.map((field) => [attributeOf(field), null]));
      return {
        id,
        api_version: version,
        kind: kindName,
        metadata: { ...UNSET, name, namespace },
        ...content,
        timeouts: null,
        unfinished: null,
        ...computed,
      };
    },
  };
}
