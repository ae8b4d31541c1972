import type { Block } from "@ubx/parser";
import { sourceFilesIn } from "../project/source-files.ts";
import { Reader } from "../reading/reader.ts";

/** A workspace block is passed over, so that a workspace can list its own folder. */
export const belongsInPack = ({ kind }: Block): boolean =>
  kind === "PolicyBlock" || kind === "LocalBlock" || kind === "WorkspaceBlock";

/** Whether the reader's directory holds policies, and nothing that a stack could deploy. */
export function isPackFolder(original: Reader): boolean {
  // What is wrong with a stack's own files is no concern of the test that replaces them.
  const reader = new Reader(original);
  const blocks = sourceFilesIn(reader, ".").flatMap((file) => {
    const source = reader.text(file);
    return source ? reader.parse(source).file.blocks : [];
  });
  return (
    blocks.some(({ kind }) => kind === "PolicyBlock") &&
    blocks.every((block) => block.kind === "InvalidBlock" || belongsInPack(block)) &&
    !reader.kind("envs")
  );
}
