// Opens what earlier releases stored.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { repository, type Project } from "../support/cli.ts";
import { ROOT, type Recording } from "./recording.ts";

const fixtures = path.join(repository, "e2e", "release", "fixtures");

export const releases: readonly string[] = readdirSync(fixtures);

export const fixture = (release: string, file: string): string => path.join(fixtures, release, file);

export function readFixture<Shape>(release: string, file: string, root = ROOT): Shape {
  return JSON.parse(readFileSync(fixture(release, file), "utf8").replaceAll(ROOT, root));
}

/** Copies a scenario's stack and UBX_HOME into a scratch project, as if the release had just run there. */
export function restore(release: string, scenario: string, stack: Project): Recording {
  const root = path.dirname(stack.directory);
  const stored = fixture(release, scenario);
  for (const folder of ["demo", "ubx-home"])
    cpSync(path.join(stored, folder), path.join(root, folder), { recursive: true });
  for (const name of readdirSync(stored, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())) {
    const file = path.join(name.parentPath, name.name);
    const text = readFileSync(file, "utf8");
    if (text.includes(ROOT) && name.name !== "steps.json")
      writeFileSync(path.join(root, path.relative(stored, file)), text.replaceAll(ROOT, root));
  }
  return readFixture(release, `${scenario}/steps.json`, root);
}
