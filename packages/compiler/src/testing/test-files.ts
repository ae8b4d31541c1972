import { diagnostic } from "@ubx/diagnostics";
import { entriesOf, isTestFile } from "../project/source-files.ts";
import { isInside } from "../reading/file-system.ts";
import type { Reader } from "../reading/reader.ts";
import { readTestCase, type TestCase } from "./test-case.ts";

/** `trail` holds the real paths of the folders on the way, since a link may lead back to one. */
function testFilesUnder(reader: Reader, directory: string, trail: readonly string[]): string[] {
  const real = reader.fileSystem.realPath(reader.absolute(directory));
  if (trail.includes(real)) return [];
  return entriesOf(reader, directory).flatMap((entry) => {
    if (reader.kind(entry) !== "directory") return isTestFile(entry) ? [entry] : [];
    return directory !== "." || entry === "tests" ? testFilesUnder(reader, entry, [...trail, real]) : [];
  });
}

export interface FoundTest {
  readonly test: TestCase;
  /** Whether it was read without an error. */
  readonly sound: boolean;
}

function testsIn(reader: Reader, path: string): FoundTest[] {
  const source = reader.text(path);
  if (!source) return [];
  const { file, diagnostics } = reader.parse(source);
  diagnostics.forEach(reader.report);
  const names = new Set<string>();
  return file.blocks.flatMap((block) => {
    if (block.kind === "InvalidBlock") return [];
    if (block.kind !== "TestBlock") {
      const help = "move it to the stack, or into a test's `source`";
      reader.report(diagnostic("invalid-block", block.header, "a *.test.iac file holds only test blocks", { help }));
      return [];
    }
    const errorsBefore = reader.diagnostics.length;
    const { value: name } = block.name;
    if (names.has(name))
      reader.report(diagnostic("duplicate-declaration", block.header, `test "${name}" is declared twice`));
    names.add(name);
    const test = readTestCase(reader, block);
    return [{ test, sound: diagnostics.length === 0 && reader.diagnostics.length === errorsBefore }];
  });
}

/** The tests beside the stack and under `tests/`. `only` is the absolute path of one file or folder of them. */
export function findTests(reader: Reader, only: string | undefined): FoundTest[] {
  const real = (file: string): string => (reader.kind(file) ? reader.fileSystem.realPath(reader.absolute(file)) : file);
  const files = testFilesUnder(reader, ".", []).filter(
    (file) => only === undefined || isInside(real(only), real(file)),
  );
  return files.flatMap((file) => testsIn(reader, file));
}
