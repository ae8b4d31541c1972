// What the rest of the engine needs in order to run `tofu` on a configuration that uses the built-in provider.
import { isMap, type Value } from "@ubx/plugin-sdk";
import type { TofuPlan } from "../changes/tofu-plan.ts";
import { isSecret, type Configuration } from "../configuration/draft.ts";
import type { TofuRun } from "../run/session.ts";
import type { Variables } from "../state/backend.ts";
import { BUILT_IN_PROVIDER } from "../built-in/names.ts";

export interface Commands {
  /** For every run of `tofu` in the configuration's directory. */
  readonly variables: Variables;
  /** No program can run before this is called. `resolved` has the values of the configuration's variables. */
  willApply(plan: TofuPlan, resolved: Variables): void;
}

const NONE: Commands = { variables: {}, willApply: () => undefined };

/** A configuration also names the providers of what is only in state. */
function usesProvider({ blocks }: Configuration): boolean {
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
  if (!usesProvider(configuration)) return work(NONE);
  const [{ servingProvider }, { builtInTypes }] = await Promise.all([
    import("../built-in/serve.ts"),
    import("../built-in/types.ts"),
  ]);
  const types = builtInTypes(session, configuration);
  const willApply: Commands["willApply"] = (plan, resolved) =>
    types.willApply(plan, secretVariables(configuration, resolved));
  return servingProvider(types, session.variables, (variables) => work({ variables, willApply }));
}
