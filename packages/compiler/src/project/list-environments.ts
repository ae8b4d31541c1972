import { SourceFile } from "@ubx/diagnostics";
import type { ExtendBlock } from "@ubx/parser";
import { compareText } from "@ubx/stdlib";
import type { SettingsOptions } from "../api.ts";
import { NAME } from "./names.ts";
import { openStack } from "./open-stack.ts";
import { entriesOf, sourceFilesIn } from "./source-files.ts";

function environmentsOf({ body }: ExtendBlock): string[] {
  const item = body.items.find(({ name }) => name.name === "env");
  if (item?.kind !== "Attribute") return [];
  const written = item.value.kind === "ListExpr" ? item.value.items : [item.value];
  return written.flatMap((value) => (value.kind === "StringLiteral" ? [value.value] : []));
}

/** The environments that a stack knows of, sorted: its default, the folders under `envs/`, and those that an `extend` names. */
export function listEnvironments(options: SettingsOptions): readonly string[] {
  const { reader, settings } = openStack(options);
  // A dead link counts, so that it is reported.
  const folders = entriesOf(reader, "envs").filter((folder) => (reader.kind(folder) ?? "directory") === "directory");
  const extended = sourceFilesIn(reader, ".")
    .flatMap((file) => reader.parse(reader.text(file) ?? new SourceFile(file, "")).file.blocks)
    .flatMap((block) => (block.kind === "ExtendBlock" ? environmentsOf(block) : []));
  const names = new Set([settings.environment, ...folders.map((folder) => folder.slice("envs/".length)), ...extended]);
  return [...names].filter((name) => NAME.test(name)).sort(compareText);
}
