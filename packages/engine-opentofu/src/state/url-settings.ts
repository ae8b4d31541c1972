// What the URLs of backends and of secrets providers have in common.
import { EngineError } from "@ubx/plugin-sdk";
import { embedText } from "../expressions/syntax.ts";

export type Parameters<Meaning> = Readonly<Record<string, (value: string, name: string) => Meaning>>;

/** Text that OpenTofu will read as it is. */
export function setting(text: string): string {
  if (text === text.normalize("NFC")) return embedText(text);
  throw new EngineError(
    `the path of the state, ${text}, is not in Unicode's normal form C, so OpenTofu would change it`,
    "rename the folder, or choose another backend",
  );
}

/** It takes the spellings that Pulumi takes. */
export function isOn(value: string, name: string): boolean {
  if (/^(1|t|true|0|f|false)$/i.test(value)) return /^[1t]/i.test(value);
  throw new EngineError(`the parameter "${name}" must be true or false, and is "${value}"`);
}

export const noSetting = (name: string, value: string): EngineError =>
  new EngineError(`OpenTofu has no setting for the parameter "${name}" with the value "${value}"`, "leave it out");

/** For a switch that OpenTofu cannot turn on. */
export function onlyOff(value: string, name: string): Record<string, never> {
  if (isOn(value, name)) throw noSetting(name, value);
  return {};
}

/** An unknown parameter is refused, because without it the URL might lead elsewhere. */
export function readParameters<Meaning>(query: URLSearchParams, known: Parameters<Meaning>, whose: string): Meaning[] {
  return [...query].map(([name, value]) => {
    const read = Object.hasOwn(known, name) ? known[name] : undefined;
    if (read) return read(setting(value), name);
    throw new EngineError(
      `the OpenTofu engine does not know ${whose} parameter "${name}"`,
      `it takes ${Object.keys(known).join(", ") || "none"}`,
    );
  });
}
