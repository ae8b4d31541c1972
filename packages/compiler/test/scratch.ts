import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect } from "@jest/globals";
import { compile, type Compilation, type CompileOptions, type Findings } from "../src/index.ts";

export type Files = Readonly<Record<string, string | Uint8Array>>;
export type Options = Partial<CompileOptions>;

const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), "ubx-compiler-")));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export function write(directory: string, files: Files): string {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(directory, file)), { recursive: true });
    writeFileSync(path.join(directory, file), content);
  }
  return directory;
}

/** A new directory with these files. */
export function folder(files: Files, name = "demo"): string {
  const directory = path.join(mkdtempSync(path.join(scratch, "case-")), name);
  mkdirSync(directory);
  return write(directory, files);
}

/** `options.directory` is relative to the files. */
export function compileFiles(files: Files, options: Options = {}): Compilation {
  return compile({ ...options, directory: path.join(folder(files), options.directory ?? ".") });
}

/** Each diagnostic as `file:line:column code`, or as its code alone where it has no place. */
export function places({ diagnostics, source }: Findings): string[] {
  return diagnostics.map(({ span, code }) => {
    const position = span && source(span.file)?.position(span.start);
    return position ? `${span.file}:${position.line}:${position.column} ${code}` : code;
  });
}

export const codes = ({ diagnostics }: Findings): string[] => diagnostics.map(({ code }) => code);

/** All that the diagnostics say. */
export function said({ diagnostics }: Findings): string {
  return diagnostics.map(({ message, help = "" }) => `${message}\n${help}`).join("\n");
}

export function outputsOf(compilation: Compilation): Record<string, unknown> {
  expect(compilation.diagnostics).toEqual([]);
  return Object.fromEntries(compilation.checked?.evaluation.outputs ?? []);
}
