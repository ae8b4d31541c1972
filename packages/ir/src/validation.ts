// The IR's definition at run time. It has an export of its own, so that compiling loads no zod.
import * as z from "zod";
import { expression } from "./definition/expression.ts";
import * as parts from "./definition/program.ts";
import { schemaField, schemaType } from "./definition/schema.ts";
import { type } from "./definition/type.ts";
import type { Program } from "./model.ts";
import { IR_SCHEMA_VERSION } from "./serialize.ts";

export type ParsedProgram =
  { readonly program: Program; readonly problem?: never } | { readonly program?: never; readonly problem: string };

/** Reads what `serializeProgram` wrote. Fields that this version does not know are kept. A problem quotes no value. */
export function parseProgram(json: string): ParsedProgram {
  try {
    const data: unknown = JSON.parse(json);
    const issue = parts.program.safeParse(data).error?.issues[0];
    // The data itself is the result: zod's copy lacks unknown fields and `__proto__` keys.
    if (!issue) return { program: data as Program };
    return { problem: `${z.core.toDotPath(issue.path) || "the top level"}: ${issue.message}` };
  } catch (error) {
    if (error instanceof SyntaxError) return { problem: "it is not JSON" };
    if (error instanceof RangeError) return { problem: "it is nested too deeply" };
    throw error;
  }
}

/** Its objects are open, because fields may be added within a version. */
export function programJsonSchema(): Record<string, unknown> {
  const { program, input, local, resource, output, provider, module, prop, location } = parts;
  const named = { expression, type, input, local, resource, output, provider, module, prop, location };
  const metadata = z.registry<{ id?: string; title?: string }>();
  for (const [id, definition] of Object.entries({ ...named, schema_type: schemaType, schema_field: schemaField }))
    metadata.add(definition, { id });
  metadata.add(program, { title: `ubx IR, version ${IR_SCHEMA_VERSION}` });
  return z.toJSONSchema(program, { io: "input", metadata });
}
