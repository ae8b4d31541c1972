// Terraform modules that are fetched: from a registry, from git and as archives.
import { chmodSync, existsSync, readdirSync, rmSync } from "node:fs";
import { afterAll, beforeAll, beforeEach, expect, test } from "@jest/globals";
import { execa } from "execa";
import { create } from "tar";
import type { CompletionList } from "vscode-languageserver";
import { project, type Files } from "../support/cli.ts";
import { deployingWith, type Deployable } from "../support/deploy.ts";
import { Editor } from "../support/editor.ts";
import { ModuleRegistry, zipped, type Release, type Texts } from "../support/module-registry.ts";

const registry = new ModuleRegistry();
beforeAll(() => registry.start());
afterAll(() => registry.stop());
beforeEach(() => void registry.requests.splice(0));

const saying = (text: string): string => `output "o" { value = "${text}" }\n`;
const release = (text: string): Release => zipped({ "main.tf": saying(text) });

const call = (source: string, version?: string, name = "m"): string =>
  `component "${name}" {\n  source = "${source}"\n${version === undefined ? "" : `  version = "${version}"\n`}}\n`;

function stackOf(files: Files, variables = registry.variables()): Deployable {
  const plain = project(files);
  return deployingWith(plain, variables as Record<string, string>);
}

async function values(stack: Deployable, ...names: string[]): Promise<unknown[]> {
  const { stdout } = await stack.succeed(["console"], {
    stdin: names.map((name) => `~component.${name}.o\n`).join(""),
  });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

async function commitAll(directory: string): Promise<void> {
  const git = (...args: string[]) =>
    execa("git", ["-c", "user.name=test", "-c", "user.email=test@example.invalid", ...args], { cwd: directory });
  for (const command of ["init -q", "add .", "commit -qm first", "tag v1"]) await git(...command.split(" "));
}

async function repository(files: Texts): Promise<string> {
  const { directory } = project(files);
  await commitAll(directory);
  return `git::file://${directory}`;
}

async function refusal(stack: Deployable, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await stack.run(["validate", ...args]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: "" });
  return stdout;
}

const fetched = (stack: Deployable): string =>
  `.ubx/components/${readdirSync(stack.path(".ubx/components")).find((name) => !name.includes("."))}`;

test("the newest version that fits is pinned, and the pin holds without a network and on a new checkout", async () => {
  const releases: Record<string, Release> = {
    "1.2.0": release("1.2"),
    "1.10.0": release("1.10"),
    "1.11.0-beta": release("beta"),
    "2.0.0": release("2"),
  };
  registry.modules.set("acme/pet/random", releases);
  const stack = stackOf({ "main.iac": call("acme/pet/random", "~> 1.0") });
  expect(await values(stack, "m")).toEqual(["1.10"]);
  const lock = stack.read("ubx.lock");
  // The hash is a stored format.
  const pin = { version: "1.10.0", hash: "sha256:33ad18d2d69de4f1b0072d7cb52b48549c09b2e4022d6fe2096f32976e1f598d" };
  expect(JSON.parse(lock)).toEqual({
    version: 1,
    modules: { "registry.opentofu.org/acme/pet/random": { "~> 1.0": pin } },
  });

  releases["1.12.0"] = release("1.12");
  registry.requests.splice(0);
  expect(await values(stack, "m")).toEqual(["1.10"]);
  expect(registry.requests).toEqual([]);

  rmSync(stack.path(".ubx"), { recursive: true });
  expect(await values(stack, "m")).toEqual(["1.10"]);
  expect(stack.read("ubx.lock")).toBe(lock);

  rmSync(stack.path(".ubx"), { recursive: true });
  releases["1.10.0"] = release("swapped");
  expect(await refusal(stack)).toMatch(/main.iac:2.*acme\/pet\/random 1.10.0 have changed since ubx.lock/);
  expect([stack.read("ubx.lock"), readdirSync(stack.path(".ubx/components"))]).toEqual([lock, []]);
});

test.each(["registry", "git"])(
  "an edit of the files that came from %s is refused, and what a module builds is not",
  async (from) => {
    registry.modules.set("acme/edited/random", { "1.0.0": release("1") });
    const source = from === "git" ? `${await repository({ "main.tf": saying("1") })}?ref=v1` : "acme/edited/random";
    const stack = stackOf({ "main.iac": call(source) });
    await stack.succeed(["validate"]);
    stack.write({ [`${fetched(stack)}/builds/code.zip`]: "built" });
    await stack.succeed(["validate"]);
    stack.write({ [`${fetched(stack)}/override.tf`]: saying("2") });
    expect(await refusal(stack)).toContain("are not those that ubx.lock pins");
  },
);

