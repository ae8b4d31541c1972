import path from "node:path";
import { diagnostic, SourceFile, type Span } from "@ubx/diagnostics";
import type { WorkspaceBlock } from "@ubx/parser";
import { isTestFile } from "../project/source-files.ts";
import { asReadFailure } from "../reading/read-failure.ts";
import { decode, type Reader } from "../reading/reader.ts";
import { readWorkspace, type WorkspaceDefinition } from "./read-workspace.ts";

const WORKSPACE_FILE = "workspace.xcl";

/** It spares the search from parsing every `.iac` file above a stack. */
const MAY_DECLARE_WORKSPACE = /\bworkspace[ \t]*("|[\p{L}_][^\s{]*[ \t]*\{)/u;

const overlaps = (a: Span, b: Span): boolean => a.start <= b.end && b.start <= a.end;

/** A directory above the stack is not ours, so what cannot be read there is passed over. */
function quietly<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    asReadFailure(error);
    return undefined;
  }
}

function candidateFiles(reader: Reader, directory: string): SourceFile[] {
  return (quietly(() => reader.list(directory)) ?? []).flatMap((name) => {
    if (name !== WORKSPACE_FILE && (!name.endsWith(".iac") || name.startsWith(".") || isTestFile(name))) return [];
    const file = reader.relative(path.join(directory, name));
    if (name === WORKSPACE_FILE) return reader.text(file) ?? [];
    const text = quietly(() => decode(reader.bytes(file))) ?? "";
    return MAY_DECLARE_WORKSPACE.test(text) ? [new SourceFile(file, text)] : [];
  });
}

/** In a `.iac` file, only the syntax errors that touch the workspace count here; the rest are its stack's. */
function workspaceBlocks(reader: Reader, source: SourceFile): WorkspaceBlock[] {
  const { file, diagnostics } = reader.parse(source);
  const blocks = file.blocks.filter((block) => block.kind === "WorkspaceBlock");
  const dedicated = path.basename(source.path) === WORKSPACE_FILE;
  const lost = blocks.length === 0 && /^\uFEFF?workspace\b/m.test(source.text);
  const own = diagnostics.filter(
    ({ span }) => dedicated || lost || blocks.some((block) => span && overlaps(block.span, span)),
  );
  own.forEach(reader.report);
  // After a syntax error there is no telling where the values of inputs stand.
  if (own.length > 0 && /\binputs?\b/.test(source.text)) reader.keepPrivate(source.path);
  if (!dedicated) return blocks;

  const stray = file.blocks.filter(({ kind }) => kind !== "WorkspaceBlock" && kind !== "InvalidBlock");
  for (const { header } of stray)
    reader.report(diagnostic("invalid-block", header, `${WORKSPACE_FILE} holds only the workspace block`));
  return blocks;
}

export function workspaceIn(reader: Reader, directory: string): WorkspaceDefinition | undefined {
  const [first, ...others] = candidateFiles(reader, directory).flatMap((source) => workspaceBlocks(reader, source));
  if (!first) return undefined;
  for (const { header } of others) {
    const related = [{ span: first.header, message: "the other is here" }];
    reader.report(diagnostic("duplicate-declaration", header, "a directory can hold only one workspace", { related }));
  }
  return readWorkspace(reader, first, directory);
}

/** The workspaces in the reader's directory and above it, the nearest first. */
export function* workspacesAbove(reader: Reader): Generator<WorkspaceDefinition, undefined> {
  for (let directory = reader.directory; ; directory = path.dirname(directory)) {
    const workspace = workspaceIn(reader, directory);
    if (workspace) yield workspace;
    if (directory === path.dirname(directory)) return;
  }
}
