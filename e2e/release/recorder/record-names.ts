// Stores the names that a release promises, and its protocol.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { entryPoints, exportsOf } from "../exports.ts";
import type { Names, RecordedCommand } from "../recording.ts";

/** The SDK's evaluator handles these itself, without the table of `@ubx/stdlib`. */
const EVALUATOR_FUNCTIONS = ["can", "nonsensitive", "secret", "sensitive", "try"];

async function commandsOf(checkout: string): Promise<Record<string, RecordedCommand>> {
  const help = async (...words: string[]): Promise<string> =>
    (await execa(process.execPath, [path.join(checkout, "bin", "ubx.cjs"), ...words, "--help"])).stdout;
  const commands: Record<string, RecordedCommand> = {};
  for (const [, command = ""] of (await help()).matchAll(/^ {2}ubx (\w+(?: [a-z]+)?) /gm)) {
    const text = await help(...command.split(" "));
    const usage = text.slice(`Usage: ubx ${command}`.length, text.indexOf("\n")).split(" ");
    const options = [...text.matchAll(/^ {2}(?:-(\w), | {4})--([\w-]+)(?: (\S+))? {2}/gm)];
    commands[command] = {
      positionals: usage.filter((word) => word !== "" && word !== "[OPTIONS]"),
      options: options.flatMap(([, alias, name = "", takes]) => (name === "help" ? [] : [{ name, alias, takes }])),
    };
  }
  return commands;
}

export async function recordNames(checkout: string, folder: string): Promise<void> {
  const read = (file: string): string => readFileSync(path.join(checkout, file), "utf8");
  const load = (specifier: string) => import(entryPoints(checkout).get(specifier) ?? specifier);
  const { catalogue } = await load("@ubx/diagnostics");
  const { functions } = await load("@ubx/stdlib");
  const documented = [...read("docs/functions.md").matchAll(/^\| `(\w+)\(/gm)].map(([, name = ""]) => name);
  const names: Names = {
    commands: await commandsOf(checkout),
    executables: Object.keys(JSON.parse(read("package.json")).bin),
    exports: exportsOf(checkout),
    diagnostics: Object.fromEntries(Object.keys(catalogue).map((code) => [code, catalogue[code].severity])),
    functions: [...new Set(documented)].sort(),
    sdkFunctions: [...new Set([...functions.keys(), ...EVALUATOR_FUNCTIONS])].sort(),
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, "names.json"), `${JSON.stringify(names, null, 1)}\n`);
  copyFileSync(path.join(checkout, "proto/ubx/plugin/v1/plugin.proto"), path.join(folder, "plugin.proto"));
}
