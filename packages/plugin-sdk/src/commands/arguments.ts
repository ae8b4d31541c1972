import { isDeepStrictEqual } from "node:util";

export const COMMAND_ARGUMENTS = ["create", "destroy", "environment", "dir", "stdin", "triggers"] as const;

/** Stands for an argument, or a part of one, that only the apply will tell. */
export const NOT_YET_KNOWN: unique symbol = Symbol("not yet known");

/** As an engine has them, with no marks of secrecy. One that is not set is null or absent. */
export type CommandArguments = { readonly [Name in (typeof COMMAND_ARGUMENTS)[number]]?: unknown };

export const NOT_IMPORTABLE = "a ubx_command exists only in state, so it cannot be imported";

export const itemsOf = (list: unknown): readonly unknown[] => (Array.isArray(list) ? list : []);

/** An entry that is null counts as left out. */
export function entriesOf(map: unknown): (readonly [string, unknown])[] {
  return Object.entries(map ?? {}).filter(([, value]) => value != null);
}

const holdsNul = (value: unknown): boolean => typeof value === "string" && value.includes("\0");

function checkWords(name: "create" | "destroy", words: readonly unknown[]): void {
  if (words[0] === "") throw new Error(`${name}[0] is empty, and must name a program`);
  for (const [at, word] of words.entries()) {
    if (word == null) throw new Error(`${name}[${at}] is null, and must be text`);
    if (holdsNul(word)) throw new Error(`${name}[${at}] holds a NUL character, which no program can be given`);
  }
}

/** It throws for what could never run. That includes `destroy`, which would otherwise be stuck in state. */
export function checkCommand({ create, destroy, environment, dir }: CommandArguments): void {
  if (create !== NOT_YET_KNOWN && itemsOf(create).length === 0)
    throw new Error("create is empty, and must name a program");
  checkWords("create", itemsOf(create));
  checkWords("destroy", itemsOf(destroy));
  for (const [name, value] of entriesOf(environment)) {
    if (!/^[^=\0]+$/.test(name)) throw new Error('a name in environment is empty, or holds "=" or a NUL character');
    if (holdsNul(value)) throw new Error("a value in environment holds a NUL character, which no program can be given");
  }
  if (holdsNul(dir)) throw new Error("dir holds a NUL character");
}

const comparable = ({ create, triggers }: CommandArguments) => ({
  create,
  triggers: triggers === NOT_YET_KNOWN ? triggers : new Map(entriesOf(triggers)),
});

/** The arguments whose change runs `destroy` and then `create`. Any other change is only recorded. */
export function replacingArguments(old: CommandArguments, next: CommandArguments): string[] {
  const [before, after] = [comparable(old), comparable(next)];
  return (["create", "triggers"] as const).filter((name) => !isDeepStrictEqual(before[name], after[name]));
}
