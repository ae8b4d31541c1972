import type { Characters } from "./limits.ts";
import { listed } from "./prose.ts";

/** The character that stands for this one in `Characters`. */
export function classOf(character: string): string {
  if (character >= "a" && character <= "z") return "a";
  if (character >= "A" && character <= "Z") return "A";
  if (character >= "0" && character <= "9") return "0";
  if (character < " ") return "\n";
  return character > "~" ? "é" : character;
}

const CLASS_NAMES = new Map([
  ["a", ["a lower-case letter", "lower-case letters"]],
  ["A", ["a capital letter", "capital letters"]],
  ["0", ["a digit", "digits"]],
  [" ", ["a space", "spaces"]],
  ["é", ["a character outside ASCII", "characters outside ASCII"]],
  ["\n", ["a control character", "control characters"]],
]);
const EVERY_CLASS = "aA0 !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~é\n";

function nameClasses(classes: string, number: "one" | "many", conjunction: "and" | "or"): string {
  const form = number === "one" ? 0 : 1;
  const hasBothCases = classes.includes("a") && classes.includes("A");
  const rest = [...(hasBothCases ? classes.replace(/[aA]/g, "") : classes)];
  const names = rest.map((one) => CLASS_NAMES.get(one)?.[form] ?? JSON.stringify(one));
  return listed(hasBothCases ? [form === 0 ? "a letter" : "letters", ...names] : names, conjunction);
}

const others = (classes: string): string => [...EVERY_CLASS].filter((one) => !classes.includes(one)).join("");
const isMost = (classes: string): boolean => classes.length > EVERY_CLASS.length / 2;

const holding = (allowed: string): string =>
  isMost(allowed)
    ? `not hold ${nameClasses(others(allowed), "many", "or")}`
    : `hold only ${nameClasses(allowed, "many", "and")}`;

const edge = (verb: string, classes: string): string =>
  isMost(classes)
    ? `not ${verb} with ${nameClasses(others(classes), "one", "or")}`
    : `${verb} with ${nameClasses(classes, "one", "or")}`;

const notTwice = (single: string): string => `not hold ${nameClasses(single, "one", "or")} twice in a row`;

/** Each completes "it must". */
export function characterRequirements({ allowed, first, last, single }: Characters): string[] {
  return [
    others(allowed) && holding(allowed),
    first && edge("start", first),
    last && edge("end", last),
    single && notTwice(single),
  ].filter((requirement): requirement is string => Boolean(requirement));
}

/** The requirement that the text does not meet. */
export function unmetRequirement(characters: Characters, text: string): string | undefined {
  const { allowed, first = allowed, last = allowed, single = "" } = characters;
  const classes = Array.from(text, classOf);
  const isAllowed = (one: string, index: number): boolean =>
    allowed.includes(one) ||
    (index === 0 && first.includes(one)) ||
    (index === classes.length - 1 && last.includes(one));
  if (!classes.every(isAllowed)) return holding(allowed);
  if (!first.includes(classes[0] ?? "")) return edge("start", first);
  if (!last.includes(classes.at(-1) ?? "")) return edge("end", last);
  const doubled = [...single].find((one) => text.includes(one + one));
  return doubled && notTwice(doubled);
}
