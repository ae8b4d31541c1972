// What an object's annotations ask an apply to wait for. They are Pulumi's, so one source waits alike on both engines.
import { JSONPath } from "jsonpath-plus";
import * as z from "zod";
import { annotationOf, titleOf, type KubernetesObject } from "./objects.ts";

const WAIT_FOR = "pulumi.com/waitFor";
const DEFAULT_SECONDS = 600;

export interface Wait {
  readonly seconds: number;
  /** The first condition that does not hold yet, as it was written. */
  unmet(live: KubernetesObject): string | undefined;
}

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

function testOf(condition: string, object: KubernetesObject): (live: KubernetesObject) => boolean {
  const [, type, status = "True"] = /^condition=([^=]+)(?:=(.+))?$/.exec(condition) ?? [];
  if (type !== undefined) return (live) => hasCondition(live, type, status);
  const [, path, value] = /^jsonpath=\{\s*(\S.*?)\s*\}(?:=(.+))?$/.exec(condition) ?? [];
  if (path !== undefined) return (live) => hasValue(live, path, value);
  throw new Error(`${WAIT_FOR} of ${titleOf(object)} must be condition=TYPE[=STATUS] or jsonpath={PATH}[=VALUE]`);
}

/** The annotation is one condition, or a list of them in JSON. */
function conditionsIn(text: string): string[] {
  try {
    return z.array(z.string()).min(1).parse(JSON.parse(text));
  } catch {
    return [text];
  }
}

/** It throws if an annotation cannot be understood. */
export function waitOf(object: KubernetesObject): Wait | undefined {
  const text = annotationOf(object, WAIT_FOR);
  if (!text || annotationOf(object, "pulumi.com/skipAwait") === "true") return undefined;
  const tests = conditionsIn(text).map((condition) => [condition, testOf(condition, object)] as const);
  const seconds = annotationOf(object, "pulumi.com/timeoutSeconds") ?? String(DEFAULT_SECONDS);
  if (!/^\d+$/.test(seconds)) throw new Error(`pulumi.com/timeoutSeconds of ${titleOf(object)} must be a whole number`);
  return { seconds: Number(seconds), unmet: (live) => tests.find(([, holds]) => !holds(live))?.[0] };
}
