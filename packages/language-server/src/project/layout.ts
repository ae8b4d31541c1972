import { readdirSync } from "node:fs";
import path from "node:path";
import { findWorkspace, homeOfFile, type FileHome, type Workspace } from "@ubx/compiler";
import { textIn } from "./syntax.ts";
import { isSource, unlessRefused, type Texts } from "./texts.ts";

/** An editor may be opened on a home directory. Folders are searched nearest first, and no more than this many. */
const MOST_FOLDERS = 5000;

function sourcesUnder(root: string): string[] {
  const files: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    for (const entry of unlessRefused(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      const file = path.join(folder, entry.name);
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      if (!entry.isDirectory() && isSource(file)) files.push(file);
      else if (entry.isDirectory() && folders.length < MOST_FOLDERS) folders.push(file);
    }
  }
  return files;
}

/** A `component` block: where it stands, and the directory that it names. */
interface Use {
  readonly home: FileHome;
  readonly used: string | undefined;
}

/** Where the project's files lie, and which directories use which. */
export class Layout {
  readonly #texts: Texts;
  readonly #sources = new Map<string, readonly string[]>();
  /** By the file that holds them. Without this, each keystroke would read the whole repository. */
  readonly #uses = new Map<string, readonly Use[]>();
  /** By directory. Finding one reads every source file there, and one check asks several times. */
  readonly #workspaces = new Map<string, Workspace | undefined>();
  /** The folders that the editor has open. */
  roots: readonly string[] = [];

  constructor(texts: Texts) {
    this.#texts = texts;
  }

  /** Files may have come or gone. */
  forget(): void {
    this.#sources.clear();
    this.#uses.clear();
    this.#workspaces.clear();
  }

  edited(file: string): void {
    this.#uses.delete(file);
    this.#workspaces.clear();
  }

  homeOf(file: string): FileHome {
    return unlessRefused(() => homeOfFile(file, this.#texts.fileSystem)) ?? { directory: path.dirname(file) };
  }

  workspaceOf(directory: string): Workspace | undefined {
    if (!this.#workspaces.has(directory))
      this.#workspaces.set(directory, findWorkspace({ directory, fileSystem: this.#texts.fileSystem }).workspace);
    return this.#workspaces.get(directory);
  }

  /** The source files of the project that a directory is in. The editor may have only a part of it open. */
  sourcesAround(directory: string): readonly string[] {
    const known = this.#sources.get(directory);
    if (known) return known;
    const found = [...new Set([...this.roots, ...this.#topsAbove(directory)])].flatMap(sourcesUnder);
    const files = [...new Set([...found, ...this.#texts.openFiles().filter(isSource)])].sort();
    this.#sources.set(directory, files);
    return files;
  }

  /** This directory, and the few above it that have source files. The highest alone may have too many folders to reach this one. */
  #topsAbove(directory: string): string[] {
    const tops = [directory];
    for (let folder = directory, gap = 0; gap < 3 && folder !== path.dirname(folder); gap++) {
      const names = unlessRefused(() => this.#texts.fileSystem.list(folder)) ?? [];
      if (names.includes(".git")) return [...tops, folder];
      if (names.some(isSource)) {
        tops.push(folder);
        gap = -1;
      }
      folder = path.dirname(folder);
    }
    return tops;
  }

  /** The directory that a `source` names, if it is a path. */
  localSource(from: string, source: string | undefined): string | undefined {
    return source !== undefined && /^\.\.?(\/|$)/.test(source)
      ? this.#texts.realDirectory(path.resolve(from, source))
      : undefined;
  }

  #usesIn(file: string): readonly Use[] {
    const known = this.#uses.get(file);
    if (known) return known;
    const blocks = this.#texts.text(file).includes("component") ? this.#texts.tree(file).blocks : [];
    const uses = blocks.flatMap(({ kind, body }) => {
      if (kind !== "ComponentBlock" && kind !== "ExtendBlock") return [];
      const home = this.homeOf(file);
      return { home, used: this.localSource(home.directory, textIn(body, "source")) };
    });
    this.#uses.set(file, uses);
    return uses;
  }

  /** The stacks and components that use a directory as a component, however indirectly. */
  callersOf(directory: string): readonly FileHome[] {
    // Its own files are the ones being edited, and parsing them here too would double the wait for diagnostics.
    const others = this.sourcesAround(directory).filter((file) => path.dirname(file) !== directory);
    const uses = others.flatMap((file) => this.#usesIn(file));
    const reached = new Set([directory]);
    const callers = new Map<string, FileHome>();
    for (const inner of reached) {
      for (const { home } of uses.filter(({ used }) => used === inner)) {
        reached.add(home.directory);
        callers.set(JSON.stringify(home), home);
      }
    }
    return [...callers.values()];
  }
}
