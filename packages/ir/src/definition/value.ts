import type { Value } from "@ubx/stdlib";
import * as z from "zod";

/** Any JSON. It is not walked, because zod would rebuild it without a `__proto__` key, which is a fine key in ubx. */
export const value = z.unknown() as z.ZodType<Value>;
