import { define } from "../definition.ts";
import { wrongKind } from "../errors.ts";
import { sizeOf } from "../limits.ts";
import { sortedEntries } from "../order.ts";
import { TextBuilder } from "../strings/builder.ts";
import { asText } from "../text.ts";
import { isList, isOpaque, isRecord } from "../value.ts";

/** Byte for byte what Terraform writes: no spaces, sorted keys, plain digits, and `<`, `>` and `&` escaped. */
export function jsonencode(value: unknown): string {
  sizeOf(value, "jsonencode: the argument");
  const json = new TextBuilder("jsonencode: the result");
  write(value, json);
  return json.toString();
}

function write(value: unknown, json: TextBuilder): void {
  if (typeof value === "string") {
    json.add('"');
    json.addEscaped(value, (slice) => escapeJson(slice, /[<>&\u2028\u2029]/g));
    json.add('"');
  } else if (isList(value)) {
    json.add("[");
    value.forEach((item, at) => {
      if (at > 0) json.add(",");
      write(item, json);
    });
    json.add("]");
  } else if (isRecord(value)) {
    json.add("{");
    sortedEntries(value).forEach(([key, item], at) => {
      if (at > 0) json.add(",");
      write(key, json);
      json.add(":");
      write(item, json);
    });
    json.add("}");
  } else {
    json.add(scalarWord(value, "jsonencode: each value"));
  }
}

/** The inside of a JSON string, with the characters that `more` matches escaped as well. */
export function escapeJson(string: string, more: RegExp): string {
  const escaped = JSON.stringify(string).slice(1, -1);
  return escaped.replace(more, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A null, a number or a bool, as both JSON and YAML write it. */
export function scalarWord(value: unknown, subject: string): string {
  if (isOpaque(value)) throw wrongKind(subject, "plain data", value);
  return value == null ? "null" : asText(value, subject);
}

export const jsonEncodingFunctions = {
  jsonencode: define(jsonencode, { value: "any" }, "string", { summary: "Compact JSON, with sorted keys." }),
};
