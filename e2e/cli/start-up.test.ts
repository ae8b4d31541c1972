import { cpSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import { project, repository } from "../support/cli.ts";

const built = path.join(repository, "dist/cli");
const script = (name: string) => readFileSync(path.join(built, `${name}.cjs`), "utf8");

test("validate's script holds none of the large libraries", () => {
  const files = script("validate").match(/(?<=^\/\/ node_modules\/\S*node_modules\/)\S+/gm) ?? [];
  expect(files.join()).toContain("ohm-js/");
  // Of zod, it holds only the small `zod/mini`, which checks ubx.yaml and ubx.lock.
  const large = /^(ts-morph|typescript|prettier|execa|zod\/v4\/classic|@grpc|@pulumi|@dagrejs|dagre|re2js|tar)\//;
  expect(files.filter((file) => large.test(file))).toEqual([]);
});

test("validate runs its own script, and loads none of the libraries that are loaded on demand", async () => {
  const stack = project({
    "main.iac": 'unit "aws_s3_bucket" "logs" { bucket = lower("Logs") }\n',
    "spy.cjs": `const vm = require("node:vm");
      vm.Script = class extends vm.Script {
        constructor(text, options) {
          super(text, options);
          console.error(require("node:path").basename(options.filename), "refused bytecode:", this.cachedDataRejected);
        }
      };`,
  });
  const args = ["--require", "./spy.cjs", path.join(repository, "bin/ubx.cjs"), "validate"];
  const { stderr } = await execa(process.execPath, args, { cwd: stack.directory, env: stack.env });
  expect(stderr).toBe("validate.cjs refused bytecode: false");
});

test("validate loads a library when a stack needs it", async () => {
  const stack = project({ "main.iac": `output "o" { value = csvdecode("a\\n1")[0].b }\n` });
  expect((await stack.run(["validate"])).stdout).toMatch(/^main\.iac:1:\d+ error .*"b"/);
});

test.each(["validate", "apply"])("the script of %s imports only what it is never asked to run", (name) => {
  // A script cannot load a module, so any other import would fail in the middle of the command.
  const imports = script(name).match(/(?<=\bimport\(")[^"]+/g) ?? [];
  const neverRun = /^\.\/(commands|command-line)\/|^\.\.\/validate\/(type-check|watch)\.ts$/;
  expect(imports.filter((file) => !neverRun.test(file))).toEqual([]);
  expect(imports).not.toContain(`./commands/${name}.ts`);
});

test("a script that is edited to the same length does not run its old bytecode", async () => {
  const copy = project();
  cpSync(path.join(repository, "bin/precompiled.cjs"), copy.path("bin/precompiled.cjs"));
  async function runPrinting(word: string) {
    copy.write({ "dist/cli/say.cjs": `(function () { console.log("${word}"); })` });
    const code = 'require("./bin/precompiled.cjs").runPrecompiled("say").storeBytecode()';
    return (await execa(process.execPath, ["-e", code], { cwd: copy.directory })).stdout;
  }
  expect([await runPrinting("old"), await runPrinting("new")]).toEqual(["old", "new"]);
  expect(readdirSync(copy.path("dist/cli")).filter((file) => file.endsWith(".bin"))).toHaveLength(2);
});
