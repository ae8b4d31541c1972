import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Lookup, ResourceType } from "../resource-type.ts";
import { lookupOf, resourceOf } from "./definition.ts";

/** The digits of a number of 63 bits. */
const randomDigits = (): string => String(randomBytes(8).readBigUInt64BE() >> 1n);

export const nullResource: ResourceType = resourceOf<{ readonly triggers?: unknown }>({
  name: "null_resource",
  changes: { triggers: "replaces" },
  computed: { id: [] },
  effectOf: (args, old) => (isDeepStrictEqual(args.triggers ?? {}, old.triggers ?? {}) ? "updates" : undefined),
  create: () => ({ id: randomDigits() }),
});

export const nullDataSource: Lookup = lookupOf<{ readonly inputs?: unknown }>({
  defaults: { hasComputedDefault: "default" },
  read: ({ inputs }) => ({ id: "static", outputs: inputs, random: randomDigits() }),
});
