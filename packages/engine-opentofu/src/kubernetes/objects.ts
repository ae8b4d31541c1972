// Kubernetes objects as data.
import { createHash } from "node:crypto";
import * as z from "zod";

/** Kubernetes has this rule for every name that is a part of a URL. */
const segment = z.string().regex(/^(?!\.\.?$)[^/%]+$/);
const metadata = z.looseObject({ name: segment, namespace: segment.or(z.literal("")).optional() });

export const kubernetesObject = z.looseObject({
  apiVersion: z.string().regex(/^([a-z\d][a-z\d.-]*\/)?[a-z\d]+$/),
  kind: z.string().min(1),
  metadata,
});
export type KubernetesObject = z.infer<typeof kubernetesObject>;

export const liveObject = kubernetesObject.extend({ metadata: metadata.extend({ uid: z.string() }) });
export type LiveObject = z.infer<typeof liveObject>;

export const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Empty for the core group. */
export const groupOf = (apiVersion: string): string => apiVersion.replace(/\/?[^/]*$/, "");

export const idOf = ({ metadata: { namespace, name } }: KubernetesObject): string =>
  namespace ? `${namespace}/${name}` : name;

/** As in `Deployment.apps shop/web`. */
export const titleOf = (object: KubernetesObject): string =>
  `${[object.kind, groupOf(object.apiVersion)].filter(Boolean).join(".")} ${idOf(object)}`;

/** A field that is null is not set. */
export function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, part]) => (part === null ? [] : [[key, withoutNulls(part)]])),
  );
}

/** Throws if it lacks what identifies an object. */
export function checkedObject(value: unknown, subject: string): KubernetesObject {
  const { data, error } = kubernetesObject.safeParse(withoutNulls(value));
  if (data) return data;
  const field = error.issues[0]?.path.join(".");
  throw new Error(field ? `${subject} needs a valid ${field}` : `${subject} is not a Kubernetes object`);
}

/** What `live` holds in the fields that `written` sets. The cluster and its controllers own the others. */
export function writtenPart(written: unknown, live: unknown): unknown {
  if (written === null || live === undefined) return null;
  if (Array.isArray(written) && Array.isArray(live)) return live.map((item, at) => writtenPart(written[at], item));
  if (!isRecord(written) || !isRecord(live)) return live;
  return Object.fromEntries(
    Object.keys(written)
      .sort()
      .map((key) => [key, writtenPart(written[key], Object.hasOwn(live, key) ? live[key] : undefined)]),
  );
}

/**
 * The cluster respells what it is given, as `0.5` becomes `500m`. So an object has drifted only if this differs from what
 * it was after the last apply.
 */
export const digestOf = (written: unknown, live: unknown): string =>
  createHash("sha256")
    .update(JSON.stringify(writtenPart(written, live)))
    .digest("hex");
