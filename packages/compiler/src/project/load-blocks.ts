import type { Blocks } from "@ubx/checker";
import { diagnostic, type SourceFile } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";
import { merge } from "@ubx/merger";
import type { Block } from "@ubx/parser";
import type { ParsedFile } from "../reading/cache.ts";
import type { Reader } from "../reading/reader.ts";
import { schemaView } from "./schema-view.ts";

export interface Surroundings {
  readonly reader: Reader;
  readonly environment: string;
  readonly schemas: SchemaSource;
}

/** Tests and workspaces are no part of a program. */
function belongsToProgram(reader: Reader, block: Block): boolean {
  if (block.kind === "TestBlock") {
    const help = "move it to a file such as main.test.iac";
    reader.report(
      diagnostic("invalid-block", block.header, "a test block is allowed only in a *.test.iac file", { help }),
    );
  } else if (block.kind === "WorkspaceBlock" && block.span.file.includes("/")) {
    const message = "a workspace block is not allowed in a component or under envs/";
    reader.report(diagnostic("invalid-block", block.header, message));
  }
  return block.kind !== "TestBlock" && block.kind !== "WorkspaceBlock";
}

/** Parses the files of one stack or component, and applies `extend`. A file that could not be read is `undefined`. */
export function loadBlocks(
  surroundings: Surroundings,
  sources: readonly (SourceFile | undefined)[],
  overrides: readonly string[] = [],
): Blocks {
  const files = sources.map((source) => source && surroundings.reader.parse(source));
  return mergeBlocks(surroundings, files, overrides);
}

/** As `loadBlocks`, for files that are parsed already. */
export function mergeBlocks(
  { reader, environment, schemas }: Surroundings,
  files: readonly (ParsedFile | undefined)[],
  overrides: readonly string[] = [],
): Blocks {
  const parsed = files.filter((file) => file !== undefined);
  for (const { diagnostics } of parsed) diagnostics.forEach(reader.report);
  const incomplete = parsed.length < files.length || parsed.some(({ file }) => file.incomplete);
  const written = parsed.flatMap(({ file }) => file.blocks).filter((block) => belongsToProgram(reader, block));
  const isOverride = (file: string): boolean => overrides.includes(file);
  const { blocks, diagnostics } = merge(written, { environment, isOverride, schema: schemaView(schemas), incomplete });
  diagnostics.forEach(reader.report);
  return { blocks, incomplete };
}
