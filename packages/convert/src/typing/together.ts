// Finds the values that Terraform gives one type at a place in the source.
import type { Attribute, Expression, FunctionCall, Node } from "@ubx/parser";
import { isCallOf } from "../terraform/syntax.ts";
import { openingOf, type Opening } from "./open-collections.ts";
import { isSurely, keysOf, partsOf, wholeOf, type Part } from "./parts.ts";
import type { Round } from "./site.ts";
import { variableOf } from "./stack.ts";

/** Values that become the elements of one collection. */
export interface Elements {
  readonly members: readonly Part[];
  /** Whether they are in a set, which orders them. */
  readonly areOrdered: boolean;
  /** Whether they come from one collection, and so have one type already. */
  readonly agree: boolean;
}

export function alternativesOf(node: Node): readonly Expression[] {
  if (node.kind === "ConditionalExpr") return [node.whenTrue, node.whenFalse];
  return isCallOf(node, "coalesce") ? node.arguments : [];
}

function elementsIn(collections: readonly Part[], areOrdered: boolean): Elements {
  const agree = collections.length === 1 && collections.every((one) => isSurely(one, "list", "set", "map"));
  return { members: collections.flatMap(partsOf), areOrdered, agree };
}

/** Of the values that are given for a part of a variable's type, those for each `any` in a collection. */
function elementsGiven(given: Elements, opening: Opening): Elements[] {
  if (opening.kind === "scalar") return [];
  if (opening.kind === "any") return [given];
  if (opening.kind === "elements") {
    const inner = elementsIn(given.members, given.areOrdered || opening.collection === "set");
    return elementsGiven(inner, opening.inner);
  }
  return [...opening.parts].flatMap(([key, inner]) => {
    const members = given.members.flatMap((part) => partsOf(part)[keysOf(part)?.indexOf(key) ?? 0] ?? []);
    return elementsGiven({ ...given, members }, inner);
  });
}

function elementsOfArgument(node: Attribute, round: Round): Elements[] {
  const { tree } = round;
  const call = tree.parentOf(tree.parentOf(node) ?? node);
  const input = call?.kind === "ComponentBlock" ? tree.inside(call, `input.${node.name.name}`) : undefined;
  const home = input && tree.homeOf(input);
  const opening = home && input.kind === "InputBlock" ? openingOf(variableOf(home, input)) : undefined;
  const whole = opening && wholeOf(node.value, round);
  return whole ? elementsGiven({ members: [whole], areOrdered: false, agree: true }, opening) : [];
}

const MAKING_SETS = ["toset", "setunion", "setintersection", "setsubtract"];
const COLLECTING = ["tolist", "tomap", "distinct", "concat", "setproduct", ...MAKING_SETS];

function elementsOfCall(node: FunctionCall, round: Round): Elements[] {
  const { name } = node.name;
  const wholes = node.arguments.flatMap((list) => wholeOf(list, round) ?? []);
  const spread = node.spread ? wholes.at(-1) : undefined;
  const lists = wholes.flatMap((whole) => (whole === spread ? partsOf(whole) : whole));
  if (name === "setproduct") {
    const isSet = lists.some(({ forms }) => forms.includes("set"));
    return lists.map((list) => elementsIn([list], isSet));
  }
  // One tuple among the arguments of `concat` leaves each element its own type.
  if (name === "concat" && !lists.every((list) => isSurely(list, "list"))) return [];
  return [elementsIn(lists, MAKING_SETS.includes(name))];
}

/** For a call that makes a collection, and for an argument of a component. */
export function elementsAt(node: Node, round: Round): Elements[] {
  if (node.kind === "Attribute") return elementsOfArgument(node, round);
  return node.kind === "FunctionCall" && COLLECTING.includes(node.name.name) ? elementsOfCall(node, round) : [];
}
