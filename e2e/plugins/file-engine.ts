// What each of the example engines must do.
import { readdirSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@jest/globals";
import { project, type Project } from "../support/cli.ts";

const file = (name: string, at: string, content: string, more = ""): string =>
  `unit "ubx_file" "${name}" {\n  path = "${at}"\n  content = "${content}"\n  ${more}\n}\n`;

export async function succeed(stack: Project, ...args: string[]): Promise<string> {
  const result = await stack.run(args);
  expect(result).toEqual({ ...result, code: 0 });
  return result.stdout;
}

/** Checks and installs a built example, and takes files through their life with it. */
export async function expectWorkingEngine(executable: string): Promise<void> {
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
