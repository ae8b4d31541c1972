import { randomUUID } from "node:crypto";
import { checkCommand, NOT_IMPORTABLE, NOT_YET_KNOWN, replacingArguments } from "@ubx/plugin-sdk/commands";
import type { ServedType } from "../built-in/served-type.ts";
import type { Attributes } from "../built-in/values.ts";

/** Runs one step of a command, and gives its standard output. */
export type RunStep = (step: "create" | "destroy", attributes: Attributes) => Promise<string>;

export function commandType(run: RunStep): ServedType {
  return {
    plan(prior, config) {
      checkCommand(config);
      // A move is no change, so the address stays the one that it was created at.
      const { id = NOT_YET_KNOWN, stdout = NOT_YET_KNOWN, address = config.address } = prior ?? {};
      return {
        attributes: { ...config, id, stdout, address },
        replaces: prior ? replacingArguments(prior, config) : [],
      };
    },
    create: async (planned) => ({ ...planned, id: randomUUID(), stdout: await run("create", planned) }),
    update: (planned) => planned,
    delete: (prior) => run("destroy", prior),
    read: (stored) => stored,
    import() {
      throw new Error(NOT_IMPORTABLE);
    },
  };
}
