import { define } from "../definition.ts";
import { sizeOf } from "../limits.ts";
import { sortedEntries } from "../order.ts";
import { TextBuilder } from "../strings/builder.ts";
import { isList, isRecord } from "../value.ts";
import { escapeJson, scalarWord } from "./jsonencode.ts";

/** Characters that JSON leaves as they are, but that YAML forbids or reads as a line break. */
const unprintable = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** YAML allows 1,024 characters in a key that has no `?` before it, and an escape takes up to six. */
const longestSimpleKey = 128;

/** Every string is quoted or a block, so that no reader, of YAML 1.1 or of 1.2, takes "no" or "1e3" for another type. */
export function yamlencode(value: unknown): string {
  sizeOf(value, "yamlencode: the argument");
  const yaml = new TextBuilder("yamlencode: the result");
  write(value, "", yaml);
  return yaml.toString();
}

/** Writes from the middle of a line to the end of one. Further lines start with `indent`. */
function write(value: unknown, indent: string, yaml: TextBuilder): void {
  if (isList(value)) {
    if (value.length === 0) yaml.add("[]\n");
    value.forEach((item, at) => {
      yaml.add(at === 0 ? "- " : `${indent}- `);
      write(item, `${indent}  `, yaml);
    });
  } else if (isRecord(value)) {
    const pairs = sortedEntries(value);
    if (pairs.length === 0) yaml.add("{}\n");
    pairs.forEach(([key, item], at) => {
      if (at > 0) yaml.add(indent);
      writePair(key, item, indent, yaml);
    });
  } else if (typeof value !== "string") {
    yaml.add(`${scalarWord(value, "yamlencode: each value")}\n`);
  } else if (suitsBlock(value)) {
    const ended = value.endsWith("\n");
    const margin = indent || "  ";
    yaml.add(ended ? "|" : "|-");
    for (const [line] of value.matchAll(/^.*\n|^.+/gm)) yaml.add(line === "\n" ? line : `\n${margin}${line.trimEnd()}`);
    yaml.add("\n");
  } else {
    writeQuoted(value, yaml);
    yaml.add("\n");
  }
}

function writePair(key: string, value: unknown, indent: string, yaml: TextBuilder): void {
  const explicit = key.length > longestSimpleKey;
  if (explicit) yaml.add("? ");
  writeQuoted(key, yaml);
  yaml.add(explicit ? `\n${indent}:` : ":");
  const isBlockList = isList(value) && value.length > 0;
  const inner = isBlockList ? indent : `${indent}  `;
  yaml.add(isBlockList || (isRecord(value) && Object.keys(value).length > 0) ? `\n${inner}` : " ");
  write(value, inner, yaml);
}

function writeQuoted(string: string, yaml: TextBuilder): void {
  yaml.add('"');
  yaml.addEscaped(string, (slice) => escapeJson(slice, unprintable));
  yaml.add('"');
}

/** Lines of printable text, with no white space at the start of the first or at the end of any. */
function suitsBlock(string: string): boolean {
  const awkward = /^\s|[^\S\n]$|[^\S\n]\n|\n\n$|[^\P{C}\n]|[\u2028\u2029]/u;
  return string.includes("\n") && !awkward.test(string);
}

export const yamlEncodingFunctions = {
  yamlencode: define(yamlencode, { value: "any" }, "string", {
    summary: "YAML that decodes to the value. Its layout may change.",
  }),
};
