// `secret("env", ...)` and `secret("file", ...)` with a Pending path or field. The others reach OpenTofu in variables.
import { pickSecret } from "@ubx/stdlib/secrets";
import type { TofuRun } from "../run/session.ts";
import { readSecret } from "../run/variables.ts";
import type { Attributes } from "./values.ts";

/** `onRead` is given the secret before OpenTofu is. */
export function readLocalSecret(config: Attributes, session: TofuRun, onRead: (secret: string) => void): Attributes {
  const backend = config.backend === "env" ? "env" : "file";
  const path = String(config.path);
  const failure = (problem: string): Error => new Error(`secret("${backend}", ${JSON.stringify(path)}) ${problem}`);
  const field = typeof config.field === "string" ? config.field : undefined;
  const value = pickSecret(readSecret(backend, path, session), field, failure);
  if (value !== value.normalize("NFC")) throw failure("is not in Unicode's normal form C, so OpenTofu would change it");
  onRead(value);
  return { ...config, value };
}
