import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import ignore, { type Ignore } from "ignore";
import { UserError } from "../exit.ts";

/** The patterns of one `.ubxignore`, which are relative to its directory. */
interface Rules {
  readonly directory: string;
  readonly patterns: Ignore;
}

const isSource = (name: string): boolean => name.endsWith(".iac") || name === "workspace.xcl";

/** The files that `ubx fmt` takes for a path, sorted. It enters no hidden folder or node_modules, and follows no link. */
export function findSources(cwd: string, given: string): string[] {
  const target = path.resolve(cwd, given);
  if (!existsSync(target)) throw new UserError(`${given} does not exist`);
  const isDirectory = statSync(target).isDirectory();
  if (!isDirectory && !isSource(path.basename(target))) {
    throw new UserError(
      `${given} is not an .iac file or workspace.xcl`,
      "to format other text, pipe it to `ubx fmt -`",
    );
  }
  const rules = rulesAbove(target);
  if (isIgnored(target, isDirectory, rules)) return [];
  return isDirectory ? walk(target, rules).sort() : [target];
}

function walk(directory: string, inherited: readonly Rules[]): string[] {
  const rules = [...inherited, ...rulesIn(directory)];
  return readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
    const full = path.join(directory, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
    if (entry.isDirectory()) return isIgnored(full, true, rules) ? [] : walk(full, rules);
    return entry.isFile() && isSource(entry.name) && !isIgnored(full, false, rules) ? [full] : [];
  });
}

function rulesIn(directory: string): Rules[] {
  const file = path.join(directory, ".ubxignore");
  return existsSync(file)
    ? [{ directory, patterns: ignore({ ignorecase: false }).add(readFileSync(file, "utf8")) }]
    : [];
}

function rulesAbove(target: string): Rules[] {
  const parent = path.dirname(target);
  return parent === target ? [] : [...rulesAbove(parent), ...rulesIn(parent)];
}

/** As in git, the nearest file that has a matching pattern decides. */
function isIgnored(target: string, isDirectory: boolean, rules: readonly Rules[]): boolean {
  const verdicts = rules.map(({ directory, patterns }) =>
    patterns.test(path.relative(directory, target) + (isDirectory ? "/" : "")),
  );
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
