// Seeded random values of mixed types, and the types of variables that accept them.

/** A "numeric" is a small number or its text, and a "flag" is a bool or its text. A record has a scalar and a list. */
export type Shape = "scalar" | "numeric" | "flag" | "record" | { readonly list: Shape } | { readonly map: Shape };

export const KEYS = ["a", "b", "c"] as const;

export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x9e3779b1);
  }

  /** Mulberry32. */
  below(limit: number): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * limit);
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<Item>(...items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }
}

export function randomShape(dice: Dice, depth = 2): Shape {
  if (depth === 0 || dice.oneIn(depth === 2 ? 4 : 2)) return dice.pick("scalar", "scalar", "scalar", "record");
  const inner = randomShape(dice, depth === 2 && dice.oneIn(2) ? 0 : depth - 1);
  return dice.oneIn(3) ? { map: inner } : { list: inner };
}

/** How to make values for a type. Where `exact` is false, they may also be ones that Terraform converts to the type. */
export interface Declared {
  readonly type: string;
  value(exact: boolean): unknown;
}

const NUMBERS = [0, 1, 2];

function scalarType(dice: Dice, shape: "scalar" | "numeric" | "flag", open: boolean): Declared {
  const own: unknown[] = shape === "flag" ? [true, false] : shape === "numeric" ? NUMBERS : [1, 9, 80];
  const texts = shape === "scalar" ? ["a", "b", "80", "9"] : own.map(String);
  const mixed = (): unknown =>
    shape === "scalar" && dice.oneIn(10) ? dice.pick(true, true, null) : dice.pick(...own, ...texts);
  if (open || dice.oneIn(2)) return { type: "any", value: mixed };
  if (dice.oneIn(2)) return { type: "string", value: (exact) => (exact ? dice.pick(...texts) : mixed()) };
  const value = (exact: boolean): unknown => dice.pick(...own, ...(exact ? [] : own.map(String)));
  return { type: shape === "flag" ? "bool" : "number", value };
}

/** With `open`, the type is `any` and the values are as mixed as can be. */
export function declare(dice: Dice, shape: Shape, open = dice.oneIn(4)): Declared {
  if (shape === "scalar" || shape === "numeric" || shape === "flag") return scalarType(dice, shape, open);
  const typed = (type: string, value: Declared["value"]): Declared => ({ type: open ? "any" : type, value });
  const part = (inner: Shape): Declared => declare(dice, inner, open || dice.oneIn(3));
  if (shape === "record") {
    const [a, b] = [part("scalar"), part({ list: "scalar" })];
    const first = dice.oneIn(3) ? `optional(${a.type}, ${hcl(a.value(false))})` : a.type;
    return typed(`object({ a = ${first}, b = ${b.type} })`, (exact) => ({ a: a.value(exact), b: b.value(exact) }));
  }
  const inner = "list" in shape ? shape.list : shape.map;
  const element = part(inner);
  if (dice.oneIn(6)) {
    const second = part(inner);
    return "list" in shape
      ? typed(`tuple([${element.type}, ${second.type}])`, (exact) => [element.value(exact), second.value(exact)])
      : typed(`object({ a = ${element.type}, b = ${second.type} })`, (exact) => ({
          a: element.value(exact),
          b: second.value(exact),
        }));
  }
  const name = "map" in shape ? "map" : dice.pick("list", "list", "set");
  const type = element.type === "any" && name !== "set" && dice.oneIn(3) ? name : `${name}(${element.type})`;
  return typed(type, (exact) =>
    "list" in shape
      ? Array.from({ length: dice.pick(0, 1, 2, 2, 2, 3) }, () => element.value(exact))
      : Object.fromEntries(KEYS.filter((_, at) => !dice.oneIn(8 - 3 * at)).map((key) => [key, element.value(exact)])),
  );
}

export function hcl(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(hcl).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, inner]) => `${key} = ${hcl(inner)}`);
  return `{ ${entries.join(", ")} }`;
}
