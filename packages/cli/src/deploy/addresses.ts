import path from "node:path";
import { loadSchemas } from "@ubx/compiler";
import { formatAddress, parseAddress, type Address } from "@ubx/ir";
import type { CommandContext } from "../context.ts";
import { UserError } from "../exit.ts";

/** `TYPE.NAME` is short for `unit.TYPE.NAME`. */
export function readAddress(text: string): Address | undefined {
  return parseAddress(text) ?? (/^\w+\./.test(text) ? parseAddress(`unit.${text}`) : undefined);
}

/** Addresses as they were typed, with each type under its canonical name. */
export function canonicalAddresses(
  texts: readonly string[],
  stack: { readonly path?: string },
  { cwd, env }: CommandContext,
): string[] {
  if (texts.length === 0) return [];
  const registry = loadSchemas({ directory: path.resolve(cwd, stack.path ?? "."), variables: env }).schemas;
  return texts.map((text) => {
    const address = readAddress(text);
    if (!address)
      throw new UserError(
        `${text} is not an address`,
        `write it as a plan does, and quote it for the shell: 'unit.TYPE.NAME["key"]' or component.NAME`,
      );
    return formatAddress(
      address.map((part) =>
        part.keyword === "unit"
          ? { ...part, type: registry.type("resource", part.type ?? "")?.name ?? part.type }
          : part,
      ),
    );
  });
}
