// The artifact of the last apply, which a later destroy hands to the engine.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { StackSettings } from "@ubx/compiler";
import * as z from "zod";

const applied = z.object({ version: z.literal(1), engine: z.string(), artifact_uri: z.string() });

/** In a workspace, one directory may be the source of several stacks. */
function fileOf({ directory, root, project, environment }: StackSettings): string {
  const file = `${encodeURIComponent(environment)}.json`;
  return path.join(directory, ".ubx", "applied", directory === root ? "" : project, file);
}

export function lastApplied(settings: StackSettings): string | undefined {
  try {
    const record = applied.parse(JSON.parse(readFileSync(fileOf(settings), "utf8")));
    return record.engine === settings.engine ? record.artifact_uri : undefined;
  } catch {
    // A destroy does without it, as it must on a second machine.
    return undefined;
  }
}

export function recordApplied(settings: StackSettings, artifactUri: string): void {
  const record: z.infer<typeof applied> = { version: 1, engine: settings.engine, artifact_uri: artifactUri };
  mkdirSync(path.dirname(fileOf(settings)), { recursive: true });
  writeFileSync(fileOf(settings), `${JSON.stringify(record)}\n`);
}
