import { expect, test } from "@jest/globals";
import { execa } from "execa";
import { executable, project, type Files } from "../support/cli.ts";

const HEAP_MEGABYTES = 512;
/** Of CPU time, so that a busy machine does not fail the test. */
const SECONDS = 30;

const lines = (count: number, line: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => `${line(n)}\n`).join("");
const chain = (count: number, first: string, next: (previous: string) => string): string =>
  lines(count, (n) => `local "l${n}" { value = ${n === 0 ? first : next(`local.l${n - 1}`)} }`);
const main = (text: string): Files => ({ "main.iac": text });
const value = (expression: string): Files => main(`output "a" { value = ${expression} }`);
const inputs = (text: string): Files => ({ ...main('input "a" { type = any }'), "inputs.yaml": text });
const nestedComponents = (depth: number): Files =>
  Object.fromEntries([
    ["main.iac", 'component "a" { source = "./0" }'],
    ...Array.from({ length: depth }, (_, n) => [
      `${n}/main.iac`,
      n + 1 < depth ? `component "a" { source = "../${n + 1}" }` : "",
    ]),
  ]);

test.each<[string, string, () => Files]>([
  ["a large file", "16 MiB", () => main("#".repeat(2 ** 24 + 1))],
  ["a file that is all open brackets", "64 levels", () => value("[".repeat(16e6))],
  ["a long reference", "256", () => value(`local${".a".repeat(100_000)}`)],
  ["components within components", "32", () => nestedComponents(33)],
  ["a large count", "100,000 instances", () => main('unit "random_pet" "a" { count = 1e9 }')],
  [
    "counts that multiply",
    "100,000 instances",
    () => ({
      ...main('component "a" { source = "./a"; count = 1000 }'),
      "a/main.iac": 'unit "random_pet" "a" { count = 1000 }',
    }),
  ],
  ["a file that is one list", "1,000,000 elements", () => value(`[${"1,".repeat(8e6)}]`)],
  ["loops within loops", "1,000,000 elements", () => value("[for a in range(9000) : [for b in range(9000) : a]]")],
  ["text that doubles", "64 MiB", () => main(chain(40, '"x"', (text) => `"\${${text}}\${${text}}"`))],
  ["a value that gets ever deeper", "256 levels", () => main(chain(300, "1", (inner) => `[${inner}]`))],
  [
    "a large list in each instance",
    "20,000,000 steps",
    () => main('unit "random_shuffle" "a" { count = 1000; inputs = [for n in range(500000) : "k${n}"] }'),
  ],
  [
    "one large list in every instance",
    "20,000,000 steps",
    () =>
      main(`local "all" { value = [for n in range(400000) : "k\${n}"] }
            unit "random_shuffle" "a" { count = 1000; inputs = local.all }`),
  ],
  ["long inputs", "1,000,000 tokens", () => inputs(`a: [${"1,".repeat(8e6)}1]`)],
  ["deep inputs", "64 levels", () => inputs(`a: ${"[".repeat(1e6)}`)],
  [
    "inputs that double by aliases",
    "1,000,000 elements",
    () => inputs(`a:\n- &l0 1\n${lines(40, (n) => `- &l${n + 1} [*l${n}, *l${n}]`)}`),
  ],
])("%s is refused in seconds, in a small heap, for the limit of %s", async (_, limit, files) => {
  const { directory, env } = project(files());
  const command = [process.execPath, `--max-old-space-size=${HEAP_MEGABYTES}`, executable, "validate", "--format=json"];
  const { exitCode, signal, stdout } = await execa(
    "sh",
    ["-c", `ulimit -c 0; ulimit -t ${SECONDS}; exec "$@"`, "sh", ...command],
    { cwd: directory, env, extendEnv: false, reject: false },
  );
  expect([exitCode, signal]).toEqual([1, undefined]);
  expect(JSON.parse(stdout).diagnostics).toMatchObject([
    { code: "limit-exceeded", message: expect.stringContaining(limit) },
  ]);
});
