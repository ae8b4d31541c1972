// `secret("vault", ...)`. The engine reads it as a Pulumi program does, so it needs no provider and no child token.
import { readFile } from "node:fs/promises";
import { hasCode } from "@ubx/plugin-sdk/storage";
import { pickSecret, readVault } from "@ubx/stdlib/secrets";
import type { Variables } from "../state/backend.ts";
import type { Attributes } from "./values.ts";

function readIfPresent(file: string): Promise<string | undefined> {
  return readFile(file, "utf8").catch((error: unknown) => {
    if (!hasCode(error, "ENOENT")) throw error;
    return undefined;
  });
}

/** `onRead` is given the secret before OpenTofu is. */
export async function readVaultSecret(
  config: Attributes,
  variables: Variables,
  onRead: (secret: string) => void,
): Promise<Attributes> {
  const path = String(config.path);
  const failure = (problem: string): Error => new Error(`secret("vault", ${JSON.stringify(path)}) ${problem}`);
  const text = await readVault(path, { variables, readFile: readIfPresent }).catch((error: unknown) => {
    throw failure(`cannot be read: ${error instanceof Error ? error.message : String(error)}`);
  });
  const value = pickSecret(text, typeof config.field === "string" ? config.field : undefined, failure);
  if (value !== value.normalize("NFC")) throw failure("is not in Unicode's normal form C, so OpenTofu would change it");
  onRead(value);
  return { ...config, value };
}
