// Infers the characters and the length of a name whose rule the provider gives only in prose, by trying them.
import { breachOf } from "../../src/limits/breach.ts";
import type { ValueLimits } from "../../src/limits/limits.ts";
import { classOf } from "../../src/limits/characters.ts";
import { numbersIn, withoutValue } from "./claims.ts";
import type { Evidence } from "./evidence.ts";

/** Longer than any limit that is looked for. */
export const LONG = 5000;

const SEEDS = ["abcdef", "Abcdef", "ABCDEF", "abcdefghijklmnopqrst", "abc"];
const CHARACTERS = [..."aA1 !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~é\n"];
/** A name may be allowed to start or end with these, although it cannot hold them elsewhere. */
const AT_EDGES = [..."aA1$*./_@#"];
const ABOUT_CHARACTERS =
  /alpha|letter|character|lower.?case|upper.?case|digit|hyphen|underscore|dash|a-z|name|label key|\(see http|cannot (begin|start)/i;
const ABOUT_STRUCTURE = /\b(ARN|UR[LI]|either|JSON|cron)\b/i;

/** The text at another length, with the same ends. */
export function resized(text: string, length: number): string {
  if (length <= text.length) return text.slice(0, length);
  return (
    text.slice(0, -1) +
    text
      .slice(-2, -1)
      .padEnd(1, text)
      .repeat(length - text.length) +
    text.slice(-1)
  );
}

/** The greatest length up to `refused` that is accepted. The numbers in the messages are tried first. */
async function longest(evidence: Evidence<string>, seed: string, refused: number): Promise<number> {
  const hints = evidence.refusals.flatMap(({ reasons }) => reasons.flatMap(numbersIn)).flatMap((n) => [n, n + 1]);
  let [low, high] = [seed.length, refused];
  while (high - low > 1) {
    const hint = hints.find((length) => Number.isInteger(length) && low < length && length < high);
    const middle = hint ?? Math.min(2 * low + 50, (low + high) >> 1);
    if (await evidence.accepts(resized(seed, middle))) low = middle;
    else high = middle;
  }
  return low;
}

async function lengths(
  evidence: Evidence<string>,
  seed: string,
  separators: readonly string[],
): Promise<ValueLimits[]> {
  let minLength = 1;
  while (!(await evidence.accepts(resized(seed, minLength)))) minLength++;
  if (await evidence.accepts(resized(seed, LONG))) return [{ minLength }];
  const maxLength = await longest(evidence, seed, LONG);
  // The limit may be that of one part, as in a host's name.
  await evidence.sift(separators.map((separator) => resized(seed, maxLength) + separator + seed));
  return [{ minLength }, { maxLength }];
}

const OFTEN_RESERVED = ["admin", "root", "default"];
const OFTEN_RESERVED_PREFIXES = ["aws", "sg-", "internal-", "goog"];

/** The words that are refused although they are spelt as a name may be. A message may list more of them. */
async function reserved(evidence: Evidence<string>, seed: string, spelling: ValueLimits): Promise<ValueLimits[]> {
  async function refusedOf(words: readonly string[]): Promise<string[]> {
    const possible = [...new Set(words)].filter((word) => !breachOf(word, spelling));
    const accepted = await evidence.sift(possible);
    return possible.filter((word) => !accepted.includes(word));
  }
  const first = await refusedOf(OFTEN_RESERVED);
  const reasons = evidence.refusals.flatMap(({ value, reasons }) => (first.includes(value) ? reasons : []));
  const except = await refusedOf([...first, ...(reasons.join(" ").match(/[\w$-]+/g) ?? []).slice(0, 60)]);
  const prefixes = OFTEN_RESERVED_PREFIXES.filter((prefix) => !breachOf(prefix + seed, spelling));
  const patterns: string[] = [];
  for (const prefix of prefixes) {
    const isRefused = !(await evidence.accepts(prefix + seed)) && !(await evidence.accepts(`${prefix}0`));
    if (isRefused && (await evidence.accepts(`x${prefix.slice(1)}${seed}`))) patterns.push(`^(?!${prefix})`);
  }
  return [...(except.length > 0 ? [{ except }] : []), ...patterns.map((pattern) => ({ patterns: [pattern] }))];
}

export async function inferName(evidence: Evidence<string>): Promise<ValueLimits[]> {
  const prose = evidence.refusals.flatMap(({ value, reasons, claims }) =>
    reasons.flatMap((reason, at) => (claims[at]?.isGenerated ? [] : withoutValue(reason, value))),
  );
  if (evidence.plainRefusals.length === 0 || !prose.some((reason) => ABOUT_CHARACTERS.test(reason))) return [];
  let seed: string | undefined;
  for (const candidate of SEEDS) seed ??= (await evidence.accepts(candidate)) ? candidate : undefined;
  if (!seed) return [];

  const name = seed;
  async function allowedAt(index: number, characters: readonly string[]): Promise<string[]> {
    const replaced = (character: string): string => name.slice(0, index) + character + name.slice(index + 1);
    const accepted = await evidence.sift(characters.map(replaced));
    return characters.filter((character) => accepted.includes(replaced(character)));
  }

  const middle = await allowedAt(seed.length >> 1, CHARACTERS);
  const punctuation = middle.filter((character) => "-_./: ".includes(character));
  const candidates = await lengths(evidence, seed, punctuation);
  if (prose.some((reason) => ABOUT_STRUCTURE.test(reason))) return candidates;

  // Where nearly all is allowed, only the usual suspects are tried at the edges.
  const tried = [...new Set([...AT_EDGES, ...(middle.length > 20 ? punctuation : middle)])];
  const atEdge = async (index: number): Promise<string[]> => {
    const accepted = await allowedAt(index, tried);
    return CHARACTERS.filter((one) => (tried.includes(one) ? accepted : middle).includes(one));
  };
  const [allowed = "", first, last] = [middle, await atEdge(0), await atEdge(seed.length - 1)].map((characters) =>
    characters.map(classOf).join(""),
  );
  let single = "";
  for (const mark of punctuation)
    if (!(await evidence.accepts(seed.slice(0, 2) + mark + mark + seed.slice(-2)))) single += mark;
  const characters = {
    allowed,
    ...(first !== allowed && { first }),
    ...(last !== allowed && { last }),
    ...(single && { single }),
  };
  const isAnything = middle.length === CHARACTERS.length && Object.keys(characters).length === 1;
  if (!isAnything) candidates.push({ characters });
  return [...candidates, ...(await reserved(evidence, seed, Object.assign({}, ...candidates)))];
}
