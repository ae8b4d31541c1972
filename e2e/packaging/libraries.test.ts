import { chmodSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { repository } from "../support/cli.ts";
import { lendPackages, pulumiExecutable } from "../support/deploy.ts";
import { consumer, type Consumer } from "./consumer.ts";

const TYPESCRIPT = path.join(repository, "node_modules", "typescript-7", "bin", "tsc");

/** A project that has the library, packed as its README says, and that README's first example. */
async function installed(
  [name, ...more]: readonly [string, ...string[]],
  ...others: string[]
): Promise<{ user: Consumer; example: string }> {
  const user = consumer();
  const pack = (library: string) =>
    user.shell(["npm", "run", "--silent", "tarballs", "--", library, user.path("vendor")], { cwd: repository });
  const files = new Set<string>();
  for (const library of [name, ...more]) for (const file of (await pack(library)).split("\n")) files.add(file);
  await user.install(...files, ...others);
  const readme = readFileSync(user.path(`node_modules/@ubx/${name}/README.md`), "utf8");
  return { user, example: /^```[jt]s\n(.*?)^```/ms.exec(readme)?.[1] ?? "" };
}

/** It checks the libraries' own declarations too, and writes the `.js` beside each file. */
function compile(user: Consumer, ...args: string[]): Promise<string> {
  return user.shell(["node", TYPESCRIPT, "--strict", "--module", "nodenext", "--target", "es2023", ...args]);
}

test("@ubx/parser does what its README shows, and has types that need nothing of Node's", async () => {
  const { user, example } = await installed(["parser"]);
  user.write({
    "example.js": example,
    "typed.ts": `import { parse, type UnitBlock } from "@ubx/parser";
      export const units: UnitBlock[] = parse("").file.blocks.filter((block) => block.kind === "UnitBlock");
      // @ts-expect-error
      export const wrong: number = parse("").file.kind;`,
  });
  expect(await user.shell(["node", "example.js"], { env: { NO_COLOR: "1" } })).toBe(/\/\/ (.*)\n$/.exec(example)?.[1]);
  expect(await compile(user, "typed.ts")).toBe("");
});

test("the engine in the README of @ubx/plugin-sdk compiles, and ubx plans with it", async () => {
  const { user, example } = await installed(["plugin-sdk"], "@types/node@20");
  user.write({
    "engine.ts": example,
    "typed.ts": `import type { Program } from "@ubx/plugin-sdk";
      import schema from "@ubx/plugin-sdk/ir.schema.json" with { type: "json" };
      import { testStack } from "@ubx/plugin-sdk/testing";
      console.log(typeof testStack, schema.title);
      // @ts-expect-error
      export const wrong = (program: Program): number => program.stack_name;`,
    "ubx-plugin-readme": '#!/bin/sh\nexec node "$ENGINE"\n',
    "main.iac": 'unit "ubx_password" "a" { count = 2; length = 8 }\n',
  });
  expect(await compile(user, "--types", "node", "engine.ts", "typed.ts")).toBe("");
  expect(await user.shell(["node", "typed.js"])).toBe("function ubx IR, version 1");

  chmodSync(user.path("ubx-plugin-readme"), 0o755);
  expect(await user.run(["plugin", "install", "ubx-plugin-readme"])).toMatchObject({ code: 0 });
  const run = (...args: string[]) =>
    user.run([...args, "--engine", "readme"], { env: { ENGINE: user.path("engine.js") } });
  expect(JSON.parse((await run("plan", "--format", "json")).stdout).changes).toMatchObject([
    { address: "unit.ubx_password.a[0]", action: "create" },
    { address: "unit.ubx_password.a[1]", action: "create" },
  ]);
  expect(await run("apply", "--yes")).toMatchObject({ code: 1, stderr: expect.stringContaining("only plans") });
});

test("the program in the README of @ubx/deploy compiles, deploys on Pulumi, and refuses a replacement", async () => {
  const { user, example } = await installed(["deploy", "engine-pulumi"], "@types/node@20");
  const stack = (file: string) => ({
    "main.iac": `unit "ubx_file" "a" { path = "${file}"; content = "hello" }
      output "size" { value = ~unit.ubx_file.a.size }`,
  });
  user.write({ "deploy.ts": example, ...stack("a.txt") });
  expect(await compile(user, "--types", "node", "deploy.ts")).toBe("");
  await lendPackages(user.directory);
  const deploy = () => user.shell(["node", "deploy.js"], { env: { UBX_PULUMI: pulumiExecutable(), NO_COLOR: "1" } });
  expect(await deploy()).toBe("create unit.ubx_file.a\nsize = 5");
  user.write(stack("b.txt"));
  await expect(deploy()).rejects.toThrow("refusing to replace unit.ubx_file.a");
  expect([user.read("a.txt"), user.exists("b.txt")]).toEqual(["hello", false]);
});
