// Packs libraries as npm would publish them. `npm pack` cannot: it leaves `workspace:` in their dependencies.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { create } from "tar";
import { root } from "./workspace.ts";

interface Manifest {
  readonly version: string;
  readonly files: readonly string[];
  readonly dependencies?: Readonly<Record<string, string>>;
}

const SCOPE = "@ubx/";

const folderOf = (name: string): string => path.join(root, "packages", name);
const manifestText = (name: string): string => readFileSync(path.join(folderOf(name), "package.json"), "utf8");
const manifestOf = (name: string): Manifest => JSON.parse(manifestText(name)) as Manifest;

function withDependencies(name: string): string[] {
  const ours = Object.keys(manifestOf(name).dependencies ?? {}).filter((other) => other.startsWith(SCOPE));
  return [name, ...ours.flatMap((other) => withDependencies(other.slice(SCOPE.length)))];
}

function pack(name: string, file: string): void {
  const staging = mkdtempSync(path.join(tmpdir(), "ubx-pack-"));
  const staged = (entry: string): string => path.join(staging, "package", entry);
  for (const entry of [...manifestOf(name).files, "README.md"]) {
    const source = path.join(folderOf(name), entry);
    if (entry !== "README.md" || existsSync(source)) cpSync(source, staged(entry), { recursive: true });
  }
  cpSync(path.join(root, "LICENSE"), staged("LICENSE"));
  const pinned = manifestText(name).replaceAll(
    /"@ubx\/([\w-]+)": "workspace:\^"/g,
    (_, other: string) => `"${SCOPE}${other}": "${manifestOf(other).version}"`,
  );
  writeFileSync(staged("package.json"), pinned);
  create({ file, cwd: staging, gzip: true, portable: true, noMtime: true, sync: true }, ["package"]);
  rmSync(staging, { recursive: true });
}

/** Writes `NAME.tgz` for a package and for each of ours that it needs, from dist/ as `npm run libraries` left it. */
export function packLibrary(name: string, folder: string): string[] {
  mkdirSync(folder, { recursive: true });
  return [...new Set(withDependencies(name))].map((needed) => {
    const file = path.join(folder, `${needed}.tgz`);
    pack(needed, file);
    return file;
  });
}