test("a second ref to a commit is pinned without what the module has built since", async () => {
  const git = await repository({ "main.tf": saying("1") });
  const stack = stackOf({ "main.iac": call(`${git}?ref=v1`) });
  await stack.succeed(["validate"]);
  stack.write({ [`${fetched(stack)}/code.zip`]: "built", "main.iac": call(git) });
  await stack.succeed(["validate"]);
  const [first, second] = Object.values(JSON.parse(stack.read("ubx.lock")).components);
  expect(second).toEqual(first);
});

test("packages come from git and from archives, with their folders and the modules that they call", async () => {
  const git = await repository({ "main.tf": saying("git"), "sub/main.tf": saying("sub") });
  const { directory } = project({
    "pet-1a2b/main.tf": saying("tar"),
    "pet-1a2b/modules/outer/main.tf": `
      module "up" { source = "../.." }
      module "listed" {
        source  = "acme/git/random//sub"
        version = ">= 1"
      }
      module "cloned" { source = "${git}?ref=v1&depth=1" }
      output "o" { value = "\${module.up.o} \${module.listed.o} \${module.cloned.o}" }`,
  });
  const archive = Buffer.concat(await create({ cwd: directory, gzip: true }, ["pet-1a2b"]).collect());
  registry.modules.set("acme/git/random", { "1.0.0": { location: `${git}?ref=v1` } });
  registry.modules.set("acme/tar/random", { "1.0.0": { archive, folder: "//*" } });
  const url = `https://${registry.host}/files/acme/tar/random/1.0.0/package//*?key=hidden`;
  const stack = stackOf({
    "main.iac": call(`${registry.host}/acme/tar/random//modules/outer`) + call(url, undefined, "direct"),
  });
  expect(await values(stack, "m", "direct")).toEqual(["tar sub git", "tar"]);
  const { modules, components } = JSON.parse(stack.read("ubx.lock"));
  expect([Object.keys(modules).length, Object.keys(components).length]).toEqual([3, 1]);
  expect(stack.read("ubx.lock")).not.toContain("hidden");
});

test("a private registry gets its token from where Terraform keeps it, and nobody else does", async () => {
  registry.modules.set("private/pet/random", { "1.0.0": release("1") });
  const { host } = registry;
  const program = ".terraform.d/plugins/terraform-credentials-store";
  const helper = registry.variables(
    { [program]: `#!/bin/sh\n[ "$*" = "-x get ${host}" ] && echo '{"token": "open-sesame"}'\n` },
    'credentials_helper "store" { args = ["-x"] }',
  );
  chmodSync(`${helper.HOME}/${program}`, 0o755);
  const block = (token: string): string => `credentials "${host}" {\n  token = "${token}"\n}\n`;
  const json = JSON.stringify({ credentials: { other: { token: "no" }, [host]: { token: "open-sesame" } } });
  const files = { "main.iac": call(`${host}/private/pet/random`) };
  for (const variables of [
    { ...registry.variables({}, block("stale")), [`TF_TOKEN_${host.replaceAll(".", "_")}`]: "open-sesame" },
    registry.variables({}, block("open-sesame")),
    registry.variables({ ".terraform.d/credentials.tfrc.json": json }),
    helper,
  ]) {
    await stackOf(files, variables).succeed(["validate"]);
    expect(registry.requests.splice(0)).toEqual([
      "/.well-known/terraform.json Bearer open-sesame",
      "/v1/private/pet/random/versions Bearer open-sesame",
      "/v1/private/pet/random/1.0.0/download Bearer open-sesame",
      "/files/private/pet/random/1.0.0/package?signature=hidden",
    ]);
  }
  expect(await refusal(stackOf(files))).toMatch(/asks for a token[^]*TF_TOKEN_127_0_0_1/);
  const refused = await refusal(stackOf(files, registry.variables({}, block("stale"))));
  expect(refused).toContain("refuses the token");
  expect(refused).not.toContain("stale");
});

test("each source that cannot be used says why, and nothing is pinned", async () => {
  registry.modules.set("acme/bad/random", {
    "1.0.0": { archive: Buffer.from("<html>Sign in</html>") },
    "2.0.0": zipped({ "../outside.tf": "" }),
    "3.0.0": { location: "s3::https://example.invalid/a.zip" },
  });
  const calls = [
    ["acme/none/random"],
    ["acme/bad/random", "~> 9.0"],
    ["acme/bad/random", "latest"],
    ["acme/bad"],
    ...["1.0.0", "2.0.0", "3.0.0"].map((version) => ["acme/bad/random", version]),
  ];
  const stack = stackOf({
    "main.iac": calls.map(([source = "", version], index) => call(source, version, `m${index}`)).join(""),
  });
  const { diagnostics } = JSON.parse((await stack.run(["validate", "--format", "json"])).stdout);
  expect(diagnostics.map(({ message }: { message: string }) => message)).toEqual([
    "registry.opentofu.org has no module acme/none/random",
    'no version of acme/bad/random satisfies "~> 9.0"',
    '"latest" is not a version constraint',
    "a component's source starts with ./, ../, git:: or npm:, or is a module's address",
    expect.stringMatching(/^the archive from [\d.:]+ cannot be unpacked/),
    expect.stringContaining('"../outside.tf" lies outside it'),
    "ubx cannot fetch a module from s3",
  ]);
  expect([stack.exists("ubx.lock"), readdirSync(stack.path(".ubx/components"))]).toEqual([false, []]);
});

