import path from "node:path";
import type { Span } from "@ubx/diagnostics";
import { cursorAt } from "../cursor/cursor.ts";
import type { Project } from "../project/project.ts";
import { unlessRefused } from "../project/texts.ts";
import { declarationsOf, occurrenceAt, occurrencesOf } from "../symbols/occurrences.ts";

/** A string that is a path leads to that file, or to the first source file of that directory. */
function pathTarget(project: Project, file: string, offset: number): Span[] {
  const cursor = cursorAt(project, file, offset);
  if (!cursor?.quoted) return [];
  const { frame, tree, quoted, home } = cursor;
  const isPath =
    frame.kind === "call" ? /file/.test(frame.head[0] ?? "") : ["source", "path", "file"].includes(frame.key ?? "");
  if (!isPath) return [];
  const written = tree.text.slice(quoted.start, quoted.end);
  const fetched =
    frame.key === "source" && !written.startsWith(".")
      ? project.componentDirectory(home, frame.head.at(-1) ?? "")
      : undefined;
  const target = fetched ?? path.resolve(home.directory, written);
  const { fileSystem } = project.texts;
  const kind = unlessRefused(() => fileSystem.status(target)?.kind);
  if (kind === "file") return [{ file: target, start: 0, end: 0 }];
  const all = unlessRefused(() => fileSystem.list(target)) ?? [];
  const own = all.filter((name) => /(?<!\.test)\.iac$/.test(name));
  const names = own.length > 0 ? own : all.filter((name) => name.endsWith(".tf"));
  const first = names.find((name) => /^main\.\w+$/.test(name)) ?? names.sort()[0];
  return first === undefined ? [] : [{ file: path.join(target, first), start: 0, end: 0 }];
}

export function definitions(project: Project, file: string, offset: number): Span[] {
  const occurrence = occurrenceAt(project, file, offset);
  if (!occurrence) return pathTarget(project, file, offset);
  const { environment } = project.layout.homeOf(file);
  const all = declarationsOf(project, occurrence.symbol).map(({ span }) => span);
  const inEnvironment = all.filter(
    (span) => environment && project.layout.homeOf(span.file).environment === environment,
  );
  return inEnvironment.length > 0 ? inEnvironment : all;
}

export function references(project: Project, file: string, offset: number, withDeclaration: boolean): Span[] {
  const occurrence = occurrenceAt(project, file, offset);
  const all = occurrence ? occurrencesOf(project, occurrence.symbol, file) : [];
  return all.filter(({ role }) => withDeclaration || role !== "declaration").map(({ span }) => span);
}
