// Each ```hcl block in the docs is a project, which must compile for every environment that it names and pass its tests.
// - Its text is main.iac, until a line `-- PATH --` starts another file.
// - A comment `# error: CODE` or `# warning: CODE` says that it is meant to give that diagnostic.
// - A block that opens with ```hcl fragment is only parsed.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import {
  compile,
  CompileCache,
  compileWorkspace,
  findWorkspace,
  listEnvironments,
  runTests,
  type Findings,
} from "@ubx/compiler";
import { parseBody } from "@ubx/parser";
import { pages } from "../../packages/cli/src/explain/pages.ts";
import { modules } from "../../packages/cli/src/stack/modules.ts";
import { generatedPages } from "../../scripts/docs/pages.ts";
import { project, repository, type Files } from "../support/cli.ts";

const cache = new CompileCache();
const read = (file: string): string => readFileSync(path.join(repository, file), "utf8");

function filesOf(example: string): Files {
  const [first = "", ...rest] = example.split(/^-- (\S+) --\n/m);
  const named = rest.flatMap((file, index) => (index % 2 === 0 ? [[file, rest[index + 1]]] : []));
  return Object.fromEntries(first.trim() === "" ? named : [["main.iac", first], ...named]);
}

function findingsOf(files: Files, requireInputs = false): Findings[] {
  const options = { directory: project(files).directory, cache, requireInputs, offline: true, modules };
  const { workspace, ...found } = findWorkspace(options, { upward: false });
  const stacks = workspace?.stacks.map(({ label }) => ({ ...options, stack: label })) ?? [options];
  const compilations = [...new Set(stacks.flatMap(listEnvironments))].flatMap((environment) =>
    workspace
      ? [...compileWorkspace(workspace, { ...options, environment }).stacks.values()]
      : [compile({ ...options, environment })],
  );
  const runs = stacks.map((stack) => runTests(stack));
  const deployable = compilations.map((one) => ({ ...one, diagnostics: one.diagnosticsToDeploy() }));
  const root = workspace?.rootIsUnlisted ? [compile(options)] : [];
  return [found, ...root, ...deployable, ...runs, ...runs.flatMap(({ tests }) => tests)];
}

/** The messages, by `severity: code`. */
function diagnosticsOf(files: Files, requireInputs?: boolean): Record<string, string> {
  const all = findingsOf(files, requireInputs).flatMap(({ diagnostics }) => diagnostics);
  return Object.fromEntries(all.map(({ severity, code, message }) => [`${severity}: ${code}`, message]));
}

test.each(generatedPages())("%s is what `npm run docs` writes", (file, text) => {
  expect(read(file)).toBe(text);
});

test.each(Object.entries(pages))(
  "the page for %s shows that code, and how to mend it",
  (code, { wrong, mended, command }) => {
    const requireInputs = command === "plan";
    // What only the TypeScript compiler finds needs an installed SDK, and has to get past every other check first.
    const expected = command === "validate --compile" ? [] : [expect.stringMatching(`: ${code}$`)];
    expect(Object.keys(diagnosticsOf(wrong, requireInputs))).toEqual(expected);
    expect(diagnosticsOf({ ...wrong, ...mended }, requireInputs)).toEqual({});
  },
);

describe("the example at", () => {
  // The examples of diagnostics.md are those of the test above.
  const docs = readdirSync(path.join(repository, "docs")).filter(
    (name) => name.endsWith(".md") && name !== "diagnostics.md",
  );
  const files = ["README.md", ...docs.map((name) => `docs/${name}`)].filter((file) =>
    existsSync(path.join(repository, file)),
  );
  const examples = files.flatMap((file) =>
    [...read(file).matchAll(/^( *)```hcl( fragment)?\n([^]*?)^\1```$/gm)].map(
      ({ 1: indent, 2: fragment, 3: text = "", index, input }) => ({
        place: `${file}:${input.slice(0, index).split("\n").length}`,
        fragment: fragment !== undefined,
        text: text.replace(new RegExp(`^${indent}`, "gm"), ""),
      }),
    ),
  );

  test.each(examples)("$place is right", ({ fragment, text }) => {
    const meant = [...text.matchAll(/# ((?:error|warning): [a-z-]+)/g)].map(([, label]) => [label, expect.any(String)]);
    if (fragment) expect(parseBody(text).diagnostics).toEqual([]);
    else expect(diagnosticsOf(filesOf(text))).toEqual(Object.fromEntries(meant));
  });
});
