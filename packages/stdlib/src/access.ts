import { asInteger, asList } from "./arguments.ts";
import { define } from "./definition.ts";
import { EvaluationError, quote, wrongKind } from "./errors.ts";
import { asText } from "./text.ts";
import { type Dynamic, isList, isRecord } from "./value.ts";

/** `target[key]` and `target.key`. It fails on null, and on a missing key or index. */
export function get(target: unknown, key: unknown): Dynamic {
  if (isRecord(target)) {
    const name = asText(key, "a map's key");
    if (Object.hasOwn(target, name)) return target[name] ?? null;
    throw new EvaluationError("the map has no such key", `the map has no key ${quote(name)}`);
  }
  if (isList(target)) {
    const index = asInteger(key, "a list's index");
    if (index >= 0 && index < target.length) return target[index] ?? null;
    throw new EvaluationError(
      "the index is out of range",
      `the index ${index} is out of range for a list of length ${target.length}`,
    );
  }
  const { message } = wrongKind("a value that is indexed", "a list or a map", target);
  throw new EvaluationError(message, `cannot read ${quote(key)} of ${quote(target)}`);
}

/** What `[*]` walks: a list itself, nothing for null, and any other value alone. */
export function splat(value: unknown): Dynamic[] {
  if (value == null) return [];
  return isList(value) ? value.map((item) => item ?? null) : [value];
}

/** The block, or null, where a schema takes one object. */
export function single(blocks: unknown): Dynamic {
  const list = asList(blocks, "single: the blocks");
  if (list.length <= 1) return list[0] ?? null;
  const message = "only one block is allowed here";
  throw new EvaluationError(message, `${message}, but there are ${list.length}`);
}

/** Dynamic blocks that make no block leave their attribute unset. */
export function nonempty(blocks: unknown): Dynamic {
  return asList(blocks, "nonempty: the blocks").length === 0 ? null : blocks;
}

export const accessFunctions = {
  splat: define(splat, { value: "any" }, "list(any)", { summary: "What `[*]` walks.", needs: ["kind"] }),
  single: define(single, { blocks: "list(any)" }, "any", { summary: "The only block, or null.", needs: ["top"] }),
  nonempty: define(nonempty, { blocks: "list(any)" }, "any", {
    summary: "The blocks, or null for none.",
    needs: ["top"],
  }),
};
