// The example engines, built with their own languages' real gRPC, and the template that starts from one of them.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import { project, repository, type Project } from "../support/cli.ts";
import { fromConda, fromDebian, INSTALL_TIMEOUT, toolFolder } from "../support/tools.ts";

const GO_PACKAGES = [
  "protoc-gen-go-1-3",
  "golang-google-grpc-dev",
  "golang-google-genproto-dev",
  "golang-github-golang-protobuf-1-3-dev",
  "golang-golang-x-net-dev",
  "golang-golang-x-sys-dev",
  "golang-golang-x-text-dev",
];

let pythonInstall: Promise<string> | undefined;
/** It has protoc too. */
const python = (): Promise<string> =>
  (pythonInstall ??= fromConda("python", ["python=3.12", "grpcio", "grpcio-tools"]));

const buildVariables = {
  python: async () => ({ PYTHON: path.join(await python(), "bin", "python") }),
  async go() {
    const [protoc, go] = [await python(), await fromConda("go", ["go-nocgo"])];
    const debian = path.join(await fromDebian("go-grpc", GO_PACKAGES), "usr");
    return {
      PATH: [...[go, debian, protoc].map((prefix) => path.join(prefix, "bin")), process.env.PATH].join(path.delimiter),
      GO_LIBRARIES: path.join(debian, "share", "gocode"),
      GOCACHE: toolFolder("go-cache"),
    };
  },
};

const file = (name: string, at: string, content: string, more = ""): string =>
  `unit "ubx_file" "${name}" {\n  path = "${at}"\n  content = "${content}"\n  ${more}\n}\n`;

async function succeed(stack: Project, ...args: string[]): Promise<string> {
  const result = await stack.run(args);
  expect(result).toEqual({ ...result, code: 0 });
  return result.stdout;
}

/** Checks and installs a built example, and takes files through their life with it. */
async function expectWorkingEngine(executable: string): Promise<void> {
  const first =
    file("a", "out/a.txt", "één") + file("b", "out/b.txt", "two", 'mode = "0600"') + file("c", "out/c.txt", "");
  const stack = project({ "main.iac": first, "ubx.yaml": "engine: example\n" });
  expect(await succeed(stack, "plugin", "check", executable)).toMatch(
    /^(ok .*\n){9}\nThe plugin follows the protocol\.\n$/,
  );
  await succeed(stack, "plugin", "install", pathToFileURL(executable).href, "--name", "example");

  expect(await succeed(stack, "plan")).toMatch(/^\+ create unit\.ubx_file\.a\n[^]*\nPlan: 3 to create\.\n$/);
  expect(stack.exists("out")).toBe(false);
  expect(await succeed(stack, "apply", "--yes")).toContain(": 3 created.");
  expect([stack.read("out/a.txt"), statSync(stack.path("out/b.txt")).mode & 0o777]).toEqual(["één", 0o600]);
  expect(await succeed(stack, "plan", "--detailed-exitcode")).toBe("No changes.\n");

  stack.write({ "main.iac": file("a", "out/a.txt", "uno") + file("b", "out/moved.txt", "two") });
  expect(await succeed(stack, "apply", "--yes")).toContain(": 1 updated, 1 replaced, 1 deleted.");
  expect([readdirSync(stack.path("out")), stack.read("out/a.txt")]).toEqual([["a.txt", "moved.txt"], "uno"]);

  stack.write({ "main.iac": 'unit "ubx_password" "key" { length = 8 }\n' });
  const refused = await stack.run(["apply", "--yes"]);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("unit.ubx_password.key: ") });

  expect(await succeed(stack, "destroy", "--yes")).toContain(": 2 deleted.");
  expect(readdirSync(stack.path("out"))).toEqual([]);
}

test.concurrent.each(["python", "go"] as const)(
  "the %s example plans, applies and destroys",
  async (language) => {
    const { directory } = project();
    const script = path.join(repository, "examples", "plugins", language, "build.sh");
    await execa(script, [directory], { env: await buildVariables[language]() });
    await expectWorkingEngine(path.join(directory, `ubx-plugin-${language}`));
  },
  INSTALL_TIMEOUT,
);

test.concurrent(
  "the template installs, passes its checks, and builds to one file that is the TypeScript example",
  async () => {
    const scratch = project();
    await succeed(scratch, "init", "ubx-plugin-mine", "--template", "plugin");
    const cwd = scratch.path("ubx-plugin-mine");
    await execa("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund"], { cwd });
    await Promise.all(["typecheck", "test", "build"].map((script) => execa("npm", ["run", script], { cwd })));
    expect(readdirSync(path.join(cwd, "dist"))).toEqual(["ubx-plugin-mine"]);

    const executable = path.join(cwd, "dist", "ubx-plugin-mine");
    await succeed(scratch, "test", cwd);
    await succeed(scratch, "plugin", "install", executable, cwd);
    expect(await succeed(scratch, "apply", "--yes", cwd)).toMatch(/: 2 created\.\n\nOutputs:\n +size = 14\n$/);
    await expectWorkingEngine(executable);
  },
  INSTALL_TIMEOUT,
);
