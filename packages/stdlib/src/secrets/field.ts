import { isRecord } from "../value.ts";

/** What a backend has given, or with `field` one key of it. No problem holds any part of the secret. */
export function pickSecret(
  value: string | undefined,
  field: string | undefined,
  failure: (problem: string) => Error,
): string {
  if (value === undefined) throw failure("does not exist");
  if (field === undefined) return value;

  let parsed: unknown;
  try {
    parsed = JSON.parse(value);
  } catch {
    // The parser's own message quotes the text.
    throw failure(`is not JSON, so it has no field ${JSON.stringify(field)}`);
  }
  const picked = isRecord(parsed) && Object.hasOwn(parsed, field) ? parsed[field] : null;
  if (picked == null) throw failure(`has no field ${JSON.stringify(field)}`);
  return typeof picked === "string" ? picked : JSON.stringify(picked);
}
