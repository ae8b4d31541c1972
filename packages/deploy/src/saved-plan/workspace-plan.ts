// The file of `workspace plan --out`: the saved plan of each stack, in the order of the apply.
import * as z from "zod";
import { readPlanFile, savedPlan } from "./saved-plan.ts";

const savedWorkspacePlan = z.looseObject({
  ubx_workspace_plan: z.literal(1),
  workspace: z.string(),
  env: z.string(),
  stacks: z.array(z.object({ name: z.string(), engine: z.string(), plan: savedPlan })),
  /** The labels of the workspace's other stacks, which the plan does not cover. */
  left_out: z.array(z.string()),
});

/** Plain JSON, which holds no secret. */
export type SavedWorkspacePlan = z.infer<typeof savedWorkspacePlan>;

export function readWorkspacePlan(file: string): SavedWorkspacePlan {
  return readPlanFile("workspace", savedWorkspacePlan, file);
}
