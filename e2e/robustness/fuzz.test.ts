// To run it longer: UBX_FUZZ_RUNS=20000 UBX_FUZZ_SEED=2 npm run jest -- e2e/robustness/fuzz
import path from "node:path";
import { runInNewContext } from "node:vm";
import { expect, test } from "@jest/globals";
import { generateProject } from "@ubx/codegen-pulumi";
import { compile, disk, runTests, withTexts, type Findings } from "@ubx/compiler";
import { format } from "@ubx/formatter";
import { serializeProgram } from "@ubx/ir";
import { parseProgram } from "@ubx/ir/validation";
import fc from "fast-check";
import { project } from "../support/cli.ts";
import { RandomProgram } from "../support/random-program.ts";
import { Mutator } from "./mutator.ts";
import { seedStacks, type Stack } from "./seed-stacks.ts";

const seed = Number(process.env.UBX_FUZZ_SEED ?? 1);
const runs = Number(process.env.UBX_FUZZ_RUNS ?? 150);
const HANG_MILLISECONDS = 60_000;

const { directory, env } = project();

function optionsFor(stack: Stack) {
  const texts = new Map(Object.entries(stack).map(([name, text]) => [path.join(directory, name), text]));
  return { directory, fileSystem: withTexts(disk, texts), variables: { UBX_HOME: env.UBX_HOME }, offline: true };
}

function expectWellFormed({ diagnostics, source }: Findings): void {
  const isFlawed = ({ span, message, help = "" }: (typeof diagnostics)[number]): boolean =>
    /\[object Object\]|\bNaN\b/.test(message + help) ||
    (span !== undefined && !(span.start <= span.end && span.end <= (source(span.file)?.text.length ?? -1)));
  expect(diagnostics.filter(isFlawed)).toEqual([]);
}

/** Takes a stack as far as it will go, and says how far that was. */
function exercise(stack: Stack): "unparsed" | "refused" | "emitted" {
  const formatted = format(stack["main.iac"] ?? "").text;
  expect(format(formatted).text).toBe(formatted);

  const options = optionsFor(stack);
  const compilation = compile(options);
  const tested = runTests(options);
  [compilation, tested, ...tested.tests].forEach(expectWellFormed);
  const errors = compilation.diagnostics.filter(({ severity }) => severity === "error");
  if (errors.length > 0) return errors.some(({ code }) => code === "syntax") ? "unparsed" : "refused";

  if (!compilation.checked) throw new Error("there is neither an error nor a program");
  const { program, problem } = parseProgram(serializeProgram(compilation.checked.program));
  if (!program) throw new Error(`the IR breaks its own definition at ${problem}`);
  generateProject(program);
  return "emitted";
}

test("the stacks that are damaged start out valid", () => {
  for (const stack of seedStacks) {
    expect(compile(optionsFor(stack)).diagnostics.map(({ message }) => message)).toEqual([]);
    expect(runTests(optionsFor(stack)).tests.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
  }
});

test("a damaged stack is refused with diagnostics, or is emitted: nothing throws, and nothing hangs", () => {
  const [draws] = fc.sample(fc.noBias(fc.infiniteStream(fc.noBias(fc.nat()))), { seed, numRuns: 1 });
  const mutator = new Mutator(draws);
  const reached = { unparsed: 0, refused: 0, emitted: 0 };
  const faults = new Map<string, string>();
  for (let run = 0; run < runs; run++) {
    const whole = run % 5 === 0 ? new RandomProgram(draws).files() : mutator.pick(seedStacks);
    const stack = mutator.damage(whole);
    try {
      runInNewContext("work()", { work: () => reached[exercise(stack)]++ }, { timeout: HANG_MILLISECONDS });
    } catch (error) {
      const trace = String((error as Error).stack);
      const lines = (files: Stack): string[] => Object.values(files).join("\n").split("\n");
      const changed = lines(stack).filter((line) => !lines(whole).includes(line));
      faults.set(/^\s+at .*/m.exec(trace)?.[0] ?? trace, `run ${run} wrote:\n${changed.join("\n")}\n${trace}`);
    }
  }
  if (process.env.UBX_FUZZ_RUNS) console.info(reached);
  expect([...faults.values()]).toEqual([]);
  expect(Math.min(...Object.values(reached))).toBeGreaterThan(runs / 30);
});
