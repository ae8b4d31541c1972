// The types of the built-in provider, for the runs of `tofu` in one directory.
import type { Scrubber, Value } from "@ubx/plugin-sdk";
import { Files } from "@ubx/plugin-sdk/built-in";
import type { TofuPlan } from "../changes/tofu-plan.ts";
import { commandType, type RunStep } from "../commands/command-type.ts";
import { stepsOf } from "../commands/steps.ts";
import type { Configuration } from "../configuration/draft.ts";
import { kindsIn } from "../kubernetes/object-kind.ts";
import { kubernetesTypes } from "../kubernetes/types.ts";
import type { TofuRun } from "../run/session.ts";
import { filesOf, fileType } from "./file.ts";
import { readLocalSecret } from "./local-secret.ts";
import { COMMAND_TYPE, FILE_TYPE, LOCAL_SECRET_TYPE, PASSWORD_TYPE, VAULT_SECRET_TYPE } from "./names.ts";
import { passwordType } from "./password.ts";
import { schemasWith } from "./schema.ts";
import type { Served } from "./served-type.ts";
import { readVaultSecret } from "./vault-secret.ts";

interface BuiltInTypes extends Served {
  /** `secrets` are those that reach OpenTofu in variables. */
  willApply(plan: TofuPlan, secrets: readonly Value[]): void;
}

/** An apply reads no data source again. It takes over the scrubber of its plan, which leads it to what was read then. */
const vaultSecrets = new WeakMap<Scrubber, readonly string[]>();

export function builtInTypes(session: TofuRun, configuration: Configuration): BuiltInTypes {
  let run: RunStep = () => Promise.reject(new Error("no plan is being applied"));
  let files = new Files(session.meta.stackDir);
  const readSoFar = (): readonly string[] => vaultSecrets.get(session.scrubber) ?? [];
  const learn = (secret: string): void => {
    session.scrubber.learn(secret);
    vaultSecrets.set(session.scrubber, [...readSoFar(), secret]);
  };
  const kinds = kindsIn(configuration.catalog);
  return {
    schemas: schemasWith(kinds),
    resources: {
      ...kubernetesTypes(session, kinds),
      [COMMAND_TYPE]: commandType((step, attributes) => run(step, attributes)),
      [FILE_TYPE]: fileType(() => files),
      [PASSWORD_TYPE]: passwordType,
    },
    objects: configuration.catalog.objects,
    dataSources: {
      [VAULT_SECRET_TYPE]: (config) => readVaultSecret(config, session.variables, learn),
      [LOCAL_SECRET_TYPE]: async (config) => readLocalSecret(config, session, learn),
    },
    willApply(plan, secrets) {
      files = filesOf(plan, session.meta.stackDir);
      run = stepsOf(plan, () => [...secrets, ...readSoFar()], configuration, session);
    },
  };
}
