// Every name that a release published still exists.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { loadSync } from "@grpc/proto-loader";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { compile } from "@ubx/compiler";
import { catalogue } from "@ubx/diagnostics";
import { project, repository } from "../support/cli.ts";
import { exportsOf, type Exported } from "./exports.ts";
import { fixture, readFixture, releases } from "./fixtures.ts";
import type { Names } from "./recording.ts";

const absentFrom = (today: readonly string[], released: readonly string[]): string[] =>
  released.filter((name) => !today.includes(name));

/** One line for each call, field and enum value, with all that the wire and the generated stubs depend on. */
function protocolOf(file: string): string[] {
  return Object.entries(loadSync(file, { keepCase: true })).flatMap(([name, definition]) => {
    if (!("format" in definition))
      return Object.values(definition).map(
        (call) =>
          `${call.path} ${[call.requestStream, call.requestType.type.name, call.responseStream, call.responseType.type.name]}`,
      );
    const { field = [], value = [], nestedType = [] } = definition.type;
    return [...field, ...value, ...nestedType.flatMap((nested) => nested.field)].map(
      (member) => `${name}.${member.name} = ${[member.number, member.label, member.type, member.typeName]}`,
    );
  });
}

let exported: Record<string, Exported>;
beforeAll(() => void (exported = exportsOf(repository)), 120_000);

describe.each(releases)("of release %s", (release) => {
  const names = readFixture<Names>(release, "names.json");

  test.each(Object.entries(names.commands))("ubx %s takes every option", async (command, { positionals, options }) => {
    const stack = project();
    const { code, stdout } = await stack.run([...command.split(" "), "--help"]);
    expect(code).toBe(0);
    for (const { name, alias, takes } of options) {
      const [line = ""] = new RegExp(`^ +(-\\w, )?--${name} [^]*?(?=^ +-|^$)`, "m").exec(stdout) ?? [];
      const choices = takes?.includes("|") ? takes.split("|") : [];
      for (const word of [`--${name}`, ...(alias ? [`-${alias}`] : []), ...choices]) expect(line).toContain(word);
    }

    // The unknown option comes last, and keeps the command from running. It must be the only complaint.
    const valueFor = (takes: string): string => (/[a-z]/.test(takes) ? (takes.split("|").at(-1) ?? "") : "1");
    const words = options.flatMap(({ name, takes }) => [`--${name}`, ...(takes ? [valueFor(takes)] : [])]);
    const given = positionals.map((name) => (name === "[SHELL]" ? "bash" : "1"));
    const refused = await stack.run([...command.split(" "), ...given, ...words, "--zzzzzz"]);
    const [complaint = ""] = refused.stderr.replace(`ubx ${command}`, "").split("\n");
    expect([refused.code, complaint]).toEqual([1, expect.stringContaining("zzzzzz")]);
    expect(options.filter(({ name }) => new RegExp(`\\b${name}\\b`).test(complaint))).toEqual([]);
  });

  test("every executable is still installed", () => {
    const { bin } = JSON.parse(readFileSync(path.join(repository, "package.json"), "utf8"));
    expect(names.executables.filter((name) => !existsSync(path.join(repository, bin[name])))).toEqual([]);
  });

  test.each(Object.entries(names.exports))("%s exports every value and type", (specifier, { values, types }) => {
    const today = exported[specifier];
    expect(today && [absentFrom(today.values, values), absentFrom(today.types, types)]).toEqual([[], []]);
  });

  test("every diagnostic code exists, and no warning has become an error", () => {
    expect(absentFrom(Object.keys(catalogue), Object.keys(names.diagnostics))).toEqual([]);
    const warnings = Object.entries(names.diagnostics).filter(([, severity]) => severity === "warning");
    expect(catalogue).toMatchObject(Object.fromEntries(warnings.map(([code, severity]) => [code, { severity }])));
  });

  test("every function is known", () => {
    const calls = [...names.functions, "no_such_function"].map((name) => `output "${name}" { value = ${name}() }`);
    const { diagnostics } = compile({ directory: project({ "main.iac": calls.join("\n") }).directory });
    expect(diagnostics.filter(({ code }) => code === "unknown-function")).toEqual([
      expect.objectContaining({ message: expect.stringContaining("no_such_function") }),
    ]);
  });

  test("the protocol has every call, field and enum value, with its number and type", () => {
    const released = protocolOf(fixture(release, "plugin.proto"));
    expect(released.length).toBeGreaterThan(100);
    expect(absentFrom(protocolOf(path.join(repository, "proto/ubx/plugin/v1/plugin.proto")), released)).toEqual([]);
  });
});
