// The plan that a saved plan's JSON describes.
import type { Value } from "@ubx/ir";
import { EngineError, type AttributeChange, type ChangeReason } from "@ubx/plugin-sdk/engine";
import * as z from "zod";
import type { Plan } from "../changes.ts";

const shown = z
  .discriminatedUnion("kind", [
    z.object({ kind: z.literal("known"), value: z.custom<Value>((value) => value !== undefined) }),
    z.object({ kind: z.literal("unknown") }),
    z.object({ kind: z.literal("secret") }),
  ])
  .optional();

const attribute = z
  .object({ path: z.string(), old: shown, new: shown, forces_replacement: z.boolean() })
  .transform(({ forces_replacement: forcesReplacement, ...rest }): AttributeChange => ({ ...rest, forcesReplacement }));

const reasons: { readonly [Reason in ChangeReason]: Reason } = {
  attribute: "attribute",
  requested: "requested",
  trigger: "trigger",
  tainted: "tainted",
  unfinished: "unfinished",
  dependency: "dependency",
  leftover: "leftover",
};

const change = z
  .object({
    address: z.string(),
    action: z.enum(["create", "update", "replace", "delete", "import", "move", "forget"]),
    moved_from: z.string().optional(),
    reason: z.enum(reasons).optional(),
    triggered_by: z.string().optional(),
    old_object: z.enum(["deleted-first", "deleted-after", "kept"]).optional(),
    attributes: z.array(attribute),
  })
  .transform(({ moved_from: movedFrom, triggered_by: triggeredBy, old_object: oldObject, ...rest }) => ({
    ...rest,
    movedFrom,
    triggeredBy,
    oldObject,
  }));

const output = z
  .object({ name: z.string(), old: shown, new: shown })
  .transform(({ name: path, ...rest }): AttributeChange => ({ path, ...rest }));

const contents = z
  .object({
    changes: z.array(change),
    output_changes: z.array(output),
    summary: z.string().optional(),
    undecided: z.array(z.object({ address: z.string(), policy: z.string(), rule: z.string() })).optional(),
    warnings: z.array(z.string()).optional(),
  })
  .transform(({ output_changes: outputChanges, ...rest }): Plan => ({ ...rest, outputChanges }));

export function planIn(saved: unknown): Plan {
  const { data } = contents.safeParse(saved);
  if (data) return data;
  throw new EngineError("the list of changes in the saved plan cannot be read", "plan again");
}
