import { createPulumiEngine } from "@ubx/engine-pulumi";
import type { Engine } from "@ubx/plugin-sdk/engine";
import type { Variables } from "../context.ts";

/** The same engine serves in process and as ubx-plugin-pulumi, which starts without the compiler. */
export function pulumiEngine(variables: Variables): Engine {
  return createPulumiEngine({
    variables,
    schemas: async (directory) => (await import("@ubx/compiler")).loadSchemas({ directory, variables }).schemas,
  });
}
