// Seeded random configurations over values of mixed types must give the same result in the real `tofu` and once converted.
// CONVERT_SEED is the first seed, and CONVERT_CASES says how many follow it.
import { beforeAll, expect, test } from "@jest/globals";
import { project } from "../support/cli.ts";
import { resultOfUbx, resultsOfTofu, type Outcome } from "./mixed-values/compare.ts";
import { randomCase, type Case } from "./mixed-values/configurations.ts";
import { program, SETUP_TIMEOUT } from "./support/programs.ts";

const FIRST = Number(process.env.CONVERT_SEED ?? 0);
const COUNT = Number(process.env.CONVERT_CASES ?? 300);

/** OpenTofu's time grows faster than the number of modules. */
const BATCH = 150;

const compared: (Case & Outcome & { readonly expected: unknown })[] = [];

beforeAll(
  async () => {
    const tofu = await program("opentofu", "tofu");
    for (let done = 0; done < COUNT; done += BATCH) {
      const cases = Array.from({ length: Math.min(BATCH, COUNT - done) }, (_, at) => randomCase(FIRST + done + at));
      const { directory } = project();
      const results = await resultsOfTofu(tofu, directory, cases);
      for (const one of cases.filter(({ seed }) => results.has(seed)))
        compared.push({ ...one, ...resultOfUbx(directory, one), expected: results.get(one.seed) });
    }
  },
  SETUP_TIMEOUT + COUNT * 500,
);

test("OpenTofu accepts most of the configurations", () => {
  expect(compared.length).toBeGreaterThan(COUNT * 0.7);
});

test("what OpenTofu accepts converts to a stack without errors", () => {
  expect(compared.filter(({ errors }) => errors.length > 0)).toEqual([]);
});

test("each result is OpenTofu's, or has a note", () => {
  for (const { seed, files, later, text, value, expected } of compared.filter(({ notes }) => notes.length === 0))
    expect({ seed, files, later, text, value }).toEqual({ seed, files, later, text, value: expected });
});

test("at most 3 in 100 have a note", () => {
  expect(compared.filter(({ notes }) => notes.length > 0).length).toBeLessThanOrEqual(compared.length * 0.03);
});
