import path from "node:path";
import { EngineError, type CompileRequest } from "@ubx/plugin-sdk/engine";
import { writeWhole } from "@ubx/plugin-sdk/storage";
import { execa } from "execa";
import type { Surroundings } from "../run/surroundings.ts";
import { generate, store } from "./artifact.ts";
import { inRunFolder } from "./layout.ts";
import { installFor, linkPackages } from "./packages.ts";

/** Pulumi's SDK accepts no TypeScript 7 beside it, so this one is a set of its own. */
const TYPESCRIPT = { typescript: "7.1.2" };

export interface TypeProblem {
  /** Under `.ubx/`. Absent when TypeScript names none. */
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  /** TypeScript's: `TS2322`. */
  readonly code: string;
  readonly message: string;
}

const PROBLEM = /^(?:(.+)\((\d+),(\d+)\): )?error (TS\d+): (.*(?:\n +.*)*)/gm;

export async function typeCheck(request: CompileRequest, surroundings: Surroundings): Promise<TypeProblem[]> {
  const { stackDir } = request.meta;
  const compiled = generate(request);
  await store(request, compiled);

  return inRunFolder(stackDir, async (folder) => {
    const tools = await installFor(stackDir, TYPESCRIPT, surroundings);
    await linkPackages(stackDir, folder, compiled.files["package.json"], surroundings);
    for (const [name, text] of Object.entries(compiled.files))
      writeWhole(path.join(folder, name), text, { mode: 0o600, overwrite: true });

    surroundings.call.report({ kind: "phase", name: "checking types" });
    const compiler = path.join(tools, "node_modules", "typescript", "bin", "tsc");
    const tsc = await execa(process.execPath, [compiler, "-p", ".", "--noEmit", "--strict", "--pretty", "false"], {
      cwd: folder,
      cancelSignal: surroundings.call.interrupt,
      reject: false,
    });
    const problems = [...tsc.stdout.replaceAll("\r\n", "\n").matchAll(PROBLEM)].map(
      ([, file, line, column, code = "", message = ""]) => ({
        ...(file === undefined
          ? {}
          : { file: file.replace(/^\.\.\/\.\.\//, ""), line: Number(line), column: Number(column) }),
        code,
        message,
      }),
    );
    if (tsc.failed && problems.length === 0)
      throw new EngineError(
        `the TypeScript compiler failed: ${tsc.stderr || tsc.shortMessage}`,
        `delete ${tools} to install it again`,
      );
    return problems;
  });
}
