import { loadSchemas, type StackSettings } from "@ubx/compiler";
import type { Engine } from "@ubx/plugin-sdk/engine";
import type { SchemaSource } from "@ubx/ir";
import type { Context } from "../context.ts";
import { UserError } from "../exit.ts";

/** The one place that turns an engine's name into an engine. The engine lives for as long as `work` does. */
export async function withEngine<Result>(
  settings: StackSettings,
  context: Pick<Context, "env">,
  work: (engine: Engine) => Promise<Result>,
): Promise<Result> {
  if (settings.engine !== "pulumi")
    throw new UserError(`there is no engine called "${settings.engine}"`, "the engines are: pulumi");
  const { createPulumiEngine } = await import("@ubx/engine-pulumi");
  let registry: SchemaSource | undefined;
  return work(
    createPulumiEngine({
      variables: context.env,
      schemas: () => (registry ??= loadSchemas({ directory: settings.directory, variables: context.env }).schemas),
    }),
  );
}