const QUEUE = `variable "delay" { type = number }
resource "aws_sqs_queue" "this" {
  count         = 1
  name          = "jobs"
  delay_seconds = var.delay
}
output "delay" { value = var.delay }
`;
const queue = (delay: number): string => `component "jobs" {\n  source = "acme/queue/aws"\n  delay  = ${delay}\n}\n`;

test("tests, graphs and the other stacks of a workspace see inside a module", async () => {
  registry.modules.set("acme/queue/aws", { "1.0.0": zipped({ "main.tf": QUEUE }) });
  const stack = stackOf({
    "workspace.xcl": 'workspace "w" {\n  stack "net" { path = "./net" }\n  stack "app" { path = "./app" }\n}\n',
    "net/main.iac": `${queue(5)}output "delay" { value = ~component.jobs.delay }\n`,
    "net/main.test.iac": `test "delay" {
      assert {
        resource   = "component.jobs.unit.aws_sqs_queue.this[0]"
        attributes = { delay_seconds = 5 }
      }
    }`,
    "app/main.iac": 'output "loud" { value = upper(~@net.delay) }\n',
  });
  expect(await refusal(stack, "app")).toMatch(/app\/main.iac:1:\d+ error type-mismatch/);
  expect((await stack.succeed(["test", "net"])).stdout).toContain("1 passed");
  expect((await stack.succeed(["graph", "net"])).stdout).toContain("aws_sqs_queue");
});

test("the editor fetches nothing, and then completes arguments and reports at the module's lines", async () => {
  registry.modules.set("acme/queue/aws", { "1.0.0": zipped({ "main.tf": QUEUE.replaceAll("\n", "\r\n") }) });
  const stack = stackOf({ "main.iac": queue(5) });
  const editor = new Editor(stack.directory, stack.env);
  await editor.start();
  try {
    await editor.type("main.iac");
    expect((await editor.diagnostics("main.iac"))[0]?.message).toContain("not fetched yet");
    expect(registry.requests).toEqual([]);
    await stack.succeed(["validate"]);
    await editor.type("main.iac", queue(5000));
    const [found] = await editor.diagnostics("main.iac");
    expect(found?.relatedInformation?.[0]?.location).toEqual({
      uri: editor.uri(`${fetched(stack)}/main.tf`),
      range: { start: { line: 4, character: 18 }, end: { line: 4, character: 27 } },
    });
    await editor.type("main.iac", queue(5).replace("delay  = 5", "de"));
    const { items } = await editor.ask<CompletionList>("completion", await editor.place("main.iac", "  de|"));
    expect(items.map(({ label }) => label)).toContain("delay");
  } finally {
    await editor.stop();
  }
  expect(editor.errors).toEqual([]);
});

test("diff compares the versions that each revision pins, on a new checkout too, and writes nothing", async () => {
  const queue = (label: string, delay: number, more = ""): Release =>
    zipped({ "main.tf": `resource "aws_sqs_queue" "${label}" {\n  delay_seconds = ${delay}\n}\n${more}` });
  const moved = "moved {\n  from = aws_sqs_queue.old\n  to = aws_sqs_queue.new\n}\n";
  const releases: Record<string, Release> = { "1.0.0": queue("old", 1) };
  registry.modules.set("acme/queue/aws", releases);
  const stack = stackOf({ "main.iac": call("acme/queue/aws", "~> 1.0"), ".gitignore": ".ubx\n" });
  await stack.succeed(["validate"]);
  await commitAll(stack.directory);
  Object.assign(releases, { "1.1.0": queue("old", 5), "2.0.0": queue("new", 2, moved) });
  const diff = async (): Promise<string> => (await stack.succeed(["diff"])).stdout;
  expect(await diff()).toContain("No changes");

  stack.write({ "main.iac": call("acme/queue/aws", "~> 2.0") });
  const lock = stack.read("ubx.lock");
  rmSync(stack.path(".ubx"), { recursive: true });
  const bumped = await diff();
  expect(bumped).toMatch(/update component.m.unit.aws_sqs_queue.new[^]*delay_seconds = 1 -> 2/);
  expect(bumped).not.toMatch(/create|delete/);
  expect([stack.read("ubx.lock"), existsSync(stack.path(".ubx"))]).toEqual([lock, false]);

  await stack.succeed(["validate"]);
  expect(await diff()).toBe(bumped);

  stack.write({ "main.iac": call("acme/queue/aws", "~> 1.0") });
  rmSync(stack.path("ubx.lock"));
  await stack.succeed(["validate"]);
  expect(await diff()).toContain("delay_seconds = 1 -> 5");
});
