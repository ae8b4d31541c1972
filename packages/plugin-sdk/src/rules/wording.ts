import { findSecret, type ExprOf, type Program } from "@ubx/ir";

const isTemplate = (part: object): part is ExprOf<"template"> =>
  "kind" in part && part.kind === "template" && "items" in part;

/** The text that the source writes around secrets, such as `echo ` in `"echo ${input.token}"`. It is no secret itself. */
export function wordingAroundSecrets({ locals, resources, modules }: Program): string[] {
  const wording = new Set<string>();
  const seen = new Set<object>();
  const visit = (part: unknown): void => {
    if (typeof part !== "object" || part === null || seen.size === seen.add(part).size) return;
    if (isTemplate(part) && findSecret(part.type))
      for (const item of part.items)
        if (item.kind === "literal" && typeof item.value === "string") wording.add(item.value);
    if (!("kind" in part && part.kind === "literal")) Object.values(part).forEach(visit);
  };
  visit([locals, resources, modules]);
  return [...wording];
}
