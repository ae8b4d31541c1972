// What the providers refuse in their arguments. No message quotes a value, because it may be a secret.
import { holds, revealed, UNKNOWN, type Properties } from "../../properties.ts";

/** Gives what is wrong with the arguments, if anything is. It passes over what is not known yet, and is asked again. */
export type Rule = (args: Properties) => string | undefined;

export const isKnown = (value: unknown): boolean => !holds(value, (part) => part === UNKNOWN);

const spelled = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
const listed = (names: readonly string[]): string => names.map(spelled).join(", ");
const surelySet = (args: Properties, names: readonly string[]): string[] =>
  names.filter((name) => args[name] !== undefined && args[name] !== UNKNOWN);

/** `demand` completes "NAME must". */
export function must(name: string, demand: string, isMet: (value: unknown) => boolean): Rule {
  return ({ [name]: value }) =>
    value === undefined || !isKnown(value) || isMet(value) ? undefined : `${spelled(name)} must ${demand}`;
}

export function matching(name: string, demand: string, pattern: RegExp): Rule {
  return must(name, demand, (value) => pattern.test(String(value)));
}

export function wholeNumber(name: string, least = -Infinity): Rule {
  const demand = least === -Infinity ? "be a whole number" : `be a whole number of at least ${least}`;
  return must(name, demand, (value) => Number.isSafeInteger(value) && Number(value) >= least);
}

export function atLeastOne(...names: readonly string[]): Rule {
  return (args) => (names.some((name) => args[name] !== undefined) ? undefined : `set one of ${listed(names)}`);
}

export function atMostOne(...names: readonly string[]): Rule {
  return (args) => {
    const given = surelySet(args, names);
    return given.length > 1 ? `set only one of ${listed(given)}` : undefined;
  };
}

/** The values without their marks of secrecy. One that is null counts as not set. */
export function plainValues(properties: Properties): Properties {
  const entries = Object.entries(properties).map(([name, value]) => [name, revealed(value)]);
  return Object.fromEntries(entries.filter(([, value]) => value != null));
}

/** Throws for the first rule that is broken. */
export function enforce(rules: readonly Rule[], args: Properties): void {
  for (const rule of rules) {
    const problem = rule(args);
    if (problem !== undefined) throw new Error(problem);
  }
}
