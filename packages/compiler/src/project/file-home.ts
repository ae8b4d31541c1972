import path from "node:path";
import { disk, type FileSystem } from "../reading/file-system.ts";
import { isTestFile } from "./source-files.ts";

/** The stack or component that a file is part of. */
export interface FileHome {
  /** Absolute. */
  readonly directory: string;
  /** For a file under `envs/NAME/`. */
  readonly environment?: string;
}

/** The stack above a `tests/` folder that this directory is, or lies in. */
function stackAboveTests(directory: string, fileSystem: FileSystem): string | undefined {
  for (let folder = directory; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (fileSystem.list(folder).some((name) => name.endsWith(".iac") && !isTestFile(name))) return undefined;
    if (path.basename(folder) === "tests") return path.dirname(folder);
  }
  return undefined;
}

/** `file` is absolute, and its directory exists. */
export function homeOfFile(file: string, fileSystem: FileSystem = disk): FileHome {
  const folder = path.dirname(file);
  if (isTestFile(file)) return { directory: stackAboveTests(folder, fileSystem) ?? folder };
  if (path.basename(path.dirname(folder)) !== "envs") return { directory: folder };
  return { directory: path.resolve(folder, "../.."), environment: path.basename(folder) };
}
