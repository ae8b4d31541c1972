import { EngineError, type StackMeta } from "@ubx/plugin-sdk/engine";
import { givenPassphrase, localKey, type Passphrase } from "@ubx/plugin-sdk/storage";
import type { Surroundings } from "../run/surroundings.ts";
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

/** A fresh `.ubx/` would make a new salt, which fits no key, so the salt always comes from state. */
export function keySettingsOf(state: Deployment | undefined): KeySettings {
  const provider = resourcesOf(state).length > 0 ? state?.secrets_providers : undefined;
  if (provider?.type === "cloud")
    return { secretsprovider: provider.state?.url, encryptedkey: provider.state?.encryptedkey };
  return provider?.type === "passphrase" ? { encryptionsalt: provider.state?.salt } : {};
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
