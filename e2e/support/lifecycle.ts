import { statSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { brief, deployable, filesHolding, type Deployable } from "./deploy.ts";

const source = `
input "greeting" { default = "hello" }
input "name" { default = "motd" }

unit "ubx_password" "key" {
  length  = 20
  special = false
}
unit "ubx_file" "motd" {
  path    = "out/\${input.env}/\${input.name}.txt"
  content = input.greeting
}
unit "ubx_file" "credentials" {
  path    = "out/\${input.env}/credentials"
  content = "key=\${~unit.ubx_password.key.result}"
  mode    = "0600"
}

output "size" { value = ~unit.ubx_file.motd.size }
output "key" { value = ~unit.ubx_password.key.result }
`;

const known = (value: unknown): unknown => ({ kind: "known", value });
const all = ["unit.ubx_file.credentials", "unit.ubx_file.motd", "unit.ubx_password.key"];

/** A stack's whole life on the engine of this name. `prepare` makes that engine available to the project. */
export function testLifecycle(engine: string, prepare?: (stack: Deployable) => Promise<unknown>): void {
  test(`${engine}: a stack is planned, applied, updated, replaced and destroyed, beside a second environment`, async () => {
    const stack = await deployable({ "main.iac": source, "ubx.yaml": `engine: ${engine}\n` });
    await prepare?.(stack);

    const planned = await stack.changes(["plan"]);
    expect(brief(planned)).toEqual(all.map((address) => `create ${address}`));
    expect(planned[0]?.attributes).toContainEqual({
      path: "content",
      new: { kind: "unknown" },
      forces_replacement: false,
    });
    expect(stack.exists("out")).toBe(false);

    // Two environments at once, each with inputs of its own.
    const [dev] = await Promise.all([
      stack.succeed(["apply", "--yes"]),
      stack.succeed(["apply", "--yes", "--env", "prod", "--input", "greeting=welcome"]),
    ]);
    expect(dev.stdout).toMatch(/Apply complete in \w+: 3 created\./);
    expect(dev.stdout).toMatch(/key +=.\[sensitive\]\n +size = 5\n/);
    expect([stack.read("out/dev/motd.txt"), stack.read("out/prod/motd.txt")]).toEqual(["hello", "welcome"]);
    expect(statSync(stack.path("out/dev/credentials")).mode & 0o777).toBe(0o600);
    const password = stack.read("out/dev/credentials").slice("key=".length);
    expect(password).toMatch(/^[A-Za-z\d]{20}$/);
    expect(stack.read("out/prod/credentials")).not.toContain(password);

    expect((await stack.succeed(["plan", "--detailed-exitcode"])).stdout).toBe("No changes.\n");

    expect(await stack.changes(["apply", "--yes", "--input", "greeting=goodbye"])).toEqual([
      {
        address: "unit.ubx_file.motd",
        action: "update",
        attributes: [{ path: "content", old: known("hello"), new: known("goodbye"), forces_replacement: false }],
      },
    ]);
    expect(stack.read("out/dev/motd.txt")).toBe("goodbye");

    const replaced = await stack.succeed(["apply", "--yes", "--input", "greeting=goodbye", "--input", "name=news"]);
    expect(replaced.stdout).toContain(
      [
        "± replace unit.ubx_file.motd",
        "    # because path cannot change in place",
        "    # the new object is created first, and then the old one is deleted",
        '    path = "out/dev/motd.txt" -> "out/dev/news.txt"  # forces replacement\n',
      ].join("\n"),
    );
    expect([stack.exists("out/dev/motd.txt"), stack.read("out/dev/news.txt")]).toEqual([false, "goodbye"]);
    expect(stack.read("out/dev/credentials")).toBe(`key=${password}`);

    expect(JSON.parse((await stack.succeed(["output", "--format", "json"])).stdout)).toEqual({
      key: "[sensitive]",
      size: 7,
    });
    expect(filesHolding(stack.path(".ubx"), password)).toEqual([]);
    expect(stack.printed.join("")).not.toContain(password);
    expect((await stack.succeed(["output", "key", "--raw", "--show-secrets"])).stdout).toBe(password);

    stack.write({ "main.iac": "unit {{ broken" });
    expect(brief(await stack.changes(["destroy", "--yes"]))).toEqual(all.map((address) => `delete ${address}`));
    expect([stack.exists("out/dev/news.txt"), stack.exists("out/dev/credentials")]).toEqual([false, false]);
    expect(stack.read("out/prod/motd.txt")).toBe("welcome");
  }, 300_000);
}
