import type { LoopHead } from "@ubx/checker";
import type { Expression } from "@ubx/parser";
import { valueIn } from "../project/syntax.ts";
import type { Search } from "./search.ts";
import type { Named } from "./symbol.ts";

/**
 * The output of a component that the name being searched for reads from `value`, if it is one. An instance can travel
 * through locals, loops and calls, and the checker says whose it is. What `merge` makes of one is a plain object, so that is
 * followed in the text.
 */
export function outputOf(
  search: Search,
  value: Expression,
  loops: readonly LoopHead[],
  followed: readonly Expression[] = [],
): Named | undefined {
  const view = search.project.viewOf(search.home);
  if (!view || followed.includes(value)) return undefined;
  const type = view.typeOf(value, loops);
  const [keyword, name = ""] = type.kind === "instance" ? type.block.split(".") : [];
  if (keyword === "component") return search.block(["output", search.name], search.through([name]));

  const follow = (part: Expression | undefined, around = loops): Named | undefined =>
    part && outputOf(search, part, around, [...followed, value]);
  if (value.kind === "ParenExpr") return follow(value.inner);
  if (value.kind === "AccessExpr" && value.steps.length === 0) return follow(value.target);
  if (value.kind === "FunctionCall" && value.name.name === "merge") {
    const hasName = (part: Expression): boolean =>
      view.membersOf(view.typeOf(part, loops)).some((member) => member.name === search.name);
    return follow(value.arguments.findLast(hasName));
  }
  if ((value.kind !== "ResolvedRef" && value.kind !== "PendingRef") || value.root.name !== "local") return undefined;
  const [step, further] = value.steps;
  const local = step?.kind === "FieldStep" && !further ? view.declarations.get(`local.${step.name.name}`) : undefined;
  return follow(local && valueIn(local.body, "value"), []);
}
