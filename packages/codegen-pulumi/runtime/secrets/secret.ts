// `secret()`. No message here holds any part of a secret.
import * as pulumi from "@pulumi/pulumi";
import { type Dynamic, text } from "@ubx/stdlib";
import { pickSecret } from "@ubx/stdlib/secrets";

export interface SecretBackend {
  readonly name: string;
  /** Gives `undefined` if there is no such secret. */
  read(path: string): Promise<string | undefined>;
}

/** A backend throws it in a preview that cannot reach the secret yet. What needs the secret is then unknown. */
export class NotYetReadable extends Error {}

function unknownIfEarly(error: unknown): Dynamic {
  if (error instanceof NotYetReadable) return pulumi.unknown;
  throw error;
}

type ReadSecret<Result> = (backend: SecretBackend, path: unknown, field?: unknown) => Result;

async function fetchSecret(backend: SecretBackend, path: string, field: string | undefined): Promise<string> {
  const failure = (problem: string) =>
    new pulumi.RunError(`secret("${backend.name}", ${JSON.stringify(path)}) ${problem}`);
  const value = await backend.read(path).catch((error: unknown) => {
    if (error instanceof NotYetReadable) throw error;
    throw failure(`cannot be read: ${error instanceof Error ? error.message : String(error)}`);
  });
  return pickSecret(value, field, failure);
}

const readText: ReadSecret<Promise<string>> = (backend, path, field) =>
  fetchSecret(backend, text(path), field == null ? undefined : text(field));

/** A secret, or with `field` one key of a secret that is a JSON object. */
export const readSecret: ReadSecret<Promise<string>> = (backend, path, field) =>
  readText(backend, path, field).catch(unknownIfEarly);

class NotRead extends Error {}

/**
 * Computes a value that decides as it goes which secrets it needs, and reads no others.
 * `compute` has no effects, so it is stopped at each new secret and run again once that is read.
 */
export async function withSecrets(compute: (read: ReadSecret<string>) => unknown): Promise<Dynamic> {
  const known = new Map<string, string>();
  for (;;) {
    let reading: Promise<unknown> | undefined;
    try {
      return compute((backend, path, field) => {
        const key = JSON.stringify([backend.name, path, field]);
        const value = known.get(key);
        if (value !== undefined) return value;
        reading = readText(backend, path, field).then((read) => known.set(key, read));
        throw new NotRead();
      });
    } catch (error) {
      if (!(error instanceof NotRead)) throw error;
      if ((await reading?.catch(unknownIfEarly)) === pulumi.unknown) return pulumi.unknown;
    }
  }
}
