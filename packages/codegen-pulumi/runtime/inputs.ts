import * as pulumi from "@pulumi/pulumi";
import type { Dynamic } from "@ubx/stdlib";

/** Stops the run unless an input is valid. */
export function validate(input: string, valid: boolean, message: () => string): void {
  if (!valid) throw new pulumi.RunError(`input "${input}" is not valid: ${message()}`);
}

/** The value of an input of type `any`: its text as JSON, or where it is no JSON, the text itself. */
export function parseAny(text: string | undefined): Dynamic {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return text;
  }
}
