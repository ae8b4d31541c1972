import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { EngineError, type StackMeta } from "@ubx/plugin-sdk/engine";
import { writeWhole } from "../disk.ts";
import { ubxHome, type Surroundings, type Variables } from "../run/surroundings.ts";
import type { Backend } from "./backend.ts";
import { resourcesOf, type Deployment } from "./deployment.ts";

/** The keys of `Pulumi.<env>.yaml` that say how secrets are encrypted. None of them is a secret. */
export interface KeySettings {
  readonly encryptionsalt?: string;
  readonly secretsprovider?: string;
  readonly encryptedkey?: string;
}

export interface Key {
  readonly settings: KeySettings;
  readonly passphrase?: Passphrase;
}

interface Passphrase {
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

/** A fresh `.ubx/` would make a new salt, which fits no key, so the salt always comes from state. */
export function keySettingsOf(state: Deployment | undefined): KeySettings {
  const provider = resourcesOf(state).length > 0 ? state?.secrets_providers : undefined;
  if (provider?.type === "cloud")
    return { secretsprovider: provider.state?.url, encryptedkey: provider.state?.encryptedkey };
  return provider?.type === "passphrase" ? { encryptionsalt: provider.state?.salt } : {};
}

function localKey(isInUse: boolean, { variables, call }: Surroundings): Passphrase {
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

export function keyFor(
  meta: StackMeta,
  backend: Backend,
  state: Deployment | undefined,
  surroundings: Surroundings,
): Key {
  const stored = keySettingsOf(state);
  const given = givenPassphrase(surroundings.variables);
  const chosen = meta.secretsProvider ?? stored.secretsprovider;
  if (chosen === "default" && backend.kind === "service") return { settings: stored, passphrase: given };

  if (chosen !== undefined && chosen !== "passphrase" && chosen !== "default") {
    // When the provider is new, Pulumi reads state with the old key and writes it with the new.
    const needsOldKey = stored.encryptionsalt !== undefined && backend.kind === "folder";
    return {
      settings: chosen === stored.secretsprovider ? stored : { secretsprovider: chosen },
      passphrase: given ?? (needsOldKey ? localKey(true, surroundings) : undefined),
    };
  }
  if (!given && backend.kind !== "folder")
    throw new EngineError(
      `the backend ${meta.backendUri} is shared, and no key for its secrets is set`,
      "set UBX_PASSPHRASE, or secrets_provider in ubx.yaml",
    );
  return {
    settings: { encryptionsalt: stored.encryptionsalt },
    passphrase: given ?? localKey(stored.encryptionsalt !== undefined, surroundings),
  };
}
