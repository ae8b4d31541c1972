// How Pulumi writes values in state, in events and on the wire.

export type Properties = Readonly<Record<string, unknown>>;

const SIGNATURE_KEY = "4dabf18193072939515e22adb298388d";
const SECRET = "1b47061264138c4ac30d75fd1eb44270";

/** Stands for a value that only an apply will tell. */
export const UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

export function isRecord(value: unknown): value is Properties {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A secret, an asset, an archive or a reference to a resource. */
export function isSpecial(value: unknown): boolean {
  return isRecord(value) && Object.hasOwn(value, SIGNATURE_KEY);
}

export function isSecret(value: unknown): boolean {
  return isRecord(value) && value[SIGNATURE_KEY] === SECRET;
}

export function secret(value: unknown): Properties {
  return { [SIGNATURE_KEY]: SECRET, value };
}

export function partsOf(value: unknown): readonly unknown[] {
  return typeof value === "object" && value !== null ? Object.values(value) : [];
}

export function holds(value: unknown, matches: (part: unknown) => boolean): boolean {
  return matches(value) || partsOf(value).some((part) => holds(part, matches));
}

/** A value from the wire, without the marks of secrecy. */
export function revealed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(revealed);
  if (!isRecord(value)) return value;
  if (isSecret(value)) return revealed(value.value);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, revealed(part)]));
}

/** The secrets within a value. The wire holds each as `value`, and a decrypted state as JSON in `plaintext`. */
export function secretsIn(value: unknown): unknown[] {
  if (!isRecord(value) || !isSecret(value)) return partsOf(value).flatMap(secretsIn);
  return [revealed(typeof value.plaintext === "string" ? JSON.parse(value.plaintext) : value.value)];
}
