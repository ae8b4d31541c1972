import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { compile, compileWorkspace, disk, findWorkspace, loadSettings } from "../src/index.ts";
import { codes, compileFiles, folder, outputsOf, places, said, type Files, type Options } from "./scratch.ts";

const workspace = (...lines: string[]): string => `workspace "w" {\n${lines.join("\n")}\n}`;
const stack = (label: string, more = ""): string =>
  `stack "${label}" { path = "./stacks/${label}"${more && `; ${more}`} }`;
const one = 'output "o" { value = 1 }';

function compileAll(files: Files, options: Options = {}) {
  const found = findWorkspace({ directory: folder(files) }).workspace;
  if (!found) throw new Error("there is no workspace");
  return compileWorkspace(found, options);
}

describe("a stack in a workspace", () => {
  test.each(["workspace.xcl", "root.iac"])(
    "finds %s above it, and takes its project, backend and engine from there",
    (file) => {
      const root = folder({
        [file]: workspace('engine = "tofu"', 'stack "net" { path = "stacks/a" }'),
        "stacks/a/main.iac": one,
      });
      const expected = {
        root,
        directory: path.join(root, "stacks/a"),
        project: "net",
        backend: "file://../../.ubx/state",
        engine: "tofu",
      };
      expect(compile({ directory: path.join(root, "stacks/a") }).settings).toMatchObject(expected);
      expect(loadSettings({ directory: root, stack: "net" }).settings).toMatchObject(expected);
    },
  );

  test("cannot have a backend of its own", () => {
    const files = { "workspace.xcl": workspace('backend = "s3://all"', stack("a")), "stacks/a/main.iac": one };
    expect(compileFiles(files, { stack: "a" }).settings.backend).toBe("s3://all");
    expect(places(compileFiles({ ...files, "stacks/a/ubx.yaml": "backend: s3://mine" }, { stack: "a" }))).toEqual([
      "ubx.yaml:1:10 invalid-config",
    ]);
  });

  test("stands alone if the workspace does not list it", () => {
    const files = { "workspace.xcl": workspace('backend = "s3://all"'), "other/main.iac": one };
    expect(compileFiles(files, { directory: "other" }).settings).toMatchObject({
      project: "other",
      backend: "file://.ubx/state",
    });
  });

  test("must be chosen at the root, and where one directory serves two", () => {
    const files = {
      "workspace.xcl": workspace(
        'stack "eu" { path = "app"; inputs = { region = "eu" } }',
        'stack "us" { path = "app"; inputs = { region = 007 } }',
      ),
      "app/main.iac": 'input "region" {}\noutput "region" { value = input.region }',
    };
    expect(said(compileFiles(files))).toContain("--stack: eu, us");
    expect(said(compileFiles(files, { directory: "app" }))).toContain("--stack: eu, us");
    expect(said(compileFiles(files, { stack: "ue" }))).toContain('did you mean "eu"');
    expect(outputsOf(compileFiles(files, { stack: "us" }))).toEqual({ region: "007" });
  });
});

describe("the workspace block", () => {
  test.each([
    ['backned = "s3://x"', "invalid-block"],
    ['backend = "local"', "invalid-block"],
    ["engine = 1", "type-mismatch"],
    ['engine = upper("x")', "invalid-block"],
    ['stack "b" {}', "missing-attribute"],
    ['stack { path = "b" }', "invalid-block"],
    ['stack "../b" { path = "b" }', "invalid-block"],
    ['stack "b" { path = "../outside" }', "invalid-block"],
    [stack("b", 'depends_on = ["z"]'), "unknown-reference"],
    [stack("a"), "duplicate-declaration"],
  ])("refuses %s", (line, code) => {
    const result = compileFiles(
      { "workspace.xcl": workspace(stack("a"), line), "stacks/a/main.iac": one },
      { directory: "stacks/a" },
    );
    expect(places(result)).toEqual([expect.stringMatching(new RegExp(`^../../workspace.xcl:3:\\d+ ${code}$`))]);
  });

  test.each(['inputs = { nope = "hunter2" }', 'inputs = { a = "hunter2" b }', 'imputs = { a = "hunter2" }'])(
    "is not quoted on a line with %s",
    (inputs) => {
      const result = compileFiles(
        { "workspace.xcl": workspace(stack("a", inputs)), "stacks/a/main.iac": one },
        { stack: "a" },
      );
      expect(result.diagnostics.map(({ span }) => span && result.mayQuote(span))).toEqual([false]);
    },
  );

  test("names a stack whose directory is missing", () => {
    expect(places(findWorkspace({ directory: folder({ "workspace.xcl": workspace(stack("a")) }) }))).toEqual([
      "workspace.xcl:2:20 invalid-source",
    ]);
  });
});

