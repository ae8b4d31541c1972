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

export const fieldsOf = (value: unknown): Readonly<Record<string, unknown>> => (isRecord(value) ? value : {});

export function annotationOf({ metadata }: KubernetesObject, name: string): string | undefined {
  const value = fieldsOf(metadata.annotations)[name];
  return typeof value === "string" ? value : undefined;
}

export const isSecret = ({ apiVersion, kind }: Readonly<Record<string, unknown>>): boolean =>
  apiVersion === "v1" && kind === "Secret";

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

/** The API takes a Secret's `stringData` and never gives it back, so it could be neither compared nor removed. */
export function withEncodedData(object: KubernetesObject): KubernetesObject {
  const { stringData, data, ...others } = object;
  if (!isSecret(object) || !isRecord(stringData)) return object;
  const encoded = Object.entries(stringData).map(([key, text]) => {
    if (typeof text !== "string") throw new Error(`${titleOf(object)} needs text for "${key}" in stringData`);
    return [key, Buffer.from(text).toString("base64")];
  });
  return { ...others, data: { ...fieldsOf(data), ...Object.fromEntries(encoded) } };
}

/**
 * What `live` holds in the fields that `written` sets. The cluster and its controllers own the others. Where the object
 * `isShared`, they also own the elements of a list whose names `written` lacks.
 */
export function writtenPart(written: unknown, live: unknown, isShared = false): unknown {
  if (written === null || live === undefined) return null;
  if (Array.isArray(written) && Array.isArray(live)) {
    const names = written.map((item) => fieldsOf(item).name);
    const isByName = isShared && names.every((name) => typeof name === "string");
    const own = isByName ? names.map((name) => live.find((item) => fieldsOf(item).name === name)) : live;
    return own.map((item, at) => writtenPart(written[at], item, isShared));
  }
  if (!isRecord(written) || !isRecord(live)) return live;
  return Object.fromEntries(
    Object.keys(written)
      .sort()
      .map((key) => [key, writtenPart(written[key], Object.hasOwn(live, key) ? live[key] : undefined, isShared)]),
  );
}

/**
 * The cluster respells what it is given, as `0.5` becomes `500m`. So an object has drifted only if this differs from what
 * it was after the last apply.
 */
export const digestOf = (written: unknown, live: unknown, isShared = false): string =>
  createHash("sha256")
    .update(JSON.stringify(writtenPart(written, live, isShared)))
    .digest("hex");
