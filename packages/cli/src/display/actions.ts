import type { Action, Change } from "@ubx/plugin-sdk/engine";
import type { Style } from "../terminal/palette.ts";

interface Wording {
  readonly symbol: string;
  readonly style: Style;
  readonly doing: string;
  readonly done: string;
}

/** In the order in which they are counted. */
export const actions: Readonly<Record<Action, Wording>> = {
  create: { symbol: "+", style: "green", doing: "creating", done: "created" },
  update: { symbol: "~", style: "yellow", doing: "updating", done: "updated" },
  replace: { symbol: "±", style: "magenta", doing: "replacing", done: "replaced" },
  delete: { symbol: "-", style: "red", doing: "deleting", done: "deleted" },
  import: { symbol: "<", style: "cyan", doing: "importing", done: "imported" },
  move: { symbol: ">", style: "cyan", doing: "moving", done: "moved" },
  forget: { symbol: "/", style: "blue", doing: "forgetting", done: "forgotten" },
};

/** `2 to create, 1 to delete`, or `2 created, 1 deleted`. */
export function tally(changes: readonly Change[], tense: "planned" | "done"): string {
  return Object.entries(actions)
    .flatMap(([action, { done }]) => {
      const count = changes.filter((change) => change.action === action).length;
      return count === 0 ? [] : `${count} ${tense === "done" ? done : `to ${action}`}`;
    })
    .join(", ");
}
