import { createHash } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { EngineError, type Program, type StackMeta } from "@ubx/plugin-sdk";

/** The path of each unit's file, by address. Contents may be secret, so they are not here. */
export type State = Map<string, string>;

/** In one step, so that a run which is killed leaves no half of a file. */
export function writeFile(file: string, content: string, mode = 0o644): void {
  const draft = `${file}.${process.pid}.tmp`;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(draft, content, { mode });
  chmodSync(draft, mode);
  renameSync(draft, file);
}

/** An artifact is named by its content, so a later compile cannot change it. The IR holds no secret input. */
export function saveProgram({ stackDir }: StackMeta, program: Program): string {
  const json = JSON.stringify(program);
  const file = path.join(stackDir, ".ubx", "programs", `${createHash("sha256").update(json).digest("hex")}.json`);
  writeFile(file, json);
  return pathToFileURL(file).href;
}

export function loadProgram(artifactUri: string): Program {
  return JSON.parse(readFileSync(fileURLToPath(artifactUri), "utf8"));
}

function stateFile({ backendUri, stackDir, stackName, stackNameIsDefault, env }: StackMeta): string {
  if (!backendUri.startsWith("file://")) throw new EngineError("this engine keeps state only in a file:// backend");
  // The stacks of a workspace share a backend. A name that is only the directory's may change, and must not count.
  const stack = stackNameIsDefault ? "" : stackName;
  return path.resolve(stackDir, backendUri.slice("file://".length), "files", stack, `${env}.json`);
}

export function loadState(meta: StackMeta): State {
  const file = stateFile(meta);
  return new Map(existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).files : []);
}

export function saveState(meta: StackMeta, state: State): void {
  writeFile(stateFile(meta), JSON.stringify({ version: 1, files: [...state] }));
}
