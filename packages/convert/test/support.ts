import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect } from "@jest/globals";
import { compile, CompileCache } from "@ubx/compiler";
import type { Evaluation } from "@ubx/ir";
import { convertTerraform, type ConvertResult } from "../src/index.ts";

/** By path. A lone text is `main.tf`. */
export type Files = string | Readonly<Record<string, string>>;

const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), "ubx-convert-")));
const cache = new CompileCache();
afterAll(() => rmSync(scratch, { recursive: true }));

function place(file: string): string {
  mkdirSync(path.dirname(file), { recursive: true });
  return file;
}

/** A new directory with these files. */
export function written(given: Files): string {
  const files = typeof given === "string" ? { "main.tf": given } : given;
  const directory = path.join(mkdtempSync(path.join(scratch, "case-")), "terraform");
  for (const [file, text] of Object.entries(files)) writeFileSync(place(path.join(directory, file)), text);
  return directory;
}

/** Converts these files, with `state.json` as the state if it is among them. */
export function attempt(given: Files): { result: ConvertResult; directory: string; out: string } {
  const directory = written(given);
  const out = path.join(directory, "..", "stack");
  const state = typeof given !== "string" && "state.json" in given ? path.join(directory, "state.json") : undefined;
  return { result: convertTerraform({ directory, out, state }), directory, out };
}

export interface Converted {
  readonly files: Readonly<Record<string, string>>;
  readonly copies: readonly string[];
  /** `main.iac`, with each run of white space as one space. */
  readonly text: string;
  /** As `file:line message`. */
  readonly notes: readonly string[];
  readonly valid: boolean;
  /** Compiles the written stack, which must have no errors. */
  evaluate(inputs?: Readonly<Record<string, unknown>>, environment?: string): Evaluation;
  outputs(inputs?: Readonly<Record<string, unknown>>): Record<string, unknown>;
  /** The attributes of each instance, by its logical name. */
  props(inputs?: Readonly<Record<string, unknown>>): Record<string, unknown>;
}

export function convert(given: Files): Converted {
  const { result, directory, out } = attempt(given);
  if (result.kind === "refused") throw new Error(JSON.stringify(result.problems));
  for (const [file, text] of result.files) writeFileSync(place(path.join(out, file)), text);
  for (const [file, from] of result.copies) copyFileSync(from, place(path.join(out, file)));

  const evaluate: Converted["evaluate"] = (inputs = {}, environment = undefined) => {
    const file = path.join(mkdtempSync(path.join(scratch, "inputs-")), "given.json");
    writeFileSync(file, JSON.stringify(inputs));
    const { diagnostics, checked } = compile({
      directory: out,
      inputFiles: [file],
      environment,
      cache,
      variables: { UBX_CHECKS: "cloud=off" },
    });
    const problems = diagnostics.filter(({ code }) => code !== "deprecated").map(({ message }) => message);
    expect(problems.length > 0 ? [problems, result.files.get("main.iac")] : []).toEqual([]);
    if (!checked) throw new Error("The stack was not checked");
    return checked.evaluation;
  };
  return {
    files: Object.fromEntries(result.files),
    copies: [...result.copies.keys()].sort(),
    text: (result.files.get("main.iac") ?? "").replace(/\s+/g, " "),
    notes: result.notes.map(
      ({ file, position, message }) => `${path.relative(directory, file)}:${position?.line ?? ""} ${message}`,
    ),
    valid: result.valid,
    evaluate,
    outputs: (inputs) => Object.fromEntries(evaluate(inputs).outputs),
    props: (inputs) =>
      Object.fromEntries(evaluate(inputs).instances.map(({ logicalName, props }) => [logicalName, props])),
  };
}

/** Converts what must need no look and must validate. */
export function convertCleanly(given: Files): Converted {
  const converted = convert(given);
  expect(converted.notes).toEqual([]);
  converted.evaluate();
  return converted;
}
