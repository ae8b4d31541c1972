// Has a secrets provider encrypt and decrypt a data key, as the one output of a state of its own.
// Only these runs of `tofu` reach the provider, so its settings affect nothing else, and no long apply outlives a token.
import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { EngineError, type Call } from "@ubx/plugin-sdk";
import * as z from "zod";
import type { Variables } from "../state/backend.ts";
import type { KeyRecord, StateKey } from "../state/data-key.ts";
import { parseRecord } from "../state/records.ts";
import { keyProviderAt, withoutQuery } from "../state/secrets-providers.ts";
import { HAS_AZURE_KEYS, SAYS } from "../versions.ts";
import { inScratchFolder } from "./scratch.ts";
import { findTofu, runTofu, tofuVariables } from "./tofu.ts";

export interface Surroundings {
  readonly variables: Variables;
  readonly call: Call;
}

const FILE = "terraform.tfstate";

const holder = z.object({ outputs: z.object({ key: z.object({ value: z.base64().length(44) }) }) });

/** OpenTofu's own words for the cause, without its frame and the names that ubx gave. */
function causeIn(said: string): string {
  const text = said.replace(/[│╷╵]/g, "").replace(/\s+/g, " ").trim();
  return SAYS.keyProviderFailed.exec(text)?.[1] ?? text;
}

async function underProvider(
  url: string,
  verb: "encrypt" | "decrypt",
  directory: string,
  { variables, call }: Surroundings,
  input?: string,
): Promise<string> {
  const provider = keyProviderAt(url);
  const TF_ENCRYPTION = JSON.stringify({
    key_provider: { [provider.type]: { ubx: provider.settings } },
    method: { aes_gcm: { ubx: { keys: `\${key_provider.${provider.type}.ubx}` } } },
    state: { method: "method.aes_gcm.ubx", enforced: true },
  });
  const all = { ...tofuVariables(variables), ...provider.variables(variables), TF_ENCRYPTION };
  const args = verb === "encrypt" ? ["state", "push", "-"] : ["state", "pull"];
  const { failed, stdout, stderr } = await runTofu(
    findTofu(variables),
    args,
    { directory, variables: all, input },
    call,
  );
  if (!failed) return stdout;
  if (SAYS.unknownKeyProvider.test(stderr))
    throw new EngineError(`this OpenTofu cannot use ${withoutQuery(url)}`, `install ${HAS_AZURE_KEYS} or later`);
  throw new EngineError(
    `the secrets provider ${withoutQuery(url)} cannot be used: ${causeIn(stderr)}`,
    "nothing was changed. See that the key exists, and that your credentials may both encrypt and decrypt with it",
  );
}

/** `url` is the way to the record's provider. */
export function unwrapKey(record: KeyRecord, url: string, surroundings: Surroundings): Promise<StateKey> {
  return inScratchFolder(async (directory) => {
    writeFileSync(path.join(directory, FILE), Buffer.from(record.wrapped, "base64url"));
    const state = await underProvider(url, "decrypt", directory, surroundings);
    return { text: parseRecord(holder, () => state).outputs.key.value, source: withoutQuery(url), record };
  });
}

/** It is read back before it is used, because credentials that may only encrypt would lock the state away. */
export async function newDataKey(url: string, surroundings: Surroundings): Promise<StateKey> {
  const key = { value: randomBytes(32).toString("base64"), type: "string" };
  const state = JSON.stringify({ version: 4, serial: 1, lineage: "key", outputs: { key }, resources: [] });
  const wrapped = await inScratchFolder(async (directory) => {
    await underProvider(url, "encrypt", directory, surroundings, state);
    return readFileSync(path.join(directory, FILE), "base64url");
  });
  return unwrapKey({ version: 1, provider: url, wrapped }, url, surroundings);
}
