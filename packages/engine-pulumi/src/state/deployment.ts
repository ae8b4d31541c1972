// Pulumi's state, as far as ubx looks into it. What is not named here passes through untouched.
import { createHash } from "node:crypto";
import type { Value } from "@ubx/ir";
import { EngineError, type StackOutput } from "@ubx/plugin-sdk/engine";
import * as z from "zod";
import { holds, isRecord, isSecret, type Properties } from "../properties.ts";

const properties = z.custom<Properties>(isRecord).nullish();
const urns = z.array(z.string()).nullish();

const resource = z.looseObject({
  urn: z.string(),
  type: z.string(),
  custom: z.boolean(),
  id: z.string().optional(),
  inputs: properties,
  outputs: properties,
  parent: z.string().optional(),
  protect: z.boolean().optional(),
  external: z.boolean().optional(),
  /** A replacement has taken its place, and it waits to be deleted. */
  delete: z.boolean().optional(),
  pendingReplacement: z.boolean().optional(),
  retainOnDelete: z.boolean().optional(),
  dependencies: urns,
  propertyDependencies: z.record(z.string(), urns).nullish(),
  deletedWith: z.string().optional(),
  /** The provider's URN, `::` and its id. */
  provider: z.string().optional(),
  sourcePosition: z.string().optional(),
});

const deployment = z.looseObject({
  secrets_providers: z
    .looseObject({
      type: z.string(),
      state: z.looseObject({ salt: z.string(), url: z.string(), encryptedkey: z.string() }).partial().nullish(),
    })
    .nullish(),
  resources: z.array(resource).nullish(),
  pending_operations: z.array(z.looseObject({ resource, type: z.string() })).nullish(),
});

export type StateResource = z.infer<typeof resource>;
export type Deployment = z.infer<typeof deployment>;

export const ROOT_TYPE = "pulumi:pulumi:Stack";
export const REFERENCE_TYPE = "pulumi:pulumi:StackReference";
/** The generated program registers it in place of a reference, when it gets the outputs as configuration. */
export const GIVEN_OUTPUTS_TYPE = "pulumi:ubx:StackOutputs";

function parsed<Shape>(shape: z.ZodType<Shape>, text: string): Shape | undefined {
  try {
    return shape.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Pulumi writes these keys in either case. One that is unknown is refused, so that no state is ever taken for empty. */
const checkpoint = z.preprocess(
  (value) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).map(([key, part]) => [key.toLowerCase(), part])) : value,
  z.strictObject({ stack: z.string(), config: z.unknown().optional(), latest: deployment.nullish() }),
);

/** Nothing if it is not in the form that ubx knows. */
export function parseCheckpoint(text: string): Deployment | undefined {
  const file = parsed(z.object({ checkpoint }), text);
  return file && (file.checkpoint.latest ?? {});
}

export function parseExport(text: string): Deployment {
  const exported = parsed(z.object({ version: z.number(), deployment: deployment.nullable() }), text);
  if (!exported) throw new EngineError("this is not a state that `ubx state export` wrote");
  return exported.deployment ?? {};
}

export function formatExport(state: Deployment): string {
  return `${JSON.stringify({ version: 3, deployment: state }, null, 2)}\n`;
}

export function resourcesOf(state: Deployment | undefined): readonly StateResource[] {
  return state?.resources ?? [];
}

/** Secrets go in as ciphertext, so it tells nothing about them. */
export function fingerprint(state: Deployment | undefined): string {
  return createHash("sha256")
    .update(JSON.stringify([resourcesOf(state), state?.pending_operations ?? []]))
    .digest("hex");
}

/** `decrypted` holds the values of the secret ones, if they were asked for. */
export function outputsOf(state: Deployment | undefined, decrypted?: Properties): StackOutput[] {
  const outputs = resourcesOf(state).find(({ type }) => type === ROOT_TYPE)?.outputs ?? {};
  return Object.entries(outputs).map(([name, stored]) => {
    const secret = holds(stored, isSecret);
    // State is JSON, and so is what Pulumi decrypts.
    return { name, secret, value: (secret ? decrypted?.[name] : stored) as Value | undefined };
  });
}
