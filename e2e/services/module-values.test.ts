// Seeded random configurations must give the same result as a module in the real `tofu`, and as a component.
// CONVERT_SEED is the first seed, and CONVERT_CASES says how many follow it.
import { beforeAll, expect, test } from "@jest/globals";
import { compile, CompileCache } from "@ubx/compiler";
import type { Diagnostic } from "@ubx/diagnostics";
import { modules } from "../../packages/cli/src/stack/modules.ts";
import { project, type Project } from "../support/cli.ts";
import { resultsOfTofu } from "./mixed-values/compare.ts";
import { randomCase, type Case } from "./mixed-values/configurations.ts";
import { hcl } from "./mixed-values/values.ts";
import { program, SETUP_TIMEOUT } from "./support/programs.ts";

const FIRST = Number(process.env.CONVERT_SEED ?? 0);
const COUNT = Number(process.env.CONVERT_CASES ?? 60);
const BATCH = 150;

interface Compared extends Pick<Case, "seed" | "files"> {
  readonly caller: string;
  readonly diagnostics: readonly Diagnostic[];
  readonly value: unknown;
  readonly expected: unknown;
}

const compared: Compared[] = [];
const cache = new CompileCache();

function asComponent(home: Project, { seed, files, assigned, later }: Case, expected: unknown): Compared {
  const args = Object.entries({ ...assigned, ...later }).map(([name, value]) => `${name} = ${hcl(value)}\n`);
  const caller = `component "m" {\nsource = "../case${seed}"\n${args.join("")}}\noutput "o" { value = ~component.m.o }\n`;
  home.write({ [`stack${seed}/main.iac`]: caller });
  const { diagnostics, checked } = compile({ directory: home.path(`stack${seed}`), modules, cache, offline: true });
  const value = checked?.evaluation.outputs.get("o");
  return { seed, files, caller, diagnostics, value, expected };
}

beforeAll(
  async () => {
    const tofu = await program("opentofu", "tofu");
    for (let done = 0; done < COUNT; done += BATCH) {
      const cases = Array.from({ length: Math.min(BATCH, COUNT - done) }, (_, at) => randomCase(FIRST + done + at));
      const home = project();
      const results = await resultsOfTofu(tofu, home.directory, cases);
      for (const one of cases.filter(({ seed }) => results.has(seed)))
        compared.push(asComponent(home, one, results.get(one.seed)));
    }
  },
  SETUP_TIMEOUT + COUNT * 500,
);

/** A caller is written in ubx, which does not take `"80"` for a number. */
const isOfCaller = ({ code, span }: Diagnostic): boolean => code === "type-mismatch" && span?.file === "main.iac";
const accepted = (): Compared[] => compared.filter(({ diagnostics }) => !diagnostics.some(isOfCaller));

test("most callers' arguments have the types of the variables", () => {
  expect(accepted().length).toBeGreaterThan(COUNT * 0.6);
});

test("what OpenTofu accepts is a component without errors", () => {
  expect(accepted().filter(({ diagnostics }) => diagnostics.some(({ severity }) => severity === "error"))).toEqual([]);
});

test("each result is OpenTofu's, or has a warning", () => {
  const silent = accepted().filter(({ diagnostics }) => diagnostics.length === 0);
  for (const { seed, files, caller, value, expected } of silent)
    expect({ seed, files, caller, value }).toEqual({ seed, files, caller, value: expected });
  expect(silent.length).toBeGreaterThan(accepted().length * 0.9);
});
