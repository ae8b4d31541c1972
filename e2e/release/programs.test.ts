// A program that a release could compile still compiles, to IR that a plugin built on that release's SDK can run.
import { describe, expect, test } from "@jest/globals";
import { compile, CompileCache } from "@ubx/compiler";
import { Ajv2020 } from "ajv/dist/2020.js";
import { project } from "../support/cli.ts";
import { readFixture, releases } from "./fixtures.ts";
import type { Names, RecordedProgram } from "./recording.ts";

const cache = new CompileCache();

function calledIn(node: unknown): string[] {
  if (typeof node !== "object" || node === null || ("kind" in node && node.kind === "literal")) return [];
  const own = "kind" in node && node.kind === "call" && "function" in node ? [String(node.function)] : [];
  return [...own, ...Object.values(node).flatMap(calledIn)];
}

describe.each(releases)("of release %s", (release) => {
  const { sdkFunctions } = readFixture<Names>(release, "names.json");
  const fitsSchema = new Ajv2020({ strict: false }).compile(readFixture<object>(release, "ir.schema.json"));

  test.each(readFixture<RecordedProgram[]>(release, "programs.json"))(
    "$name compiles for $environment, to IR that the released SDK knows",
    ({ files, environment, strict }) => {
      const { directory, env } = project(files);
      const options = { directory, environment, strict, cache, offline: true, variables: env };
      const { checked, diagnostics } = compile(options);
      expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);

      const ir = JSON.parse(JSON.stringify(checked?.program));
      expect(fitsSchema(ir) ? [] : fitsSchema.errors).toEqual([]);
      expect(calledIn(ir).filter((name) => !sdkFunctions.includes(name))).toEqual([]);
    },
  );
});
