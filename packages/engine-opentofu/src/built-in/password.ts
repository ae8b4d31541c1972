import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import {
  checkPasswordLength,
  PASSWORD_ARGUMENTS,
  PASSWORD_NOT_IMPORTABLE,
  randomPassword,
} from "@ubx/plugin-sdk/built-in";
import { NOT_YET_KNOWN } from "@ubx/plugin-sdk/commands";
import type { ServedType } from "./served-type.ts";
import type { Attributes } from "./values.ts";

export const passwordType: ServedType = {
  plan(prior, config) {
    if (config.length !== NOT_YET_KNOWN) checkPasswordLength(config.length);
    const { id = NOT_YET_KNOWN, result = NOT_YET_KNOWN } = prior ?? {};
    const attributes: Attributes = { ...config, special: config.special ?? true, id, result };
    const differs = (name: string): boolean =>
      prior !== null && !isDeepStrictEqual(prior[name] ?? {}, attributes[name] ?? {});
    return { attributes, replaces: PASSWORD_ARGUMENTS.filter(differs) };
  },
  create: (planned) => ({
    ...planned,
    id: randomUUID(),
    result: randomPassword(Number(planned.length), planned.special === true),
  }),
  // Only `keepers` comes here, between empty and not set.
  update: (planned) => planned,
  delete: () => undefined,
  read: (stored) => stored,
  import() {
    throw new Error(PASSWORD_NOT_IMPORTABLE);
  },
};
