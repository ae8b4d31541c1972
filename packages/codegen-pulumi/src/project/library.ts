import { library } from "./library.built.ts";

export interface LibraryFile {
  readonly text: string;
  /** What it imports. */
  readonly files: readonly string[];
  readonly packages: readonly string[];
}

/** The helper files that a project may get. Paths are those in the project, without an extension. */
export interface Library {
  readonly files: Readonly<Record<string, LibraryFile>>;
  /** The file that exports each name. */
  readonly homes: Readonly<Record<string, string>>;
  /** Of the npm packages that the files import. */
  readonly versions: Readonly<Record<string, string>>;
}

export function homeOf(name: string): string {
  const home = Object.hasOwn(library.homes, name) ? library.homes[name] : undefined;
  if (home === undefined) throw new Error(`no helper file exports "${name}"`);
  return home;
}

/** Some helper files with all that they import, and the exact versions of the packages that those need. */
export function copyLibrary(wanted: Iterable<string>): { files: Map<string, string>; packages: Map<string, string> } {
  const files = new Map<string, string>();
  const packages = new Map<string, string>();
  const paths = new Set(wanted);
  for (const path of paths) {
    const file = library.files[path];
    if (!file) throw new Error(`there is no helper file ${path}`);
    files.set(`${path}.ts`, file.text);
    for (const other of file.files) paths.add(other);
    for (const name of file.packages) packages.set(name, library.versions[name] ?? "*");
  }
  return { files, packages };
}