describe("between stacks", () => {
  const files = {
    "workspace.xcl": workspace(stack("app", 'depends_on = ["dns"]'), stack("dns"), stack("net")),
    "stacks/app/main.iac": 'input "size" { default = 1 }\noutput "o" { value = [~@net.key, ~@net.key] }',
    "stacks/dns/main.iac": one,
    "stacks/net/envs/prod/key.iac": 'output "key" { value = sensitive("k") }',
    "stacks/net/main.iac": one,
  };

  test("an output is checked for the same environment, and its secrecy carries over", () => {
    expect(codes(compileFiles(files, { stack: "app" }))).toEqual(["unknown-output", "unknown-output"]);
    expect(compileFiles(files, { stack: "app", environment: "prod" }).checked?.program.outputs[0]?.sensitive).toBe(
      true,
    );
  });

  test("a producer is read once", () => {
    const read: string[] = [];
    const fileSystem = { ...disk, read: (file: string) => (read.push(path.basename(file)), disk.read(file)) };
    compileFiles(files, { stack: "app", environment: "prod", fileSystem });
    expect(read.filter((name) => name === "key.iac")).toHaveLength(1);
  });

  test("the order follows what is written and what is read", () => {
    const { stacks } = compileAll(files, { environment: "prod" });
    expect([...stacks].map(([label, { dependencies }]) => [label, dependencies])).toEqual([
      ["dns", []],
      ["net", []],
      ["app", ["dns", "net"]],
    ]);
  });

  test("an input on the command line is for whichever stacks declare it", () => {
    const withInput = (name: string) => {
      const all = compileAll(files, { environment: "prod", inputs: [{ name, text: "2" }] });
      return [all, ...all.stacks.values()].flatMap(codes);
    };
    expect([withInput("size"), withInput("szie")]).toEqual([[], ["unknown-input"]]);
  });

  test("a cycle is reported for the stacks in it, and once for the workspace", () => {
    const cyclic = {
      "workspace.xcl": workspace(stack("a"), stack("b"), stack("c", 'depends_on = ["a"]'), stack("outside")),
      "stacks/a/main.iac": 'output "o" { value = ~@b.o }',
      "stacks/b/main.iac": 'output "o" { value = ~@c.o }',
      "stacks/c/main.iac": one,
      "stacks/outside/main.iac": 'output "o" { value = ~@a.o }',
    };
    const result = compileFiles(cyclic, { stack: "b" });
    expect(said(result)).toContain("b -> c -> a -> b");
    expect(result.diagnostics[0]?.related?.map(({ span }) => span.file)).toEqual([
      "../../workspace.xcl",
      "../a/main.iac",
    ]);
    expect(codes(compileFiles(cyclic, { stack: "outside" }))).toEqual([]);
    expect([...compileAll(cyclic).stacks.values()].flatMap(codes)).toEqual(["dependency-cycle"]);
  });

  test("reading a stack that does not compile is a warning, unless its own errors are shown too", () => {
    const broken = { ...files, "stacks/net/main.iac": 'output "o" { value = nothing }', "stacks/dns/main.iac": "{" };
    const alone = compileFiles(broken, { stack: "app" });
    expect(places(alone)).toEqual(["main.iac:2:23 unchecked-stack"]);
    expect(said(alone)).toContain("ubx validate --stack net --env dev");
    expect(compileAll(broken).stacks.get("app")?.diagnostics).toEqual([]);
  });

  test.each([
    ["", "", ["remote-backend"]],
    ["backend: s3://a", "backend: s3://b", ["remote-backend"]],
    ["backend: s3://a/x", "backend: s3://a/x/?region=eu-west-1", []],
    ["backend: file://../zones/.ubx/state", "", []],
  ])("a remote directory must be on the reader's backend: %j and %j", (ours, theirs, expected) => {
    const two = {
      "app/main.iac": 'remote "dns" { source = "../zones" }\noutput "o" { value = ~@dns.o }',
      "app/ubx.yaml": ours,
      "zones/ubx.yaml": theirs,
      "zones/main.iac": one,
    };
    expect(codes(compileFiles(two, { directory: "app" }))).toEqual(expected);
  });

  test("a remote directory is compiled for its own environment, and gives its own project", () => {
    const remote = (source: string, output: string) =>
      compileFiles(
        {
          "app/main.iac": `remote "dns" { source = "${source}"; stack = "shared" }\noutput "o" { value = ~@dns.${output} }`,
          "app/ubx.yaml": "backend: file://../state",
          "zones/ubx.yaml": "project: acme-dns\nbackend: file://../state/",
          "zones/envs/shared/main.iac": one,
        },
        { directory: "app" },
      );
    expect(remote("../zones", "o").checked?.program.cross_stacks[0]?.project).toBe("acme-dns");
    expect(codes(remote("../zones", "nope"))).toEqual(["unknown-output"]);
    expect(codes(remote("../zone", "o"))).toEqual(["invalid-source"]);
    const elsewhere = remote("git.example.invalid/acme/infra//stacks/edge", "any");
    expect([codes(elsewhere), elsewhere.checked?.program.cross_stacks[0]?.project]).toEqual([[], "edge"]);
  });
});
