import { readFileSync, statSync } from "node:fs";
import { limits, SourceFile } from "@ubx/diagnostics";
import { parseBody, type ParsedBody } from "@ubx/parser";
import type { Note } from "../api.ts";

/** Ends a conversion whose input cannot be read. `convertTerraform` returns it as a value. */
export class Refusal extends Error {
  readonly problems: readonly Note[];

  constructor(...problems: Note[]) {
    super(problems[0]?.message);
    this.problems = problems;
  }
}

export const isDirectory = (file: string): boolean => statSync(file, { throwIfNoEntry: false })?.isDirectory() === true;

/** Without a BOM, and with `\n` for line ends. */
export function readText(file: string, limit: number = limits.fileBytes): string {
  const status = statSync(file, { throwIfNoEntry: false });
  if (!status?.isFile()) throw new Refusal({ file, message: "there is no such file" });
  if (status.size > limit) throw new Refusal({ file, message: `the file is larger than ${limit / 2 ** 20} MiB` });
  const bytes = readFileSync(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replaceAll("\r\n", "\n");
  } catch {
    throw new Refusal({ file, message: "the file is not UTF-8" });
  }
}

export const readJson = (file: string, limit?: number): unknown => parseJson(file, readText(file, limit));

/** The message never quotes the text, which may hold secrets. */
export function parseJson(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal({ file, message: "the file is not JSON" });
  }
}

export function parseHcl(file: string, text: string): ParsedBody {
  const parsed = parseBody(text, file);
  const source = new SourceFile(file, text);
  const problems = parsed.diagnostics
    .filter(({ severity }) => severity === "error")
    .map(({ span, message }) => ({ file, position: source.position(span?.start ?? 0), message }));
  if (problems.length > 0) throw new Refusal(...problems);
  return parsed;
}
