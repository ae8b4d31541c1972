// Projects whose engine is a shell script.
import { execFileSync } from "node:child_process";
import path from "node:path";
import type { Readable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { expect } from "@jest/globals";
import { project, repository, type Files, type Project } from "../support/cli.ts";

export const ONE_FILE = 'unit "ubx_file" "a" {\n  path    = "a.txt"\n  content = "one"\n}\n';

export const fixture = (name: string): string => path.join(repository, "e2e", "plugins", "fixtures", name);
export const running = (name: string): string => `exec "${process.execPath}" "${fixture(name)}"`;

export interface PluginProject extends Project {
  /** What the fixture has written to `$LOG`. */
  log(): Record<string, unknown>[];
  /** The living processes of the plugin's last launch. */
  survivors(): string[];
}

/** The script is installed as the engine "trial". */
export async function projectWith(script: string, files: Files = {}): Promise<PluginProject> {
  const plain = project({ "main.iac": ONE_FILE, "ubx.yaml": "engine: trial\n", log: "", ...files });
  const preamble = `#!/bin/sh\necho $$ > "${plain.path("group")}"\nexport LOG="${plain.path("log")}"\n`;
  plain.write({ "ubx-plugin-trial": `${preamble}${script}\n` });
  expect(await plain.run(["plugin", "install", "ubx-plugin-trial"])).toMatchObject({ code: 0 });
  return {
    ...plain,
    log: () =>
      plain
        .read("log")
        .split("\n")
        .filter((line) => line !== "")
        .map((line) => JSON.parse(line)),
    survivors() {
      const living = new RegExp(`^ *${plain.read("group").trim()} +[^Z ]`);
      const all = execFileSync("ps", ["-A", "-o", "pgid=,stat=,args="], { encoding: "utf8" });
      return all.split("\n").filter((line) => living.test(line));
    },
  };
}

export function printed(stream: Readable | null, text: string): Promise<void> {
  let seen = "";
  return new Promise((resolve) => stream?.on("data", (chunk) => (seen += chunk).includes(text) && resolve()));
}

/** Waits until the plugin has no process left, and fails if that takes longer than `seconds`. */
export async function expectGone(stack: PluginProject, seconds = 1): Promise<void> {
  const deadline = performance.now() + seconds * 1000;
  while (stack.survivors().length > 0 && performance.now() < deadline) await setTimeout(200);
  expect(stack.survivors()).toEqual([]);
}
