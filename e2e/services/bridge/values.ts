// Carries values between Pulumi's spelling and Terraform's.
import { isDeepStrictEqual } from "node:util";
import { ExtData } from "@msgpack/msgpack";
import {
  isRecord,
  isSecret,
  secret,
  UNKNOWN,
  type Properties,
} from "../../../packages/engine-pulumi/src/properties.ts";
import type { ObjectShape, Shape } from "./schema.ts";

const TERRAFORM_UNKNOWN = new ExtData(0, new Uint8Array(1));
const JAVASCRIPT_TYPES = { string: "string", number: "number", bool: "boolean" };

export const isUnknown = (value: unknown): boolean => value instanceof ExtData;

export function mapValues(record: Properties, change: (value: unknown, key: string) => unknown): Properties {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

/** A `config` is what the program sent, so it may not hold what only the provider sets. A `state` may. */
type Role = "config" | "state";

function objectToTerraform({ fields }: ObjectShape, value: Properties, role: Role, path: string): Properties {
  const within = (key: string): string => (path === "" ? key : `${path}.${key}`);
  for (const key of Object.keys(value)) {
    const field = fields.find(({ pulumi }) => pulumi === key);
    if (!field) throw new Error(`the provider's schema has no property ${within(key)}`);
    if (role === "config" && !field.settable) throw new Error(`${within(key)} is an output, and cannot be set`);
  }
  return Object.fromEntries(
    fields.map(({ terraform, pulumi, shape, isRepeatedBlock }) => [
      terraform,
      toTerraform(shape, value[pulumi], role, within(pulumi)) ?? (isRepeatedBlock ? [] : null),
    ]),
  );
}

/** It drops and converts nothing: a property that the schema lacks, or a value of another shape, is refused. */
export function toTerraform(shape: Shape, value: unknown, role: Role, path = ""): unknown {
  if (value === undefined || value === null) return null;
  if (value === UNKNOWN) return TERRAFORM_UNKNOWN;
  switch (shape.kind) {
    case "single":
      return [toTerraform(shape.element, value, role, path)];
    case "list":
    case "set":
      if (!Array.isArray(value)) break;
      return value.map((element, index) => toTerraform(shape.element, element, role, `${path}[${index}]`));
    case "map":
      if (!isRecord(value)) break;
      return mapValues(value, (element, key) => toTerraform(shape.element, element, role, `${path}.${key}`));
    case "object":
      if (!isRecord(value)) break;
      return objectToTerraform(shape, value, role, path);
    case "dynamic":
      throw new Error(`${path} may have any type, which the bridge does not carry`);
    default:
      if (typeof value === JAVASCRIPT_TYPES[shape.kind]) return value;
  }
  throw new Error(`the provider's schema wants a ${shape.kind} for ${path}`);
}

/** A null field is left out, and a sensitive one is marked as a secret. */
export function objectToPulumi({ fields }: ObjectShape, value: unknown): Properties {
  const entries = fields.flatMap(({ terraform, pulumi, shape, sensitive }) => {
    const part = toPulumi(shape, isRecord(value) ? value[terraform] : null);
    return part === null ? [] : [[pulumi, sensitive && part !== UNKNOWN ? secret(part) : part]];
  });
  return Object.fromEntries(entries);
}

function toPulumi(shape: Shape, value: unknown): unknown {
  if (value === undefined || value === null) return null;
  if (isUnknown(value)) return UNKNOWN;
  if (shape.kind === "object") return objectToPulumi(shape, value);
  if (!("element" in shape)) return value;
  if (isRecord(value)) return mapValues(value, (element) => toPulumi(shape.element, element));
  const elements = [value].flat().map((element) => toPulumi(shape.element, element));
  return shape.kind === "single" ? (elements[0] ?? null) : elements;
}

/** As in Pulumi's providers, the inputs of an import are the outputs that can be set, without the optional ones that are empty. */
export function inputsAmong(shape: Shape, value: unknown): unknown {
  if (shape.kind === "single") return inputsAmong(shape.element, value);
  if (Array.isArray(value) && "element" in shape) return value.map((element) => inputsAmong(shape.element, element));
  if (shape.kind !== "object" || !isRecord(value) || isSecret(value)) return value;
  const fields = shape.fields.filter(({ pulumi, settable }) => settable && pulumi !== "id" && pulumi in value);
  const inputs = fields.map(({ pulumi, shape: inner }) => [pulumi, inputsAmong(inner, value[pulumi])] as const);
  return Object.fromEntries(
    inputs.filter(([, input]) => !["", false, [], {}].some((empty) => isDeepStrictEqual(input, empty))),
  );
}
