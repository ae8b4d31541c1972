import path from "node:path";
import { compile, listEnvironments, withTexts, type Compilation } from "@ubx/compiler";
import { SourceFile, type Diagnostic } from "@ubx/diagnostics";
import { Unknown, isMap, type PartialValue } from "@ubx/ir";
import { parse } from "@ubx/parser";
import type { Project } from "../project/project.ts";
import type { Edit } from "./moves.ts";
import { filesToSearch, nameOf } from "./occurrences.ts";
import type { Named } from "./symbol.ts";

/** A syntax error may hide a use of the name, and a `moved` block that follows a block with no end would fall into it. */
export function unreadableUse(project: Project, symbol: Named, from: string): string | undefined {
  const use = new RegExp(String.raw`(?<![\p{ID_Continue}-])${nameOf(symbol)}(?!-*\p{ID_Continue})`, "u");
  const { layout } = project;
  const own = symbol.kind === "block" ? symbol.directory : layout.homeOf(from).directory;
  const inReach = [own, layout.workspaceOf(own)?.directory, ...layout.callersOf(own).map((home) => home.directory)];
  const isOutput = symbol.kind === "block" && symbol.address.startsWith("output.");
  for (const file of filesToSearch(project, symbol, from)) {
    const text = project.texts.text(file);
    const isInReach = inReach.includes(layout.homeOf(file).directory) || (isOutput && text.includes("@"));
    if (!isInReach || !use.test(text)) continue;
    const { file: tree, diagnostics } = parse(text, file);
    const starts = tree.blocks.map(({ span }) => span.start);
    for (const { code, span } of diagnostics) {
      if (code !== "syntax" || !span) continue;
      const [start, end] = [starts.findLast((one) => one <= span.start), starts.find((one) => one > span.start)];
      if (!use.test(text.slice(start, end))) continue;
      const { line } = new SourceFile(file, text).position(span.start);
      return `the syntax error at ${path.relative(path.dirname(from), file)}:${line} may hide a use of this name`;
    }
  }
  return undefined;
}

function editedFiles({ texts }: Project, edits: readonly Edit[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const { span, text } of edits.toSorted((a, b) => b.span.start - a.span.start)) {
    const before = files.get(span.file) ?? texts.text(span.file);
    files.set(span.file, before.slice(0, span.start) + text + before.slice(span.end));
  }
  return files;
}

/** A mistake that was there before may be told with the new name, so the number of each kind decides. */
function newMistake(before: readonly Diagnostic[], after: readonly Diagnostic[]): string | undefined {
  const count = (all: readonly Diagnostic[], code: string): number => all.filter((one) => one.code === code).length;
  const fresh = after.filter(({ message }) => before.every((old) => old.message !== message));
  const mistake = fresh.find(({ code }) => count(after, code) > count(before, code));
  return mistake && `it would bring a mistake: ${mistake.message}`;
}

/** Every address that the program would recognise in state. */
function claims({ checked }: Compilation): string[] {
  if (!checked) return [];
  const { moves, removed } = checked.program;
  const managed = checked.evaluation.instances.filter(({ resource }) => resource.kind !== "data");
  return [...managed.map(({ address }) => address), ...moves.map(({ from }) => from), ...removed];
}

function lostState(before: Compilation, after: Compilation): string | undefined {
  const live = new Set(after.checked?.evaluation.instances.map(({ address }) => address));
  const opaque = before.checked?.evaluation.instances.find(
    ({ resource, address }) => resource.npm && !live.has(address),
  );
  if (opaque)
    return `${opaque.address} is from npm, and may name its resources after itself; write the \`moved\` block by hand, and read the plan`;
  const kept = new Set(claims(after));
  const lost = claims(before).find((address) => !kept.has(address));
  return lost && `${lost} would be lost from the state of "${before.settings.environment}"`;
}

type OldAndNew = readonly [string, string];

/** Each value that is deployed, as text in which a key reads the same under both names, and where it stands. */
function deployedValues({ checked }: Compilation, [old, fresh]: OldAndNew): Map<string, string> {
  const plain = (_key: string, value: PartialValue): unknown => {
    if (value instanceof Unknown) return { unknown: true };
    if (!isMap(value)) return value;
    const entries = Object.entries(value).map(([key, part]) => [key === old ? fresh : key, part] as const);
    return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  };
  const { instances = [], outputs = [] } = checked?.evaluation ?? {};
  const values = [
    ...instances.map(({ address, props }) => [address, props] as const),
    ...[...outputs].map(([name, value]) => [`output.${name}`, value] as const),
  ];
  return new Map(values.map(([address, value]) => [address, JSON.stringify(value, plain)]));
}

/** A use that the search cannot follow may have a fallback, and then gives another value in place of an error. */
function changedValue(before: Compilation, after: Compilation, names: OldAndNew): string | undefined {
  const later = deployedValues(after, names);
  const [address] = [...deployedValues(before, names)].find(([at, text]) => (later.get(at) ?? text) !== text) ?? [];
  return address && `it would change the value of ${address}, which reads the name in a way that cannot be followed`;
}

/** Compiles each stack that the edits touch, in each of its environments, and says what they would break. */
export function harmFrom(project: Project, edits: readonly Edit[], names: OldAndNew): string | undefined {
  const { layout, analyses, texts } = project;
  const edited = editedFiles(project, edits);
  const fileSystem = withTexts(texts.fileSystem, edited);
  const touched = [...edited.keys()].map((file) => layout.homeOf(file).directory);
  const directories = new Set(
    touched.flatMap((directory) => [directory, ...layout.callersOf(directory).map((home) => home.directory)]),
  );
  for (const directory of directories) {
    const options = analyses.optionsFor({ directory });
    for (const environment of listEnvironments(options)) {
      const [before, after] = [compile({ ...options, environment }), compile({ ...options, environment, fileSystem })];
      const obstacle = before.checked ? undefined : before.diagnostics.find(({ severity }) => severity === "error");
      if (obstacle) return `the result cannot be checked, since ${obstacle.message}`;
      const harm =
        newMistake(before.diagnostics, after.diagnostics) ??
        lostState(before, after) ??
        changedValue(before, after, names);
      if (harm !== undefined) return harm;
    }
  }
  return undefined;
}
