import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { SecretBackend } from "./secret.ts";

export const envSecrets: SecretBackend = {
  name: "env",
  read: async (name) => (Object.hasOwn(process.env, name) ? process.env[name] : undefined),
};

/** A file's text, or `undefined` if there is no such file. */
export async function readIfPresent(path: string): Promise<string | undefined> {
  try {
    return new TextDecoder().decode(await readFile(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

/** The program runs in `.ubx/`, so a path from the stack's directory starts one level up. */
export const fileSecrets: SecretBackend = { name: "file", read: (path) => readIfPresent(resolve("..", path)) };
