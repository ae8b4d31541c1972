// What `ubx validate` and the editor run. It is the translation that a plan makes, so the two refuse the same things.
import type { EngineCheck, EngineRefusal } from "@ubx/plugin-sdk";
import { EngineError } from "@ubx/plugin-sdk/engine";
import { refusalsOf } from "./configuration/from-program.ts";
import { placeOf } from "./state/backend.ts";
import { chosenProvider, keyProviderAt } from "./state/secrets-providers.ts";

function refusalOf(setting: EngineRefusal["setting"], use: () => unknown): EngineRefusal[] {
  try {
    use();
    return [];
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    return [{ message: error.message, help: error.help, setting }];
  }
}

export const checkForOpenTofu: EngineCheck = (program, { directory: stackDir, secretsProvider }) => {
  const meta = { stackName: program.stack_name, env: program.env, backendUri: program.backend, stackDir };
  const provider = chosenProvider({ secretsProvider });
  return [
    ...refusalOf("backend", () => placeOf(meta, meta.stackName)),
    ...refusalOf("secrets_provider", () => provider !== undefined && keyProviderAt(provider)),
    ...refusalsOf(program, stackDir),
  ];
};
