// What the rest of the engine needs in order to run `tofu` on a configuration that has commands.
import { isMap, type Value } from "@ubx/plugin-sdk";
import type { TofuPlan } from "../changes/tofu-plan.ts";
import { isSecret, type Configuration } from "../configuration/draft.ts";
import type { TofuRun } from "../run/session.ts";
import type { Variables } from "../state/backend.ts";
import { BUILT_IN_PROVIDER } from "./names.ts";
import type { RunStep } from "./provider.ts";
import { stepsOf } from "./steps.ts";

export interface Commands {
  /** For every run of `tofu` in the configuration's directory. */
  readonly variables: Variables;
  /** No program can run before this is called. `resolved` has the values of the configuration's variables. */
  willApply(plan: TofuPlan, resolved: Variables): void;
}

const NONE: Commands = { variables: {}, willApply: () => undefined };

/** A configuration also names the providers of what is only in state. */
function hasCommands({ blocks }: Configuration): boolean {
  const providers = blocks.terraform.required_providers ?? null;
  return isMap(providers) && Object.hasOwn(providers, BUILT_IN_PROVIDER.name);
}

function secretVariables({ variables }: Configuration, resolved: Variables): Value[] {
  return [...variables]
    .filter(([, variable]) => isSecret(variable))
    .map(([name]) => JSON.parse(resolved[`TF_VAR_${name}`] ?? "null") as Value);
}

export async function withCommands<Result>(
  session: TofuRun,
  configuration: Configuration,
  work: (commands: Commands) => Promise<Result>,
): Promise<Result> {
  if (!hasCommands(configuration)) return work(NONE);
  const { servingProvider } = await import("./serve.ts");
  let run: RunStep = () => Promise.reject(new Error("no plan is being applied"));
  const willApply: Commands["willApply"] = (plan, resolved) => {
    run = stepsOf(plan, secretVariables(configuration, resolved), configuration.catalog, session);
  };
  return servingProvider(
    (step, attributes) => run(step, attributes),
    session.variables,
    (variables) => work({ variables, willApply }),
  );
}
