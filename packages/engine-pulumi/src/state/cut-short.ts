// Pulumi renames each file of a folder backend into place, so a kill leaves it whole. It does not do so with the `.attrs` beside
// each file, and it reads a lock's draft as a lock. One of these that is cut short stops every later command.
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { filesIn } from "@ubx/plugin-sdk/storage";
import { locksOf, projectsIn, stacksIn, type Folder } from "./backend.ts";

function removeIfCutShort(file: string): void {
  try {
    JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError) rmSync(file, { force: true });
  }
}

/** Pulumi does without a missing `.attrs`, and a run whose draft of a lock is gone fails before it changes anything. */
export function removeCutShortFiles(folder: Folder, project: string, env: string): void {
  const within = (directory: string): string[] => filesIn(directory).map((name) => path.join(directory, name));
  const stacks = projectsIn(folder).filter((name) => !/\.json\b/.test(name));
  const files = [path.join(folder.directory, ".pulumi"), ...stacks.map((name) => path.join(stacksIn(folder), name))];
  for (const file of files.flatMap(within)) if (file.endsWith(".attrs")) removeIfCutShort(file);
  within(locksOf(folder, project, env)).forEach(removeIfCutShort);
}
