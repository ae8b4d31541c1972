// Whether an object has reached what an apply waits for.
import { JSONPath } from "jsonpath-plus";
import * as z from "zod";
import type { KubernetesObject } from "./objects.ts";
import type { Wait } from "./wait-annotations.ts";

const seen = z.object({ observedGeneration: z.number().optional().catch(undefined) });
const reported = z.object({
  status: seen.extend({ conditions: z.array(seen.extend({ type: z.string(), status: z.string() })) }),
});

/** A condition counts once the controller has seen the present `spec`. Otherwise an update would never wait. */
function hasCondition(live: KubernetesObject, type: string, wanted: string): boolean {
  const { status } = reported.safeParse(live).data ?? {};
  const condition = status?.conditions.find((one) => one.type.toLowerCase() === type.toLowerCase());
  const generation = condition?.observedGeneration ?? status?.observedGeneration ?? Infinity;
  return (
    condition?.status.toLowerCase() === wanted.toLowerCase() && generation >= Number(live.metadata.generation ?? 0)
  );
}

function hasValue(live: KubernetesObject, path: string, wanted: string | undefined): boolean {
  const [found] = JSONPath<unknown[]>({ path: path.replace(/^\$?/, "$"), json: live, ignoreEvalErrors: true });
  return found != null && (wanted === undefined || String(found) === wanted);
}

/** The first condition that does not hold yet, as it was written. */
export const unmetIn = (live: KubernetesObject, { conditions }: Wait): string | undefined =>
  conditions.find(
    (one) =>
      !(one.kind === "condition" ? hasCondition(live, one.type, one.status) : hasValue(live, one.path, one.value)),
  )?.text;
