// The key that a stack's secrets are encrypted with. It is the same whichever engine runs.
import { createHmac, randomBytes, scryptSync } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ubxHome } from "@ubx/ir/home";
import { EngineError, type Call, type PlanRequest } from "../engine.ts";
import type { Variables } from "../secrets/variables.ts";
import { writeWhole } from "./disk.ts";

export interface Passphrase {
  readonly text: string;
  /** A variable's name, or a file. */
  readonly source: string;
}

export const localKeyFile = (variables: Variables): string => path.join(ubxHome(variables), "keys", "local.key");
const readPassphrase = (file: string): Passphrase => ({ text: readFileSync(file, "utf8").trim(), source: file });

/** An empty `UBX_PASSPHRASE` is how CI spells a secret that is not set. Pulumi's users mean their empty one. */
export function givenPassphrase(variables: Variables): Passphrase | undefined {
  const { UBX_PASSPHRASE: own, PULUMI_CONFIG_PASSPHRASE: pulumis, PULUMI_CONFIG_PASSPHRASE_FILE: file } = variables;
  if (own) return { text: own, source: "UBX_PASSPHRASE" };
  if (pulumis !== undefined) return { text: pulumis, source: "PULUMI_CONFIG_PASSPHRASE" };
  return file ? readPassphrase(file) : undefined;
}

/** This machine's key for local state. It is made when first needed, unless state `isInUse` under one that is missing. */
export function localKey(
  isInUse: boolean,
  { variables, call }: { readonly variables: Variables; readonly call: Call },
): Passphrase {
  const file = localKeyFile(variables);
  if (existsSync(file)) return readPassphrase(file);
  if (isInUse)
    throw new EngineError(
      "the state's secrets are encrypted, and there is no key here",
      `set UBX_PASSPHRASE, or copy ${file} from the machine that deployed it`,
    );
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  if (writeWhole(file, `${randomBytes(32).toString("base64url")}\n`, { mode: 0o600, overwrite: false })) {
    const message = `the key for secrets in local state is new, and is in ${file}. Keep a copy: state cannot be read without it`;
    call.report({ kind: "diagnostic", severity: "info", message });
  }
  return readPassphrase(file);
}

/** A plan's `secretsSeal`. */
export function sealSecrets(
  passphrase: Passphrase | undefined,
  { sealSalt, secretInputs = {} }: PlanRequest,
): string | undefined {
  const inputs = Object.entries(secretInputs).sort(([a], [b]) => (a < b ? -1 : 1));
  if (sealSalt === undefined || !passphrase?.text || inputs.length === 0) return undefined;
  // Testing a guess at the passphrase against this is about as slow as testing it against state.
  const sealingKey = scryptSync(passphrase.text, sealSalt, 32, { N: 2 ** 17, maxmem: 256 * 1024 * 1024 });
  return createHmac("sha256", sealingKey).update(JSON.stringify(inputs)).digest("hex");
}
