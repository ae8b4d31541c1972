// picomatch would select other files than Terraform does. It reads `(a|b)` and `{1..3}` as patterns, its `?` does not
// match an emoji, `[ab]` also matches the name "[ab]", and a pattern with seven stars can take it seconds on one name.
import path from "node:path";
import { EvaluationError, LimitError, valueLimits } from "@ubx/stdlib";
import type { Reader } from "../reading/reader.ts";

const MOST_ALTERNATIVES = 1000;
/** An innermost `{a,b}`, after whatever is escaped or in a class. */
const BRACES = /^((?:\\.|\[[^\]]*\]|[^\\[])*?)\{((?:\\.|[^\\{}])*)\}(.*)$/s;
const TOKEN = /\\(.)|\[([!^]?)((?:\\.|[^\\\]])+)\]|\*+|./gsu;

const invalid = (pattern: string): EvaluationError =>
  new EvaluationError("the pattern is not a valid glob", `${JSON.stringify(pattern)} is not a valid glob`);

function alternatives(pattern: string): string[] {
  const done: string[] = [];
  const open = [pattern];
  for (let next; (next = open.pop()) !== undefined;) {
    const [, before, choices, after] = BRACES.exec(next) ?? [];
    if (choices === undefined) done.push(next);
    else open.push(...choices.split(/(?<!\\),/).map((choice) => `${before}${choice}${after}`));
    if (done.length + open.length > MOST_ALTERNATIVES)
      throw new LimitError("the pattern has more than 1,000 alternatives");
  }
  return done;
}

const exactly = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;

function nameMatcher(segment: string): RegExp {
  const pieces = [""];
  for (const [token, escaped, negated, members] of segment.matchAll(TOKEN)) {
    if (token === "[" || token === "{" || token === "\\") throw invalid(segment);
    const inClass = members?.replace(/\\(.)|[^-]/gsu, (plain, quoted?: string) => exactly(quoted ?? plain));
    if (token.startsWith("*")) pieces.push("");
    else if (inClass !== undefined) pieces.push(`${pieces.pop()}[${negated ? "^" : ""}${inClass}]`);
    else pieces.push(`${pieces.pop()}${token === "?" ? "." : exactly(escaped ?? token)}`);
  }
  // A piece between two stars takes its first match and keeps it, so no name can make matching slow.
  const [first, ...rest] = pieces;
  const tail = rest.map((piece, index) =>
    index === rest.length - 1 ? `.*${piece}` : `(?=(.*?${piece}))\\${index + 1}`,
  );
  try {
    return new RegExp(`^${first}${tail.join("")}$`, "su");
  } catch {
    throw invalid(segment);
  }
}

/** A name to take as it stands, any number of directories, or a test for names. */
type Segment = { readonly name: string } | "**" | RegExp;

function toSegment(text: string): Segment {
  if (text === "**") return text;
  return /[*?[{\\]/.test(text) ? nameMatcher(text) : { name: text };
}

/**
 * The regular files under `base` that a pattern matches, by Terraform's rules: `*`, `**`, `?`, `[a-z]` and `{a,b}`,
 * with hidden files included. No wildcard matches `.ubx`, whose content changes with every run.
 */
export function glob(reader: Reader, base: string, pattern: string): Set<string> {
  const found = new Set<string>();
  const namesIn = (directory: string): readonly string[] => reader.list(directory).filter((name) => name !== ".ubx");

  function walk(at: string, segments: readonly Segment[], trail: readonly string[]): void {
    const [segment, ...rest] = segments;
    const absolute = path.resolve(base, at);
    const kind = reader.kind(absolute);
    if (segment === undefined && kind === "file") found.add(at);
    if (found.size > valueLimits.elements) throw new LimitError("the pattern matches more than 1,000,000 files");
    if (segment === undefined || kind !== "directory") return;
    const into = (name: string): string => path.posix.join(at, name);

    if (segment instanceof RegExp) {
      for (const name of namesIn(absolute)) if (segment.test(name)) walk(into(name), rest, trail);
    } else if (segment !== "**") {
      walk(into(segment.name), rest, trail);
    } else {
      // A link may lead back to a directory that is being walked.
      const real = reader.fileSystem.realPath(absolute);
      if (trail.includes(real)) return;
      walk(at, rest.length > 0 ? rest : [/^/], trail);
      for (const name of namesIn(absolute)) walk(into(name), segments, [...trail, real]);
    }
  }

  for (const alternative of alternatives(pattern)) walk(".", alternative.split("/").filter(Boolean).map(toSegment), []);
  return found;
}
