import type { ValueLimits } from "../limits/limits.ts";

/** RFC 1035's label, which Compute Engine and many other services take for a name. */
export const RESOURCE_NAME: ValueLimits = {
  orEmpty: true,
  maxLength: 63,
  characters: { allowed: "a0-", first: "a", last: "a0" },
};
