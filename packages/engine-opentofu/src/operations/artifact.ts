import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { EngineError, type Artifact, type CompileRequest, type Program, type StackMeta } from "@ubx/plugin-sdk";
import { filesIn, requireWritable, writeWhole } from "@ubx/plugin-sdk/storage";
import { fresh, hasUnsetInputs, translateProgram } from "../configuration/from-program.ts";
import { configurationText, engineDirectory } from "../run/workdir.ts";
import { placeOf } from "../state/backend.ts";

const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

const artifactText = (program: Program): string => JSON.stringify({ version: 1, program });

const artifactsOf = (meta: StackMeta): string => path.join(engineDirectory(meta), ".artifacts");

export function artifactUriOf({ meta, program }: CompileRequest): string {
  const digest = createHash("sha256").update(artifactText(program)).digest("hex");
  return pathToFileURL(path.join(artifactsOf(meta), `${digest.slice(0, 32)}.json`)).href;
}

/** What is deployed depends on state too, so the artifact is the program. The configuration beside it is for people. */
export function compile({ meta, program }: CompileRequest): Artifact {
  placeOf(meta);
  requireWritable(engineDirectory(meta), "OpenTofu's configuration");
  const options = { mode: 0o600, overwrite: true };
  const preview = path.join(engineDirectory(meta), "main.tf.json");
  if (hasUnsetInputs(program)) rmSync(preview, { force: true });
  else writeWhole(preview, configurationText(translateProgram(program, fresh(meta.stackDir)).blocks), options);

  const directory = artifactsOf(meta);
  for (const file of filesIn(directory).map((name) => path.join(directory, name)))
    if (Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > KEPT_FOR_MS)
      rmSync(file, { force: true });
  const artifactUri = artifactUriOf({ meta, program });
  writeWhole(fileURLToPath(artifactUri), artifactText(program), options);
  return { artifactUri };
}

export function load({ artifactUri }: Artifact): Program {
  const file = artifactUri.startsWith("file://") ? fileURLToPath(artifactUri) : "";
  if (!existsSync(file)) throw new EngineError("the compiled program is no longer in .ubx/", "run the command again");
  return (JSON.parse(readFileSync(file, "utf8")) as { readonly program: Program }).program;
}
