// What `tofu show -json` says of a plan.
import type { Value } from "@ubx/plugin-sdk";
import * as z from "zod";

const value = z.custom<Value>().default(null);

const difference = z.object({
  actions: z.array(z.string()),
  before: value,
  after: value,
  /** Each has the shape of the value, with `true` where a part is unknown or sensitive. */
  after_unknown: value,
  before_sensitive: value,
  after_sensitive: value,
  replace_paths: z.array(z.array(z.custom<Value>())).default([]),
  importing: z.object({}).optional(),
});

const resourceChange = z.object({
  address: z.string(),
  previous_address: z.string().optional(),
  mode: z.string(),
  type: z.string(),
  name: z.string(),
  deposed: z.string().optional(),
  action_reason: z.string().optional(),
  change: difference,
});

const plan = z.object({
  resource_changes: z.array(resourceChange).default([]),
  resource_drift: z.array(resourceChange).default([]),
  output_changes: z.record(z.string(), difference).default({}),
});

export type Difference = z.infer<typeof difference>;
export type ResourceChange = z.infer<typeof resourceChange>;
export type TofuPlan = z.infer<typeof plan>;

export const parsePlan = (json: string): TofuPlan => plan.parse(JSON.parse(json));
