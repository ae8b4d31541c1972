// What `ubx validate` and the editor run. It is the translation that a plan makes, so the two refuse the same things.
import { evaluate, type EngineCheck, type EngineRefusal, type Program, type StackMeta } from "@ubx/plugin-sdk";
import { EngineError } from "@ubx/plugin-sdk/engine";
import { refusalsOf } from "./configuration/from-program.ts";
import { placeOf } from "./state/backend.ts";
import { chosenProvider, keyProviderAt } from "./state/secrets-providers.ts";

function refusalOf(where: Pick<EngineRefusal, "setting" | "expr">, use: () => unknown): EngineRefusal[] {
  try {
    use();
    return [];
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    return [{ message: error.message, help: error.help, ...where }];
  }
}

function remoteRefusals(program: Program, meta: StackMeta): EngineRefusal[] {
  const backends = program.cross_stacks.flatMap(({ backend }) => backend ?? []);
  const evaluation = backends.length > 0 ? evaluate(program) : undefined;
  return backends.flatMap((expr) => {
    const backendUri = evaluation?.valueOf(expr);
    return typeof backendUri === "string"
      ? refusalOf({ expr }, () => placeOf({ ...meta, backendUri }, meta.stackName))
      : [];
  });
}

export const checkForOpenTofu: EngineCheck = (program, { directory: stackDir, secretsProvider }) => {
  const meta = { stackName: program.stack_name, env: program.env, backendUri: program.backend, stackDir };
  const provider = chosenProvider({ secretsProvider });
  return [
    ...refusalOf({ setting: "backend" }, () => placeOf(meta, meta.stackName)),
    ...refusalOf({ setting: "secrets_provider" }, () => provider !== undefined && keyProviderAt(provider)),
    ...remoteRefusals(program, meta),
    ...refusalsOf(program, stackDir),
  ];
};
