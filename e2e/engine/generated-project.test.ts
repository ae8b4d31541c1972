import { chmodSync, copyFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import { project, repository, type Project } from "../support/cli.ts";
import { deployable, lendPackages, pulumiExecutable } from "../support/deploy.ts";

const quickstart = { "main.iac": readFileSync(path.join(repository, "examples/quickstart/main.iac"), "utf8") };

/** Puts a shell script on a PATH of its own, and gives that PATH. */
function withTool(stack: Project, name: string, script: string): string {
  stack.write({ [`../bin/${name}`]: `#!/bin/sh\n${script}\n` });
  chmodSync(stack.path(`../bin/${name}`), 0o755);
  return stack.path("../bin");
}

test("plain `pulumi up` runs the generated project, and ubx then finds nothing to change", async () => {
  const stack = await deployable(quickstart);
  await stack.succeed(["validate", "--compile"]);
  await lendPackages(stack.directory);
  const host = stack.path("../bin/pulumi-language-nodejs");
  mkdirSync(path.dirname(host));
  mkdirSync(stack.path(".ubx/state"));
  copyFileSync(new URL("fixtures/pulumi-language-nodejs.cjs", import.meta.url), host);
  chmodSync(host, 0o755);

  const env = {
    ...stack.env,
    PATH: [path.dirname(host), stack.env.PATH].join(path.delimiter),
    PULUMI_CONFIG_PASSPHRASE: "by hand",
  };
  const pulumi = (...args: string[]) =>
    execa(pulumiExecutable(), [...args, "--non-interactive"], { cwd: stack.path(".ubx"), env, extendEnv: false });
  await pulumi("stack", "init", "dev");
  await pulumi("up", "--yes", "--skip-preview");
  expect(stack.read("out/dev/welcome.txt")).toBe("Hello from ubx\n");
  expect(stack.read("out/dev/api.env")).toMatch(/^PORT=8080\nDATABASE_PASSWORD=\w{24}\n$/);
  expect(await stack.changes(["plan"], { env })).toEqual([]);
}, 300_000);

test("a program that throws ends at once, says why, and changes nothing", async () => {
  const stack = await deployable({
    "main.iac": `
      unit "ubx_file" "first" {
        path    = "first"
        content = "not a number"
      }
      unit "ubx_password" "second" { length = tonumber(~unit.ubx_file.first.content) }`,
  });
  expect(await stack.fail(["apply", "--yes"])).toMatch(
    /^planning\.\.\.\n(note: .*\n)?error: main\.iac:6:38 unit\.ubx_password\.second: tonumber: .*\n$/,
  );
  expect(stack.exists("first")).toBe(false);
}, 60_000);

test("apply --dry-run writes the project without npm, Pulumi, state or a key", async () => {
  const stack = project(quickstart);
  expect(await stack.run(["apply", "--dry-run"], { env: { PATH: "", UBX_PULUMI: undefined } })).toMatchObject({
    code: 0,
    stderr: "",
  });
  const written = [
    "index.ts",
    "Pulumi.yaml",
    "Pulumi.dev.yaml",
    "package.json",
    "tsconfig.json",
    "provider/pulumi-resource-ubx",
  ];
  expect([...written, "state", "node_modules"].filter((name) => stack.exists(`.ubx/${name}`))).toEqual(written);
  expect(existsSync(stack.env.UBX_HOME)).toBe(false);
});

test("a failed install is explained, and tried again by the next run", async () => {
  const stack = project(quickstart);
  const PATH = withTool(stack, "npm", 'echo run >> ../../installs; echo "npm error network is down" >&2; exit 1');
  for (let attempt = 0; attempt < 2; attempt++) {
    const result = await stack.run(["plan"], { env: { PATH } });
    expect(result).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/could not install.*\nnpm error network is down\n.*state is untouched/),
    });
  }
  expect(stack.read("../installs")).toBe("run\nrun\n");
});

test("when Pulumi's CLI is missing and the SDK cannot fetch it, the message says how to install it", async () => {
  const sdk = 'exports.PulumiCommand = { install: () => Promise.reject(new Error("no network")) };';
  const stack = project({ ...quickstart, ".ubx/node_modules/@pulumi/pulumi/automation.js": sdk });
  const env = { PATH: withTool(stack, "npm", "echo 10.0.0"), UBX_PULUMI: undefined };
  // The bundle is run directly, because the executable of a checkout adds the checkout's own Pulumi to PATH.
  const options = { cwd: stack.directory, env: { ...stack.env, ...env }, extendEnv: false, reject: false };
  const { exitCode, stderr } = await execa(
    process.execPath,
    [path.join(repository, "dist/cli/main.js"), "plan"],
    options,
  );
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/downloading it failed: no network\n.*micromamba create -p DIR -c conda-forge pulumi-core/);

  const doctor = await stack.run(["doctor", "--format", "json"], { env: { ...env, UBX_PULUMI: "nowhere" } });
  expect(doctor.code).toBe(1);
  expect(JSON.parse(doctor.stdout).checks).toContainEqual(
    expect.objectContaining({ name: "pulumi", status: "problem" }),
  );
});

test("without a terminal, apply and destroy want --yes", async () => {
  const stack = project(quickstart);
  for (const command of ["apply", "destroy"])
    expect(await stack.run([command])).toMatchObject({ code: 1, stderr: expect.stringContaining("add --yes") });
  expect(stack.exists(".ubx")).toBe(false);
});
