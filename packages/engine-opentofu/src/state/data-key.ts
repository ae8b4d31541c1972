// Under a secrets provider, state is encrypted with a random key. The provider encrypts that key, and the result is stored
// in clear beside the state's ciphertext, in the same file. So each state, export and backup says what opens it.
//
// OpenTofu's `external` key provider is the only way to store such a record, and to see it in a bucket without a key.
import { EngineError } from "@ubx/plugin-sdk";
import type { Passphrase } from "@ubx/plugin-sdk/storage";
import * as z from "zod";

export const keyRecord = z.object({
  version: z.literal(1),
  /** The URL of the secrets provider. */
  provider: z.string(),
  wrapped: z.string(),
});
export type KeyRecord = z.infer<typeof keyRecord>;

/** A passphrase, or with a `record` a data key, whose `text` is 32 bytes in base64. */
export interface StateKey extends Passphrase {
  readonly record?: KeyRecord;
}

export function parseKeyRecord(found: unknown): KeyRecord {
  const { data } = keyRecord.safeParse(found);
  if (data) return data;
  throw new EngineError(
    "the record of the state's key is damaged, or was written by a newer ubx",
    "upgrade ubx, or restore a backup",
  );
}

const VARIABLE = "UBX_STATE_KEYS";

/** OpenTofu gives it the record of the state that it is about to read, if any. */
const SCRIPT = [
  'const fs = require("node:fs");',
  `const { write, read, reportTo } = JSON.parse(process.env.${VARIABLE});`,
  'console.log(JSON.stringify({ magic: "OpenTofu-External-Key-Provider", version: 1 }));',
  'const found = JSON.parse(fs.readFileSync(0, "utf8"))?.external_data;',
  "if (found && reportTo) fs.writeFileSync(reportTo, JSON.stringify(found));",
  "const opener = read.find(({ record }) => record.wrapped === found?.wrapped);",
  "const keys = { encryption_key: write.text, decryption_key: opener?.text };",
  "console.log(JSON.stringify({ keys, meta: { external_data: write.record } }));",
].join(" ");

export const KEY_COMMAND: readonly string[] = [process.execPath, "--eval", SCRIPT];

/** What `KEY_COMMAND` needs. It writes each record that it meets to the file `reportTo`. */
export function keyCommandVariables(
  write: Pick<StateKey, "text" | "record">,
  read: readonly StateKey[],
  reportTo: string | undefined,
): Record<string, string> {
  return { [VARIABLE]: JSON.stringify({ write, read, reportTo }) };
}
