// The file of `workspace plan --out`: the saved plan of each stack, in the order of the apply.
import { existsSync } from "node:fs";
import { EngineError } from "@ubx/plugin-sdk/engine";
import * as z from "zod";
import { parsedFile, planKind, savedPlan } from "./saved-plan.ts";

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
  const help = "make one with `ubx workspace plan --out FILE`";
  if (!existsSync(file)) throw new EngineError(`there is no saved plan at ${file}`, help);
  const saved = parsedFile(savedWorkspacePlan, file);
  if (saved) return saved;
  if (planKind(file) === "stack")
    throw new EngineError(`${file} is the plan of one stack`, "carry it out with `ubx apply --plan`");
  throw new EngineError(`${file} is not a plan that this version of ubx saved`, help);
}
