import { createHash } from "node:crypto";
import { rmSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { generateProject, tracedIndexFile } from "@ubx/codegen-pulumi";
import type { Program } from "@ubx/ir";
import { EngineError, type CompileRequest } from "@ubx/plugin-sdk/engine";
import { filesIn, writeWhole } from "@ubx/plugin-sdk/storage";
import * as z from "zod";
import type { Reading } from "../child/protocol.ts";
import { backendOf, portableUrl } from "../state/backend.ts";
import { projectNameOf } from "../state/project-name.ts";
import { projectDirectory, readRecord } from "./layout.ts";
import { editYaml, PROVIDER_FOLDER, writeProject, type ProjectFiles } from "./project-files.ts";

/** A program with its generated files. A run uses this, because the files in `.ubx/` belong to whoever compiled last. */
export interface Compiled {
  readonly program: Program;
  readonly files: ProjectFiles;
  /** What runs in the place of `index.ts`, if the program awaits anything. */
  readonly traced?: string;
  /** What `lookup` has found for this plan. It may hold secrets, so it is never stored. */
  readonly awaited?: readonly Reading[];
}

const stored = z.object({
  version: z.literal(1),
  program: z.custom<Program>(),
  files: z.record(z.string(), z.string()),
  traced: z.string().optional(),
});
const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

export function generate({ meta, program: given }: CompileRequest): Compiled {
  const backend = backendOf(meta);
  const program = { ...given, stack_name: projectNameOf(meta) };
  const files = Object.fromEntries(generateProject(program));
  const projectFile = editYaml(files["Pulumi.yaml"], {
    backend: { url: portableUrl(backend, projectDirectory(meta.stackDir)) },
    plugins: { providers: [{ name: "ubx", path: `./${PROVIDER_FOLDER}` }] },
  });
  return { program, files: { ...files, "Pulumi.yaml": projectFile }, traced: tracedIndexFile(program) };
}

/** Writes `.ubx/`, and gives the URI of a copy that no later compile changes. */
export async function store({ meta }: CompileRequest, compiled: Compiled): Promise<string> {
  await writeProject(meta.stackDir, meta.env, compiled.files);

  const directory = path.join(projectDirectory(meta.stackDir), "artifacts");
  for (const name of filesIn(directory)) {
    const written = statSync(path.join(directory, name), { throwIfNoEntry: false })?.mtimeMs;
    if (written !== undefined && Date.now() - written > KEPT_FOR_MS)
      rmSync(path.join(directory, name), { force: true });
  }
  const { program, files, traced } = compiled;
  const text = JSON.stringify({ version: 1, program, files, traced });
  const file = path.join(directory, `${createHash("sha256").update(text).digest("hex").slice(0, 32)}.json`);
  writeWhole(file, text, { mode: 0o600, overwrite: true });
  return pathToFileURL(file).href;
}

export function load(artifactUri: string): Compiled {
  const compiled = artifactUri.startsWith("file://") ? readRecord(fileURLToPath(artifactUri), stored) : undefined;
  if (!compiled) throw new EngineError("the compiled program is no longer in .ubx/", "run the command again");
  return compiled;
}
