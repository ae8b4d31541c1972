// Kubernetes objects as data.
import * as z from "zod";
import { documentsIn } from "./yaml.ts";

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

export interface Annotated {
  readonly metadata: Readonly<Record<string, unknown>>;
}

export function annotationOf({ metadata }: Annotated, name: string): string | undefined {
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

/** A list stands for its items. */
export function objectsOf(value: unknown, subject: string): KubernetesObject[] {
  const isList = isRecord(value) && String(value.kind).endsWith("List");
  if (isList && Array.isArray(value.items)) return value.items.flatMap((item) => objectsOf(item, subject));
  return value === null ? [] : [checkedObject(value, subject)];
}

export const objectsIn = (text: string, name: string): KubernetesObject[] =>
  documentsIn(text, name).flatMap(({ value, place }) => objectsOf(value, `the object at ${place}`));
