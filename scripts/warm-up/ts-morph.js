// Stores the bytecode of the parts of ts-morph that write a program, and that turn it into JavaScript for a deployment.
import { readdirSync, readFileSync } from "node:fs";
import { runPrecompiled } from "../../bin/precompiled.cjs";

const { exports, storeBytecode } = runPrecompiled("ts-morph");
const { Project, StructureKind, ts } = exports;

const runtime = new URL("../../packages/codegen-pulumi/runtime/", import.meta.url);
const compilerOptions = { module: "commonjs", target: "es2022", inlineSourceMap: true, useDefineForClassFields: false };
for (const fileName of readdirSync(runtime).filter((name) => name.endsWith(".ts"))) {
  const text = readFileSync(new URL(fileName, runtime), "utf8");
  const declaration = { kind: StructureKind.ImportDeclaration, moduleSpecifier: "a", namedImports: ["b"] };
  const file = new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true }).createSourceFile(fileName, {
    statements: [declaration, (writer) => writer.blankLine().write(text)],
  });
  ts.transpileModule(file.getFullText(), { fileName, compilerOptions });
}
storeBytecode();
