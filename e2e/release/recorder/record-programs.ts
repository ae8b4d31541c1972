// Stores programs that a release compiles: those of its examples and its docs, and random ones.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { randomPrograms } from "../../support/random-program.ts";
import { entryPoints } from "../exports.ts";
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
      const passes = (strict: boolean): boolean => {
        const { checked, diagnostics } = compile({ ...options, environment, strict });
        return checked !== undefined && diagnostics.every(({ severity }: { severity: string }) => severity !== "error");
      };
      return passes(false) ? [{ name, environment, strict: passes(true), files }] : [];
    });
  });
  rmSync(scratch, { recursive: true });
  writeFileSync(path.join(folder, "programs.json"), `${JSON.stringify(programs, null, 1)}\n`);
}
