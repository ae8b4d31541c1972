// Stores programs that a release compiles: those of its examples and its docs, and random ones.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Program } from "@ubx/ir";
import { randomPrograms } from "../../support/random-program.ts";
import { entryPoints } from "../exports.ts";
import { meaningOf } from "../meaning.ts";
import type { RecordedProgram } from "../recording.ts";
import { everyFunction } from "./every-function.ts";
import { write } from "./record-scenario.ts";

type Source = readonly [name: string, files: RecordedProgram["files"]];

function examples(checkout: string): Source[] {
  return ["aws-network", "aws-shop", "kubernetes-platform", "quickstart"].map((name) => {
    const root = path.join(checkout, "examples", name);
    const files = readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => path.relative(root, path.join(entry.parentPath, entry.name)))
      .filter((file) => !file.startsWith(".ubx"))
      .map((file) => [file, readFileSync(path.join(root, file), "utf8")]);
    return [`examples/${name}`, Object.fromEntries(files)];
  });
}

function documented(checkout: string): Source[] {
  return readdirSync(path.join(checkout, "docs")).flatMap((page) =>
    [...readFileSync(path.join(checkout, "docs", page), "utf8").matchAll(/^```hcl\n([^]*?)^```$/gm)].map(
      ([, text = ""], at): Source => {
        const [first = "", ...rest] = text.split(/^-- (\S+) --\n/m);
        const named = rest.flatMap((file, index) => (index % 2 === 0 ? [[file, rest[index + 1]]] : []));
        return [`docs/${page} ${at + 1}`, { "main.iac": first, ...Object.fromEntries(named) }];
      },
    ),
  );
}

const random = (): Source[] => randomPrograms(1, 25).map((files, at) => [`random ${at + 1}`, files]);

export async function recordPrograms(checkout: string, folder: string): Promise<void> {
  const { compile, listEnvironments } = await import(entryPoints(checkout).get("@ubx/compiler") ?? "");
  const evaluator = await import(entryPoints(checkout).get("@ubx/ir") ?? "");
  const scratch = mkdtempSync(path.join(tmpdir(), "ubx-"));
  const sources: Source[] = [
    ...examples(checkout),
    ...documented(checkout),
    ["every function", everyFunction],
    ...random(),
  ];
  const programs = sources.flatMap(([name, files], at) => {
    const directory = path.join(scratch, String(at), "demo");
    write(directory, files);
    const options = { directory, offline: true, variables: { UBX_HOME: path.join(scratch, "home") } };
    return listEnvironments(options).flatMap((environment: string): RecordedProgram[] => {
      const compiled = (strict: boolean): Program | undefined => {
        const { checked, diagnostics } = compile({ ...options, environment, strict });
        const fails = diagnostics.some(({ severity }: { severity: string }) => severity === "error");
        return fails ? undefined : checked?.program;
      };
      const program = compiled(false);
      if (!program) return [];
      return [
        { name, environment, strict: compiled(true) !== undefined, files, meaning: meaningOf(program, evaluator) },
      ];
    });
  });
  rmSync(scratch, { recursive: true });
  writeFileSync(
    path.join(folder, "programs.json"),
    `[\n${programs.map((one) => JSON.stringify(one)).join(",\n")}\n]\n`,
  );
}
