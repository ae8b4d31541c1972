// Kubernetes' API, for objects of any kind. The client library's own calls would drop the fields that its models lack.
import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { KubeConfig } from "@kubernetes/client-node/dist/config.js";
import * as z from "zod";
import { groupOf, liveObject, titleOf, type KubernetesObject, type LiveObject } from "./objects.ts";
import { unmetIn } from "./readiness.ts";
import type { Wait } from "./wait-annotations.ts";

const SECOND = 1000;
const REPLY_LIMIT = 60 * SECOND;
/** A kind is served a moment after its CRD is created. */
const KIND_LIMIT = 15 * SECOND;
const DELETION_LIMIT = 600 * SECOND;

const kinds = z.object({
  resources: z.array(z.object({ name: z.string(), kind: z.string(), namespaced: z.boolean() })),
});
type Kind = z.infer<typeof kinds>["resources"][number];

const versions = z.object({ versions: z.array(z.object({ groupVersion: z.string() })) });

const rootOf = (apiVersion: string): string => `/${groupOf(apiVersion) ? "apis" : "api"}/${apiVersion}`;

function reasonIn(body: string): string {
  try {
    return z.object({ message: z.string() }).parse(JSON.parse(body)).message;
  } catch {
    return body.slice(0, 200).trim();
  }
}

/** Who owns the fields that are applied. With `force` it takes them from any other. */
export interface Manager {
  readonly name: string;
  readonly force: boolean;
}

const OWNER: Manager = { name: "ubx", force: true };

export class Cluster {
  readonly #config: KubeConfig;
  readonly #interrupt: AbortSignal;
  readonly #kinds = new Map<string, Kind>();

  /** `interrupt` ends a wait, and lets a request finish. */
  constructor(config: KubeConfig, interrupt: AbortSignal) {
    this.#config = config;
    this.#interrupt = interrupt;
  }

