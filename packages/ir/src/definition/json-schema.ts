import * as z from "zod";
import { IR_SCHEMA_VERSION } from "../serialize.ts";
import { expression } from "./expression.ts";
import { input, local, location, module, output, program, prop, provider, resource } from "./program.ts";
import { schemaField, schemaType } from "./schema.ts";
import { type } from "./type.ts";

/** Its objects are open, because fields may be added within a version. */
export function programJsonSchema(): Record<string, unknown> {
  const named = { expression, type, input, local, resource, output, provider, module, prop, location };
  const metadata = z.registry<{ id?: string; title?: string }>();
  for (const [id, definition] of Object.entries({ ...named, schema_type: schemaType, schema_field: schemaField }))
    metadata.add(definition, { id });
  metadata.add(program, { title: `ubx IR, version ${IR_SCHEMA_VERSION}` });
  return z.toJSONSchema(program, { io: "input", metadata });
}
