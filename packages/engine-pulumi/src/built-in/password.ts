import { randomInt, randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { revealed, secret, UNKNOWN } from "../properties.ts";
import { isUnknown, type ResourceType } from "./resource-type.ts";

const PLAIN = ["abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"];
const SPECIAL = "!#$%&*()-_=+[]{}<>:?";
const MAX_LENGTH = 65_536;

/** Uniform among the passwords that hold a character of each class, if they are long enough to. */
export function randomPassword(length: number, special: boolean): string {
  const classes = special ? [...PLAIN, SPECIAL] : PLAIN;
  const alphabet = classes.join("");
  for (;;) {
    const characters = Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length)));
    const hasEach = classes.every((members) => characters.some((character) => members.includes(character)));
    if (hasEach || length < classes.length) return characters.join("");
  }
}

export const password: ResourceType = {
  check(_urn, _olds, news) {
    const length = revealed(news.length);
    const fits = typeof length === "number" && Number.isInteger(length) && length >= 1 && length <= MAX_LENGTH;
    if (!fits && !isUnknown(length)) throw new Error(`length must be a whole number from 1 to ${MAX_LENGTH}`);
    return { ...news, special: news.special ?? true };
  },
  diff({ outputs }, news) {
    const differs = (key: string): boolean =>
      !isDeepStrictEqual(revealed(outputs[key] ?? {}), revealed(news[key] ?? {}));
    return { updates: [], replaces: ["length", "special", "keepers"].filter(differs), deleteFirst: false };
  },
  preview: (inputs) => ({ ...inputs, result: secret(UNKNOWN) }),
  create(_urn, inputs) {
    const result = randomPassword(Number(revealed(inputs.length)), revealed(inputs.special) === true);
    return { id: randomUUID(), outputs: { ...inputs, result: secret(result) } };
  },
  update() {
    throw new Error("a ubx_password is only ever replaced");
  },
  read(old) {
    if (old.outputs.result === undefined)
      throw new Error("a ubx_password exists only in state, so it cannot be imported");
    return old;
  },
  delete: () => undefined,
};
