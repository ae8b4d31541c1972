import { diagnostic } from "@ubx/diagnostics";
import type { Reader } from "../reading/reader.ts";
import { DataError, DataLimitError, type Entry } from "./datum.ts";
import { fromYaml } from "./from-yaml.ts";
import { reportDeadLink, reportLookalikes } from "./skipped-files.ts";

/** The top-level entries of a YAML or JSON file. If it has none to give, that is reported. */
export function readEntries(reader: Reader, file: string): readonly Entry[] {
  const source = reader.text(file, { pipe: true });
  if (!source) return [];
  try {
    const datum = fromYaml(source);
    if (datum.kind === "map") return datum.entries;
    if (datum.kind === "null") return [];
    throw new DataError(datum.span, "the file must map names to values", "write one `name: value` on each line");
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    const code = error instanceof DataLimitError ? "limit-exceeded" : "invalid-config";
    reader.report(diagnostic(code, error.span, error.message, { help: error.help }));
    return [];
  }
}

/** The same for a `.yaml` file that need not exist. What was probably meant in its place is reported, unless it is `given`. */
export function readOptionalEntries(reader: Reader, file: string, given: readonly string[] = []): readonly Entry[] {
  if (reader.kind(file)) return readEntries(reader, file);
  const twin = file.replace(/\.yaml$/, ".yml");
  if (reader.kind(twin) && !given.includes(twin))
    reader.report(
      diagnostic("invalid-config", undefined, `ubx does not read ${twin}`, { help: `rename it to ${file}` }),
    );
  else if (!reportDeadLink(reader, file)) reportLookalikes(reader, file, given);
  return [];
}
