import { isDeepStrictEqual } from "node:util";
import type { AttributeChange } from "@ubx/plugin-sdk/engine";
import type { StepLog } from "../changes/step-log.ts";
import { isRecord, revealed, secret, type Properties } from "../properties.ts";
import type { PulumiRun } from "../run/session.ts";
import { outputsOf, type Deployment } from "../state/deployment.ts";

/** The session must have its key. */
export async function decryptedOutputs(session: PulumiRun): Promise<Properties> {
  const decrypted: unknown = JSON.parse(await session.pulumi("stack", "output", "--json", "--show-secrets"));
  return isRecord(decrypted) ? decrypted : {};
}

/** The outputs in state, as the wire has them. The session must have its key. */
export async function wireOutputs(session: PulumiRun, stored: Deployment | undefined): Promise<Properties> {
  const decrypted = outputsOf(stored).some((output) => output.secret) ? await decryptedOutputs(session) : {};
  return Object.fromEntries(
    outputsOf(stored, decrypted).map((output) => [output.name, output.secret ? secret(output.value) : output.value]),
  );
}

/** As state keeps a value: it has no attribute that is null. */
function asStored(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asStored);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, part]) => (part === null ? [] : [[key, asStored(part)]])),
  );
}

/** The outputs that stay secret and get another value, which a preview's events do not tell. */
export async function changedSecretOutputs(
  session: PulumiRun,
  stored: Deployment | undefined,
  { outputChanges, programOutputs }: StepLog,
): Promise<AttributeChange[]> {
  const inDoubt = outputsOf(stored).filter(
    ({ name, secret: isSecret }) =>
      isSecret && Object.hasOwn(programOutputs, name) && outputChanges.every(({ path }) => path !== name),
  );
  if (inDoubt.length === 0) return [];
  const before = await decryptedOutputs(session);
  return inDoubt
    .filter(({ name }) => !isDeepStrictEqual(asStored(before[name]), asStored(revealed(programOutputs[name]))))
    .map(({ name }) => ({ path: name, old: { kind: "secret" }, new: { kind: "secret" } }));
}
