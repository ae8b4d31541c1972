import { randomInt } from "node:crypto";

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

/** A change to any of them makes a new password. */
export const PASSWORD_ARGUMENTS = ["length", "special", "keepers"] as const;

export const PASSWORD_NOT_IMPORTABLE = "a ubx_password exists only in state, so it cannot be imported";

export function checkPasswordLength(length: unknown): void {
  const fits = typeof length === "number" && Number.isInteger(length) && length >= 1 && length <= MAX_LENGTH;
  if (!fits) throw new Error(`length must be a whole number from 1 to ${MAX_LENGTH}`);
}
