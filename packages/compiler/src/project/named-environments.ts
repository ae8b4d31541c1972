// The environments that a stack's own files name: its folders under `envs/`, and the `env` of each `extend`.
import { diagnostic, SourceFile, type Span } from "@ubx/diagnostics";
import type { ExtendBlock } from "@ubx/parser";
import type { Reader } from "../reading/reader.ts";
import { declaredHelp, isAllowed, meantEnvironment } from "./declared-environments.ts";
import { NAME } from "./names.ts";
import type { Stack } from "./open-stack.ts";
import { entriesOf, sourceFilesIn } from "./source-files.ts";

interface Named {
  readonly value: string;
  /** Absent for a folder. */
  readonly span?: Span;
}

function environmentsOf({ body }: ExtendBlock): Named[] {
  const item = body.items.find(({ name }) => name.name === "env");
  if (item?.kind !== "Attribute") return [];
  const written = item.value.kind === "ListExpr" ? item.value.items : [item.value];
  return written.filter((value) => value.kind === "StringLiteral");
}

export function namedEnvironments(reader: Reader): Named[] {
  // A dead link counts, so that it is reported.
  const folders = entriesOf(reader, "envs").filter((folder) => (reader.kind(folder) ?? "directory") === "directory");
  const extended = sourceFilesIn(reader, ".")
    .flatMap((file) => reader.parse(reader.text(file) ?? new SourceFile(file, "")).file.blocks)
    .flatMap((block) => (block.kind === "ExtendBlock" ? environmentsOf(block) : []));
  return [...folders.map((folder) => ({ value: folder.slice("envs/".length) })), ...extended].filter(({ value }) =>
    NAME.test(value),
  );
}

/** What is written for an undeclared environment is never used. If its name is nearly a declared one, that one goes without it. */
export function checkNamedEnvironments({ reader, environments, found }: Stack): void {
  if (environments.length === 0 || !found) return;
  for (const { value, span } of namedEnvironments(reader)) {
    if (isAllowed(value, environments)) continue;
    const message = `${span ? "this extend" : `envs/${value}`} is never used, because environment "${value}" is not declared`;
    const severity = meantEnvironment(value, environments) === undefined ? "warning" : "error";
    reader.report(diagnostic("skipped-file", span, message, { severity, help: declaredHelp(value, environments) }));
  }
}
