// A plugin that sets no optional field, and serves no optional service.
import { expect, test } from "@jest/globals";
import { expectGone, ONE_FILE, projectWith, running } from "./support.ts";

const plain = running("plain-plugin.js");
const quirk = (QUIRK: string) => ({ env: { QUIRK } });

test.concurrent("a plan that is only a summary is never taken for no changes", async () => {
  const stack = await projectWith(plain);
  expect(await stack.run(["plan", "--detailed-exitcode"])).toEqual({
    code: 2,
    stdout: "1 thing to make\n",
    stderr: "",
  });
  expect(JSON.parse((await stack.run(["plan", "--format", "json"])).stdout).summary).toBe("1 thing to make");
  expect((await stack.run(["apply", "--yes"])).stdout).toMatch(/^1 thing to make\n\nApply complete in \ds\.\n$/);
  await expectGone(stack);
});

test.concurrent("each call carries the token, and Destroy gets the artifact that was last applied", async () => {
  const stack = await projectWith(plain);
  const applied = await stack.run(["apply", "--yes", "--env", "prod", "--target", "ubx_file.a"], quirk("addresses"));
  expect(applied.stdout).toMatch(/^\+ create unit\.ubx_file\.a\n[^]*: 1 created\.\n$/);
  stack.write({ "main.iac": "unit {{" });
  const destroyed = await stack.run(["destroy", "--yes", "--env", "prod"], quirk("addresses"));
  expect(destroyed.stdout).toMatch(/^Destroy complete in \ds: 1 deleted\.\n$/);
  await stack.run(["destroy", "--yes", "--env", "other"]);

  const [compile, plan, apply, destroy, other] = stack.log().filter(({ method }) => method !== "launch");
  const meta = { stack_name: "demo", backend_uri: "file://.ubx/state", env: "prod", stack_dir: stack.directory };
  const [common, targets] = [{ meta, hasToken: true }, ["unit.ubx_file.a"]];
  expect(compile).toMatchObject({ ...common, method: "Compile", stack_dir: stack.directory, ir_schema_version: "1" });
  expect(JSON.parse(String(compile?.ir_json)).resources[0].type_path).toEqual(["ubx", "file"]);
  expect(plan).toMatchObject({ ...compile, method: "Plan", targets });
  expect(apply).toMatchObject({ ...common, method: "Apply", targets, artifact_uri: expect.stringMatching(/^memo:/) });
  expect(destroy).toEqual({ ...common, method: "Destroy", artifact_uri: apply?.artifact_uri });
  expect(other).toEqual({ ...common, method: "Destroy", meta: { ...meta, env: "other" } });
});

test.concurrent("what it cannot know of is refused, with the engine and the command named", async () => {
  const stack = await projectWith(plain);
  expect((await stack.run(["output"])).stderr).toBe('error: the engine "trial" does not support `ubx output`\n');
  const replacing = await stack.run(["apply", "--yes", "--replace", "ubx_file.a"]);
  expect(replacing).toMatchObject({ code: 1, stderr: 'error: the engine "trial" does not support --replace\n' });
});

test.concurrent("secret inputs are in its variables, and in no request and no message", async () => {
  const inputs = 'input "password" { sensitive = true }\ninput "pins" {\n type = list(number)\n sensitive = true\n}\n';
  const stack = await projectWith(plain, { "main.iac": inputs + ONE_FILE });
  const args = ["apply", "--yes", "--input", "password=hunter22", "--input", "pins=[4711]"];
  const stale = { UBX_INPUT_password: "stale", UBX_INPUT_other: "stray" };

  const failed = await stack.run(args, { env: { ...stale, QUIRK: "failure" } });
  expect(failed.code).toBe(1);
  expect(failed.stderr).toBe(
    'error: unit.ubx_file.a: [secret] was refused\nerror: the engine "trial" reports that Apply failed\n',
  );
  const [launch, ...calls] = stack.log();
  expect(Object.fromEntries(launch?.inputs as string[][])).toEqual({
    UBX_INPUT_password: "hunter22",
    UBX_INPUT_pins: "[4711]",
  });
  expect(JSON.stringify(calls)).not.toMatch(/hunter22|\[4711\]/);

  const crashed = await stack.run(args, quirk("crash"));
  expect(crashed.code).toBe(1);
  expect(crashed.stderr).toContain(
    'error: the engine "trial" crashed in the middle of a call: it exited with code 3\n' +
      "  its standard error ends with:\n    panic: cannot log in with [secret]\n",
  );
  await expectGone(stack);
});

test.concurrent("its port may come in pieces, with CRLF, amid floods of logs, and no proxy is asked", async () => {
  const stack = await projectWith(plain);
  const env = { QUIRK: "noisy", grpc_proxy: "not a proxy" };
  expect(await stack.run(["plan"], { env })).toEqual({ code: 0, stdout: "1 thing to make\n", stderr: "" });
});

test.concurrent.each([
  ["no-summary", 'the engine "trial" ended Apply without a summary'],
  ["status", 'the engine "trial" failed in Apply: the quota is used up'],
  ["old", 'the engine "trial" cannot compile: unsupported ir_schema_version 1\n  help: this ubx sends IR version "1"'],
])("a run fails with its own message: %s", async (name, message) => {
  const stack = await projectWith(plain);
  const { code, stdout, stderr } = await stack.run(["apply", "--yes"], quirk(name));
  expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stdout).not.toMatch(/complete|no changes/);
  await expectGone(stack);
});

test.concurrent("plugin check names each rule that it breaks", async () => {
  const stack = await projectWith(plain);
  const installed = `${stack.env.UBX_HOME}/plugins/trial/ubx-plugin-trial`;
  const { code, stdout } = await stack.run(["plugin", "check", installed], quirk("addresses"));
  expect(code).toBe(1);
  expect(stdout).toMatch(/failed +says how to start it.*\n +it kept running\nok +prints its port/);
  expect(stdout).toMatch(/failed +answers an unknown IR version[^]*warning +refuses a call without the token/);
  expect(stdout).toMatch(/failed +plans no changes for it\n +it would create unit\.ubx_file\.a/);
  expect(stack.log().map(({ method }) => method)).not.toContain("Apply");
});

test.concurrent(
  "a program that needs a lookup, or a later feature of the IR, is refused before it gets there",
  async () => {
    const zones = 'data "aws_availability_zones" "z" {}\n';
    const stack = await projectWith(plain, { "more.iac": zones });
    expect(await stack.run(["plan"])).toMatchObject({ code: 0 });
    const refusal = async (source: string) => (stack.write({ "more.iac": source }), await stack.run(["plan"])).stderr;
    expect(
      await refusal(`${zones}unit "aws_sns_topic" "t" { for_each = ~data.aws_availability_zones.z.names }`),
    ).toMatch(/data.aws_availability_zones.z decides what exists, and the engine "trial" cannot look it up/);
    const condition = 'lifecycle { postcondition { condition = self.arn != ""; error_message = "no" } }';
    expect(await refusal(`unit "aws_sns_topic" "t" { ${condition} }`)).toContain(
      "cannot deploy a program that has a precondition",
    );
  },
);
