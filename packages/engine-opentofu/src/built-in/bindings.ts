// The IR gives these types no Terraform names. A saved plan carries a digest of the IR, so the engine adds them.
import type { SchemaSlice } from "@ubx/plugin-sdk";
import { FILE_TYPE, PASSWORD_TYPE } from "./names.ts";

export function withBuiltInNames(slice: SchemaSlice): SchemaSlice {
  const bound = slice.types.filter(
    ({ kind, name }) => kind === "resource" && (name === FILE_TYPE || name === PASSWORD_TYPE),
  );
  const objects = { ...slice.objects };
  for (const key of bound.flatMap(({ inputs, outputs }) => [inputs, outputs]))
    objects[key] = { fields: (objects[key]?.fields ?? []).map((field) => ({ ...field, terraform: field.name })) };
  return {
    ...slice,
    objects,
    types: slice.types.map((type) => (bound.includes(type) ? { ...type, terraform: type.name, timeouts: [] } : type)),
  };
}
