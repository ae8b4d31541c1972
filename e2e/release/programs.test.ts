// A program that a release could compile still compiles, to IR that a plugin built on that release's SDK can run.
import { beforeAll, describe, expect, test } from "@jest/globals";
import { compile, CompileCache } from "@ubx/compiler";
import { evaluate, IR_SCHEMA_VERSION, serializeProgram, Unknown } from "@ubx/ir";
import { project } from "../support/cli.ts";
import { fixture, readFixture, releases } from "./fixtures.ts";
import { meaningOf, type ReleasedSdk } from "./meaning.ts";
import type { Names, RecordedProgram } from "./recording.ts";

const cache = new CompileCache();

function calledIn(node: unknown): string[] {
  if (typeof node !== "object" || node === null || ("kind" in node && node.kind === "literal")) return [];
  const own = "kind" in node && node.kind === "call" && "function" in node ? [String(node.function)] : [];
  return [...own, ...Object.values(node).flatMap(calledIn)];
}

describe.each(releases)("of release %s", (release) => {
  const { sdkFunctions } = readFixture<Names>(release, "names.json");
  let sdk: ReleasedSdk;
  beforeAll(async () => void (sdk = await import(fixture(release, "sdk.mjs"))));

  test("the IR has the version that the released SDK reads", () => {
    expect(IR_SCHEMA_VERSION).toBe(sdk.IR_SCHEMA_VERSION);
  });

  test.each(readFixture<RecordedProgram[]>(release, "programs.json"))(
    "$name means the same for $environment, to the released SDK and to today's",
    ({ files, environment, strict, meaning }) => {
      const { directory, env } = project(files);
      const options = { directory, environment, strict, cache, offline: true, variables: env };
      // Some of them are excerpts, which could never be deployed.
      const { checked, diagnostics } = compile({ ...options, variables: { UBX_CHECKS: "cloud=off" } });
      expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);

      const { program, problem } = sdk.parseProgram(serializeProgram(checked.program));
      expect(problem).toBeUndefined();
      expect(calledIn(program).filter((name) => !sdkFunctions.includes(name))).toEqual([]);
      expect(meaningOf(program, sdk)).toEqual(meaning);
      expect(meaningOf(checked.program, { evaluate, Unknown })).toEqual(meaning);
    },
  );
});
