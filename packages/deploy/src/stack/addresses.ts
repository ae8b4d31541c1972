import { loadSchemas, type SettingsOptions } from "@ubx/compiler";
import { formatAddress, parseAddress, type Address } from "@ubx/ir";
import { EngineError } from "@ubx/plugin-sdk/engine";

/** An address as a user may write it: `TYPE.NAME` is short for `unit.TYPE.NAME`. */
export function parseTarget(text: string): Address | undefined {
  return parseAddress(text) ?? (/^\w+\./.test(text) ? parseAddress(`unit.${text}`) : undefined);
}

/** Addresses as engines take them: in full, and with each type under its canonical name. */
export function canonicalAddresses(texts: readonly string[], stack: SettingsOptions): string[] {
  if (texts.length === 0) return [];
  const { schemas } = loadSchemas(stack);
  return texts.map((text) => {
    const address = parseTarget(text);
    if (!address)
      throw new EngineError(
        `${text} is not an address`,
        `write it as a plan does, and quote it for the shell: 'unit.TYPE.NAME["key"]' or component.NAME`,
      );
    return formatAddress(
      address.map((part) =>
        part.keyword === "unit"
          ? { ...part, type: schemas.type("resource", part.type ?? "")?.name ?? part.type }
          : part,
      ),
    );
  });
}
