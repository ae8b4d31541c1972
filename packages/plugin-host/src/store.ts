// The plugins that are installed on this machine.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { EngineError } from "@ubx/plugin-sdk/engine";
import { ubxHome, writeWhole } from "@ubx/plugin-sdk/storage";
import type { Variables } from "./process/plugin-process.ts";

/** A plugin's entry in `ubx.lock`. */
export type LockedPlugin = { readonly source: string; readonly platform: string; readonly sha256: string };

export type PluginStatus = "ok" | "missing" | "changed";

const PREFIX = "ubx-plugin-";
/** It is one step of a path, and never `..`. */
const NAME = /^\w[\w.-]{0,99}$/;
const PLATFORM = `${process.platform}-${process.arch}`;

const sha256 = (content: Buffer): string => createHash("sha256").update(content).digest("hex");

function pathOf(source: string): string {
  if (!/^file:|^[a-z][a-z\d+.-]*:\/\//i.test(source)) return source;
  try {
    return fileURLToPath(source);
  } catch {
    throw new EngineError(`${source} is not a file on this machine`, "give a path, or file:///ABSOLUTE/PATH");
  }
}

/** The absolute path of a file that is given as a path or a `file://` URL. */
export function sourceFile(source: string, cwd: string): string {
  const file = path.resolve(cwd, pathOf(source));
  const status = statSync(file, { throwIfNoEntry: false });
  if (!status) throw new EngineError(`${file} does not exist`);
  if (!status.isFile() || status.size === 0)
    throw new EngineError(`${file} is ${status.isFile() ? "empty" : "not a file"}`, "a plugin is one executable file");
  return file;
}

/** What a plugin is called unless it is given a name. */
export function defaultName(file: string): string {
  const name = path.basename(file);
  return name.startsWith(PREFIX) ? name.slice(PREFIX.length) : name;
}

export class PluginStore {
  readonly #folder: string;

  constructor(variables: Variables) {
    this.#folder = path.join(ubxHome(variables), "plugins");
  }

  /** Where the plugin lies, or would. Every path in the store comes from here, so no name can leave it. */
  fileOf(name: string): string {
    if (NAME.test(name)) return path.join(this.#folder, name, PREFIX + name);
    throw new EngineError(
      `${JSON.stringify(name)} is not a name for a plugin`,
      'a name is at most 100 of A-Z, a-z, 0-9, "_", "-" and ".", and starts with neither "-" nor "."',
    );
  }

  names(): string[] {
    const present = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return present.filter((name) => NAME.test(name) && existsSync(this.fileOf(name)));
  }

  /** It replaces the file in one step, so a run that is under way keeps the old one. */
  install(name: string, source: string): LockedPlugin {
    const file = this.fileOf(name);
    const content = readFileSync(source);
    writeWhole(file, content, { mode: 0o755, overwrite: true });
    return { source: pathToFileURL(source).href, platform: PLATFORM, sha256: sha256(content) };
  }

  /** Says whether it was there. */
  remove(name: string): boolean {
    const folder = path.dirname(this.fileOf(name));
    const wasThere = existsSync(folder);
    rmSync(folder, { recursive: true, force: true });
    return wasThere;
  }

  status(name: string, locked: LockedPlugin): PluginStatus {
    const file = this.fileOf(name);
    if (!existsSync(file)) return "missing";
    return sha256(readFileSync(file)) === locked.sha256 ? "ok" : "changed";
  }

  /** The plugin's file, if it is the very one that was locked. */
  verified(name: string, locked: LockedPlugin): string {
    const [file, status] = [this.fileOf(name), this.status(name, locked)];
    if (status === "ok") return file;
    const install = `\`ubx plugin install ${locked.source} --name ${name}\``;
    if (status === "missing")
      throw new EngineError(
        `the engine "${name}" is in ubx.lock, but is not installed on this machine`,
        `run ${install}`,
      );
    const platform = locked.platform === PLATFORM ? "" : `, which is for ${locked.platform} and not ${PLATFORM}`;
    throw new EngineError(
      `the engine "${name}" has changed since it was locked: ${file} does not have the SHA-256 hash in ubx.lock${platform}`,
      `it was not started. If you trust its source, run ${install}`,
    );
  }
}
