import type { SchemaSource } from "@ubx/ir";
import { openRegistry } from "@ubx/schema";
import type { Reader } from "../reading/reader.ts";

export function openSchemas(reader: Reader): SchemaSource {
  const folders: string[] = [];
  const key = folders.join("\0");
  const registry = reader.cache.registries.get(key) ?? openRegistry({ folders });
  reader.cache.registries.set(key, registry);
  return registry;
}