  /** Undefined if there is nothing to get or to delete. */
  async #send(method: "GET" | "PATCH" | "DELETE", path: string, body?: object): Promise<unknown> {
    const server = this.#config.getCurrentCluster()?.server.replace(/\/$/, "") ?? "";
    const payload = body ? JSON.stringify(body) : "";
    const headers = {
      accept: "application/json",
      "content-type": method === "PATCH" ? "application/apply-patch+yaml" : "application/json",
      "content-length": Buffer.byteLength(payload),
    };
    const options: https.RequestOptions = { method, headers };
    await this.#config.applyToHTTPSOptions(options);
    const { request } = server.startsWith("http:") ? http : https;
    const sent = request(server + path, { ...options, signal: AbortSignal.timeout(REPLY_LIMIT) }).end(payload);
    const [response] = await once(sent, "response").catch((error: Error) => {
      throw new Error(`the cluster at ${server} cannot be reached: ${error.message}`);
    });
    const reply = await text(response);
    if (response.statusCode === 404 && method !== "PATCH") return undefined;
    if (response.statusCode >= 300) throw new Error(`the cluster answered ${response.statusCode}: ${reasonIn(reply)}`);
    return JSON.parse(reply);
  }

  async #until<Found>(limit: number, find: () => Promise<Found | undefined>, failure: () => string): Promise<Found> {
    const deadline = Date.now() + limit;
    for (let pause = 50; ; pause = Math.min(pause * 2, 2 * SECOND)) {
      const found = await find();
      if (found !== undefined) return found;
      if (Date.now() > deadline || this.#interrupt.aborted) throw new Error(failure());
      await sleep(pause);
    }
  }

  /** Undefined if the cluster does not serve the kind. */
  async #pathOf({ apiVersion, kind, metadata }: KubernetesObject): Promise<string | undefined> {
    const [root, key] = [rootOf(apiVersion), `${apiVersion} ${kind}`];
    const served =
      this.#kinds.get(key) ??
      kinds
        .optional()
        .parse(await this.#send("GET", root))
        ?.resources.find((one) => one.kind === kind && !one.name.includes("/"));
    if (!served) return undefined;
    this.#kinds.set(key, served);
    const scope = served.namespaced ? `/namespaces/${encodeURIComponent(metadata.namespace || "default")}` : "";
    return `${root}${scope}/${served.name}/${encodeURIComponent(metadata.name)}`;
  }

  /** An object outlives the version of its API that it was made with. */
  async #anyPathOf(object: KubernetesObject): Promise<string | undefined> {
    const [own, group] = [await this.#pathOf(object), groupOf(object.apiVersion)];
    if (own !== undefined || !group) return own;
    for (const { groupVersion } of versions.optional().parse(await this.#send("GET", `/apis/${group}`))?.versions ??
      []) {
      const path = await this.#pathOf({ ...object, apiVersion: groupVersion });
      if (path !== undefined) return path;
    }
    return undefined;
  }

  async #get(path: string | undefined): Promise<LiveObject | undefined> {
    return path === undefined ? undefined : liveObject.optional().parse(await this.#send("GET", path));
  }

  async get(object: KubernetesObject): Promise<LiveObject | undefined> {
    return this.#get(await this.#anyPathOf(object));
  }

  /** By server-side apply. `vet` is shown the object if it is already there, and throws in order to leave it alone. */
  async apply(
    object: KubernetesObject,
    vet: (existing: LiveObject | undefined) => void,
    manager = OWNER,
  ): Promise<LiveObject> {
    const path = await this.#until(
      KIND_LIMIT,
      () => this.#pathOf(object),
      () =>
        `the cluster has no kind ${object.kind} in ${object.apiVersion}. If this stack installs its CRD, name that block in depends_on`,
    );
    vet(await this.#get(path));
    return this.#patch(path, object, manager);
  }

  async #patch(path: string, object: KubernetesObject, { name, force }: Manager): Promise<LiveObject> {
    const query = new URLSearchParams({ fieldManager: name, force: String(force) });
    return liveObject.parse(await this.#send("PATCH", `${path}?${query}`, object));
  }

  /** Gives up the fields that `manager` has applied. The cluster removes those that nobody else owns. */
  async release(object: KubernetesObject, uid: string, manager: string): Promise<void> {
    const path = await this.#anyPathOf(object);
    const live = await this.#get(path);
    if (path === undefined || live?.metadata.uid !== uid) return;
    const { apiVersion, kind, metadata } = live;
    const bare = { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace, uid } };
    await this.#patch(path, bare, { name: manager, force: false });
  }

  /** Gives the object as it is once the wait is over. */
  async ready(applied: LiveObject, wait: Wait | undefined, limit?: number): Promise<LiveObject> {
    let live = applied;
    if (!wait || unmetIn(live, wait) === undefined) return live;
    const find = async (): Promise<LiveObject | undefined> => {
      const found = await this.get(applied);
      if (found?.metadata.uid !== applied.metadata.uid)
        throw new Error(`${titleOf(applied)} was deleted during the wait`);
      live = found;
      return unmetIn(live, wait) === undefined ? live : undefined;
    };
    return this.#until(
      limit ?? wait.seconds * SECOND,
      find,
      () => `${titleOf(live)} is applied, but has not reached ${unmetIn(live, wait)}`,
    );
  }

  /** Waits until it is gone. Another object that has taken its name stays. */
  async delete(object: KubernetesObject, uid: string, limit = DELETION_LIMIT): Promise<void> {
    const path = await this.#anyPathOf(object);
    const isGone = async (): Promise<true | undefined> => (await this.#get(path))?.metadata.uid !== uid || undefined;
    if (path === undefined || (await isGone())) return;
    await this.#send("DELETE", path, { propagationPolicy: "Background", preconditions: { uid } });
    await this.#until(limit, isGone, () => `${titleOf(object)} is still being deleted. Check its finalizers`);
  }
}

/** Gives the cluster of a provider's settings. */
export type Connect = (settings: unknown) => Promise<Cluster>;
