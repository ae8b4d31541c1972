import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { writeWhole } from "@ubx/plugin-sdk/storage";
import { parse, parseDocument } from "yaml";
import * as z from "zod";
import { providerScript } from "../scripts.built.ts";
import type { KeySettings } from "../state/keys.ts";
import { exclusively, projectDirectory, readRecord } from "./layout.ts";

/** By path under `.ubx/`. */
export type ProjectFiles = Readonly<Record<string, string>>;

export const PROVIDER_FOLDER = "provider";
const PROVIDER = `${PROVIDER_FOLDER}/pulumi-resource-ubx`;
const LISTING = "generated.json";
const listing = z.object({ version: z.literal(1), files: z.array(z.string()) });

export const configFileName = (env: string): string => `Pulumi.${env}.yaml`;

/** Sets and removes top-level keys, and leaves the rest as it is written. */
export function editYaml(text: string | undefined, changes: Readonly<Record<string, unknown>>): string {
  const document = parseDocument(text ?? "");
  for (const [key, value] of Object.entries(changes)) {
    if (value !== undefined) document.set(key, document.createNode(value));
    else if (document.has(key)) document.delete(key);
  }
  return document.contents === null ? "{}\n" : document.toString();
}

const currentText = (file: string): string | undefined => (existsSync(file) ? readFileSync(file, "utf8") : undefined);

function put(file: string, content: string, mode = 0o644): void {
  if (currentText(file) !== content) writeWhole(file, content, { mode, overwrite: true });
}

/** It runs on the SDK that Node finds from `directory`. */
export function writeProvider(directory: string): void {
  put(path.join(directory, PROVIDER), `#!/usr/bin/env node\n${providerScript}`, 0o755);
  // There, Pulumi looks only for an .exe or a .cmd.
  if (process.platform === "win32")
    put(path.join(directory, `${PROVIDER}.cmd`), `@node "%~dp0${path.basename(PROVIDER)}" %*\r\n`);
}

const keySettings = z
  .object({ encryptionsalt: z.string(), secretsprovider: z.string(), encryptedkey: z.string() })
  .partial()
  .catch({});

/** Writes the project for people, and for plain `pulumi`. It removes only files that an earlier compile wrote. */
export function writeProject(stackDir: string, env: string, files: ProjectFiles): Promise<void> {
  const directory = projectDirectory(stackDir);
  return exclusively(directory, "compile", () => {
    const config = configFileName(env);
    // The salt of the last run stays, for plain `pulumi`.
    const keys = keySettings.parse(parse(currentText(path.join(directory, config)) ?? "", { logLevel: "silent" }));
    for (const [name, text] of Object.entries(files))
      put(path.join(directory, name), name === config ? editYaml(text, keys) : text);
    writeProvider(directory);

    const sources = Object.keys(files).filter((name) => name.endsWith(".ts"));
    const earlier = readRecord(path.join(directory, LISTING), listing)?.files ?? [];
    for (const name of earlier)
      if (!sources.includes(name) && name.endsWith(".ts") && !name.includes(".."))
        rmSync(path.join(directory, name), { force: true });
    put(path.join(directory, LISTING), `${JSON.stringify({ version: 1, files: sources })}\n`);
  });
}

export function writeKeySettings(stackDir: string, env: string, keys: KeySettings): Promise<void> {
  const file = path.join(projectDirectory(stackDir), configFileName(env));
  return exclusively(projectDirectory(stackDir), "compile", () => put(file, editYaml(currentText(file), { ...keys })));
}
