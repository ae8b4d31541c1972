import type { FileSystem } from "@ubx/compiler";
import { onePassTuner } from "../tuning.ts";

/** The same file system, for a command that reads its sources once and ends. It tunes V8 once they are large. */
export function tuning(base: FileSystem): FileSystem {
  const tune = onePassTuner();
  return {
    ...base,
    read(file) {
      const bytes = base.read(file);
      tune(bytes.length);
      return bytes;
    },
  };
}
