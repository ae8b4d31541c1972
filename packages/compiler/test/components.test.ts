import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { compile } from "../src/index.ts";
import { codes, compileFiles, folder, outputsOf, places, said, write, type Files } from "./scratch.ts";

const using = (source: string): Files => ({
  "main.iac": `component "c" { source = ${JSON.stringify(source)} }\noutput "o" { value = ~component.c.o }`,
});

describe("a local component", () => {
  test("applies its own extends for the stack's environment", () => {
    const files = {
      "main.iac": 'component "c" { source = "./c" }',
      "c/main.iac":
        'unit "aws_sqs_queue" "q" { delay_seconds = 1 }\nextend "unit" "aws_sqs_queue" "q" { env = "prod"; delay_seconds = 9 }',
    };
    const delay = (environment: string) =>
      compileFiles(files, { environment }).checked?.evaluation.instances[1]?.props.delay_seconds;
    expect([delay("dev"), delay("prod")]).toEqual([1, 9]);
  });

  test("draws no conclusion from the order or the length of a set that has a Pending element", () => {
    const files = {
      "main.iac": `unit "random_integer" "n" { min = 1; max = 2 }
        component "c" { source = "./c"; given = { sizes = [10, ~unit.random_integer.n.result, 2] } }`,
      "c/main.iac": `input "given" {
          type = object({ sizes = set(number) })
          validation { condition = input.given.sizes[0] == 1; error_message = "no 1" }
          validation { condition = length(input.given.sizes) == 2; error_message = "not two" }
        }`,
    };
    expect(codes(compileFiles(files))).toEqual([]);
  });

  test("that is missing, a file or empty is named as such", () => {
    const files = { "network/main.iac": "", "empty/notes.txt": "" };
    expect(places(compileFiles({ ...files, ...using("./netwrok") }))).toEqual(["main.iac:1:26 invalid-source"]);
    expect(said(compileFiles({ ...files, ...using("./netwrok") }))).toContain('did you mean "./network"');
    expect(said(compileFiles({ ...files, ...using("./network/main.iac") }))).toContain("is a file");
    expect(said(compileFiles({ ...files, ...using("./empty") }))).toContain("no .iac file");
  });

  test("that includes itself through a link is a cycle", () => {
    const directory = folder({
      ...using("./c"),
      "c/main.iac": 'component "again" { source = "./link" }\noutput "o" { value = 1 }',
    });
    symlinkSync(".", path.join(directory, "c/link"));
    expect(codes(compile({ directory }))).toEqual(["dependency-cycle"]);
  });
});

describe("a component from git", () => {
  const variables = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null" };

  function commit(repository: string, value: number): string {
    const git = (...args: string[]) =>
      execFileSync("git", args, { cwd: repository, env: variables, encoding: "utf8" }).trim();
    write(repository, {
      "parts/queue/main.iac": 'component "inner" { source = "../shared" }\noutput "o" { value = ~component.inner.o }',
      "parts/shared/main.iac": `output "o" { value = ${value} }`,
      "parts/escaping/main.iac": 'component "out" { source = "../../../../.." }\noutput "o" { value = 0 }',
    });
    git("-c", "init.defaultBranch=main", "init", "--quiet");
    git("add", ".");
    git("-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "--quiet", "--message=change");
    git("tag", `v${value}`);
    return git("rev-parse", "HEAD");
  }

  const repository = folder({}, "our modules");
  const first = commit(repository, 1);
  commit(repository, 2);

  test.each([
    ["v1", 1],
    ["main", 2],
    [first.slice(0, 10), 1],
  ])("can be taken at %s", (ref, o) => {
    expect(outputsOf(compileFiles(using(`git::file://${repository}//parts/queue?ref=${ref}`), { variables }))).toEqual({
      o,
    });
  });

  test("stays at the commit in ubx.lock, and needs no repository once it is fetched", () => {
    const directory = folder({
      ...using("git::../moving//parts/queue?ref=main"),
      "ubx.lock": '{ "version": 1, "future": [2, 1] }',
    });
    const moving = write(path.join(directory, "../moving"), { README: "" });
    const pinned = commit(moving, 1);
    const value = () => outputsOf(compile({ directory, variables })).o;
    expect(value()).toBe(1);
    const lock = readFileSync(path.join(directory, "ubx.lock"), "utf8");
    expect(JSON.parse(lock)).toEqual({
      version: 1,
      future: [2, 1],
      components: { "../moving?ref=main": { commit: pinned } },
    });

    commit(moving, 2);
    rmSync(path.join(directory, ".ubx"), { recursive: true });
    expect(value()).toBe(1);
    renameSync(moving, `${moving}-gone`);
    expect(value()).toBe(1);
    expect(readFileSync(path.join(directory, "ubx.lock"), "utf8")).toBe(lock);
  });

  test("is fetched into its own clone when a git hook runs ubx", () => {
    const inHook = { ...variables, GIT_DIR: path.join(folder({}), "users.git") };
    expect(outputsOf(compileFiles(using(`git::${repository}//parts/queue?ref=v1`), { variables: inHook }))).toEqual({
      o: 1,
    });
    expect(existsSync(inHook.GIT_DIR)).toBe(false);
  });

  test.each([
    ["REPO//parts/queue?ref=v9", 'no tag, branch or commit "v9"'],
    ["REPO//parts/nope?ref=v1", 'no directory "parts/nope"'],
    ["REPO-gone//parts", "cannot be fetched"],
    ["REPO//../..", "inside the repository"],
    ["REPO//parts/escaping", "leads out of the repository"],
    ["REPO?ref=--quiet", "not the name of a tag"],
    ["REPO?ref=v1&depth=1", "only ref=REF"],
    ["--quiet", "not the address"],
    ["ext::true", "not the address"],
  ])("refuses %s", (source, words) => {
    const result = compileFiles(using(`git::${source.replace("REPO", repository)}`), { variables });
    expect(codes(result)).toEqual(["invalid-source"]);
    expect(said(result)).toContain(words);
  });

  test("is not fetched offline", () => {
    const directory = folder(using(`git::${repository}//parts/queue`));
    expect(said(compile({ directory, offline: true }))).toContain("not fetched yet");
    expect(existsSync(path.join(directory, ".ubx"))).toBe(false);
  });
});
