// The files of one commit, as a checkout of it would have them.
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import path from "node:path";
import { disk, type FileStatus } from "../reading/file-system.ts";

import { Git } from "./git.ts";

/** What lies at a path. Links are not followed. */
export type Node =
  | { readonly kind: "link"; readonly target: string }
  | { readonly kind: "directory"; list(): readonly string[] }
  | { readonly kind: "file"; status(): FileStatus | undefined; read(): Uint8Array };

export function nodeOnDisk(file: string): Node | undefined {
  const stats = lstatOf(file);
  if (stats?.isSymbolicLink()) return { kind: "link", target: readlinkSync(file) };
  if (stats?.isDirectory()) return { kind: "directory", list: () => readdirSync(file) };
  return stats && { kind: "file", status: () => disk.status(file), read: () => disk.read(file) };
}

/** A folder of the commit may be a file by now. */
function lstatOf(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if (typeof error === "object" && error !== null && "code" in error && error.code === "ENOTDIR") return undefined;
    throw error;
  }
}

interface Entry {
  readonly mode: string;
  readonly id: string;
}

interface Ignored {
  /** A folder stands for all that is in it. */
  readonly paths: ReadonlySet<string>;
  /** The folders that lead to those. */
  readonly folders: ReadonlySet<string>;
}

const MODES = { link: "120000", submodule: "160000", directory: "040000", executable: "100755" } as const;

const parentOf = (file: string): string => file.slice(0, Math.max(0, file.lastIndexOf("/")));
const within = (folder: string, name: string): string => (folder === "" ? name : `${folder}/${name}`);

/** Paths start from the repository's root, which is the empty path, and have slashes. */
export class CommitTree {
  readonly #git: Git;
  readonly #entries = new Map<string, Entry>([["", { mode: MODES.directory, id: "" }]]);
  readonly #names = new Map<string, string[]>();
  /** Git does not know that these are still as the commit has them. */
  readonly #touched: ReadonlySet<string>;
  readonly #submodules = new Map<string, CommitTree | undefined>();
  readonly #contents = new Map<string, Uint8Array>();
  #ignored: Ignored | undefined;

  constructor(git: Git, commit: string) {
    this.#git = git;
    for (const line of git.entries("ls-tree", "-r", "-t", "-z", "--full-tree", commit)) {
      const tab = line.indexOf("\t");
      const [[mode = "", , id = ""], file] = [line.slice(0, tab).split(" "), line.slice(tab + 1)];
      this.#entries.set(file, { mode, id });
      const [folder, name] = [parentOf(file), path.posix.basename(file)];
      if (!this.#names.get(folder)?.push(name)) this.#names.set(folder, [name]);
    }
    this.#touched = new Set(git.entries("diff-index", "-z", "--name-only", "--ignore-submodules", commit, "--"));
  }

  #onDisk(file: string): string {
    return path.join(this.#git.root, file);
  }

  /** The submodule that a path lies in, with the rest of the path. One that is not checked out is an empty folder. */
  #submoduleOf(file: string): [tree: CommitTree, rest: string] | undefined {
    let at = file;
    while (!this.#entries.has(at)) at = parentOf(at);
    const { mode, id } = this.#entries.get(at) ?? { mode: "", id: "" };
    if (mode !== MODES.submodule) return undefined;
    if (!this.#submodules.has(at)) {
      const git = existsSync(this.#onDisk(`${at}/.git`)) ? new Git(this.#onDisk(at), this.#git.variables) : undefined;
      this.#submodules.set(at, git && new CommitTree(git, id));
    }
    const tree = this.#submodules.get(at);
    return tree && [tree, file.slice(at.length + 1)];
  }

  #ignoredPaths(): Ignored {
    if (this.#ignored) return this.#ignored;
    const listed = this.#git.entries("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory");
    const paths = new Set(listed.map((file) => file.replace(/\/$/, "")));
    const folders = new Set<string>();
    for (const file of paths) for (let at = parentOf(file); at !== ""; at = parentOf(at)) folders.add(at);
    return (this.#ignored = { paths, folders });
  }

  /** Whether git keeps no history of a path that exists. */
  isIgnored(file: string): boolean {
    const inner = this.#submoduleOf(file);
    if (inner) return inner[0].isIgnored(inner[1]);
    if (this.#entries.has(file)) return false;
    if (file.split("/").some((name) => name === ".ubx" || name === ".git")) return true;
    for (let at = file; at !== ""; at = parentOf(at)) if (this.#ignoredPaths().paths.has(at)) return true;
    return false;
  }

  /** The file on disk, if it is what the commit has. Its line ends may still differ from those of git's object. */
  #unchanged(file: string, id: string): Buffer | undefined {
    if (!lstatOf(this.#onDisk(file))?.isFile()) return undefined;
    const bytes = readFileSync(this.#onDisk(file));
    const hash = createHash(id.length > 40 ? "sha256" : "sha1").update(`blob ${bytes.length}\0`);
    if (hash.update(bytes).digest("hex") === id) return bytes;
    const converted = bytes.includes("\r") && this.#git.attempt("hash-object", "--", file)?.toString().trim();
    return converted === id ? bytes : undefined;
  }

  #read(file: string, id: string): Uint8Array {
    const bytes =
      this.#contents.get(file) ??
      this.#unchanged(file, id) ??
      this.#git.run("cat-file", "--filters", `--path=${file}`, id);
    this.#contents.set(file, bytes);
    return bytes;
  }

  #list(folder: string): string[] {
    const known = new Set(this.#names.get(folder));
    const now = lstatOf(this.#onDisk(folder))?.isDirectory() ? readdirSync(this.#onDisk(folder)) : [];
    return [...known, ...now.filter((name) => !known.has(name) && this.node(within(folder, name)))];
  }

  /** A file that git ignores has no earlier version, so it is taken as it is now. */
  node(file: string): Node | undefined {
    const inner = this.#submoduleOf(file);
    if (inner) return inner[0].node(inner[1]);
    const entry = this.#entries.get(file);
    const directory: Node = { kind: "directory", list: () => this.#list(file) };
    if (!entry) {
      const now = nodeOnDisk(this.#onDisk(file));
      if (!now || this.isIgnored(file)) return now;
      return this.#ignoredPaths().folders.has(file) ? directory : undefined;
    }

    const { mode, id } = entry;
    if (mode === MODES.directory || mode === MODES.submodule) return directory;
    // An untouched file is read from disk, where git's filters have already been applied to it.
    const now = this.#touched.has(file) ? undefined : nodeOnDisk(this.#onDisk(file));
    if (now) return now;
    if (mode === MODES.link) return { kind: "link", target: this.#git.run("cat-file", "blob", id).toString() };
    const read = (): Uint8Array => this.#read(file, id);
    return {
      kind: "file",
      read,
      status: () => ({ kind: "file", size: read().length, isExecutable: mode === MODES.executable }),
    };
  }
}
