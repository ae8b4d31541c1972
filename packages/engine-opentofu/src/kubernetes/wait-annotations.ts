// What an object's annotations ask an apply to wait for. They are Pulumi's, so one source waits alike on both engines.
import * as z from "zod";
import { annotationOf, type Annotated } from "./objects.ts";

const WAIT_FOR = "pulumi.com/waitFor";
const DEFAULT_SECONDS = 600;

export type Condition = { readonly text: string } & (
  | { readonly kind: "condition"; readonly type: string; readonly status: string }
  | { readonly kind: "jsonpath"; readonly path: string; readonly value: string | undefined }
);

export interface Wait {
  readonly seconds: number;
  readonly conditions: readonly Condition[];
}

function conditionOf(text: string): Condition {
  const [, type, status = "True"] = /^condition=([^=]+)(?:=(.+))?$/.exec(text) ?? [];
  if (type !== undefined) return { text, kind: "condition", type, status };
  const [, path, value] = /^jsonpath=\{\s*([$.[].*?)\s*\}(?:=(.+))?$/.exec(text) ?? [];
  if (path !== undefined && path.split("[").length === path.split("]").length)
    return { text, kind: "jsonpath", path, value };
  throw new Error(`the annotation ${WAIT_FOR} must be condition=TYPE[=STATUS] or jsonpath={PATH}[=VALUE]`);
}

/** The annotation is one condition, or a list of them in JSON. */
function textsIn(annotation: string): string[] {
  try {
    return z.array(z.string()).min(1).parse(JSON.parse(annotation));
  } catch {
    return [annotation];
  }
}

/** It throws if an annotation cannot be understood. */
export function waitOf(object: Annotated): Wait | undefined {
  const annotation = annotationOf(object, WAIT_FOR);
  if (!annotation || annotationOf(object, "pulumi.com/skipAwait") === "true") return undefined;
  const seconds = annotationOf(object, "pulumi.com/timeoutSeconds") ?? String(DEFAULT_SECONDS);
  if (!/^\d+$/.test(seconds)) throw new Error("the annotation pulumi.com/timeoutSeconds must be a whole number");
  return { seconds: Number(seconds), conditions: textsIn(annotation).map(conditionOf) };
}
