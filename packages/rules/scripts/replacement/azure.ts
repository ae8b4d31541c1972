// Azure's documentation says of each attribute that forces a replacement that it does.
import type { SchemaSource, SchemaType } from "@ubx/ir";
import type { Comments } from "../sdk-comments.ts";
import { resourcesOf, type Source, type Verdict } from "./tree.ts";

const ALWAYS = /Changing (this|the name)( \w+)? (forces|will force) (a )?new [^.]*/i;
const CONDITION = /\b(if|when|unless|except|only)\b/i;
const SOMETIMES = /\bforc\w+ [^.]*\b(new|replac|re-?creat)|re-?creat(ed|ion)|creation of a new/i;

function verdictOf(comment: string | undefined): Verdict | undefined {
  const prose = comment
    ?.replace(/^[\s/*]*@deprecated.*/gm, "")
    .replace(/[\s/*]+/g, " ")
    .trim();
  if (!prose) return undefined;
  const [sentence] = ALWAYS.exec(prose) ?? [];
  if (sentence) return CONDITION.test(sentence) ? "varies" : "r";
  return SOMETIMES.test(prose) ? "varies" : "u";
}

export function fromAzureComments(registry: SchemaSource, comments: Comments): Map<SchemaType, Source> {
  const sourceOf = (type: SchemaType): Source => {
    // A note on a condition often stands under the next attribute, and names the one that it is about.
    const notes = registry
      .object(type.inputs)
      .fields.flatMap((field) => comments(type, [field])?.split("\n") ?? [])
      .filter((line) => line.includes("> **") && SOMETIMES.test(line))
      .join();
    return (way) => {
      const verdict = verdictOf(comments(type, way));
      if (verdict !== "u") return verdict;
      // Where a whole block is said to force a replacement, its fields often do not say so again.
      const isInsideForcing = way.some((_, depth) => verdictOf(comments(type, way.slice(0, depth))) === "r");
      return isInsideForcing || notes.includes(`\`${way.at(-1)?.pulumi}\``) ? "varies" : "u";
    };
  };
  return new Map(resourcesOf(registry, "azure").map((type) => [type, sourceOf(type)]));
}
