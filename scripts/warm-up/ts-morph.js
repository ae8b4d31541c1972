// Imported before a dry run. Stores the bytecode of the parts of ts-morph that the run uses to write a program, and of
// those that turn a program into JavaScript for a deployment.
import { readdirSync, readFileSync } from "node:fs";
import { runPrecompiled } from "../../bin/precompiled.cjs";

const script = readdirSync(new URL("../../dist/cli/", import.meta.url)).find((name) =>
  name.startsWith("library-ts-morph@"),
);
const { exports, storeBytecode } = runPrecompiled(script.replace(".cjs", ""));

const runtime = new URL("../../packages/codegen-pulumi/runtime/", import.meta.url);
const compilerOptions = { module: "commonjs", target: "es2022", inlineSourceMap: true, useDefineForClassFields: false };
for (const fileName of readdirSync(runtime).filter((name) => name.endsWith(".ts"))) {
  const text = readFileSync(new URL(fileName, runtime), "utf8");
  exports.ts.transpileModule(text, { fileName, compilerOptions });
}
process.on("exit", storeBytecode);
