import path from "node:path";
import { diagnostic } from "@ubx/diagnostics";
import { asReadFailure } from "../reading/read-failure.ts";
import type { Reader } from "../reading/reader.ts";

export const isTestFile = (file: string): boolean => file.endsWith(".test.iac");

/** The paths in a directory, sorted. As in Terraform, hidden files do not count: editors leave their locks there. */
export function entriesOf(reader: Reader, directory: string): readonly string[] {
  if (reader.kind(directory) !== "directory") return [];
  try {
    return reader.list(directory).flatMap((name) => (name.startsWith(".") ? [] : [path.posix.join(directory, name)]));
  } catch (error) {
    const message = `the directory ${reader.absolute(directory)} ${asReadFailure(error).message}`;
    reader.report(diagnostic("unreadable-file", undefined, message));
    return [];
  }
}

/** The `.iac` files directly in a directory, tests aside. */
export function sourceFilesIn(reader: Reader, directory: string): readonly string[] {
  return entriesOf(reader, directory).filter(
    (file) => file.endsWith(".iac") && !isTestFile(file) && reader.kind(file) !== "directory",
  );
}
