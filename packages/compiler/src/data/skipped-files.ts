// A file of settings need not exist, so one that ubx cannot find would leave every value at its default in silence.
import path from "node:path";
import { diagnostic } from "@ubx/diagnostics";
import { asReadFailure } from "../reading/read-failure.ts";
import type { Reader } from "../reading/reader.ts";

function namesIn(reader: Reader, directory: string): readonly string[] {
  try {
    return reader.kind(directory) === "directory" ? reader.list(directory) : [];
  } catch (error) {
    asReadFailure(error);
    return [];
  }
}

/** For a file that was not found. It reports the part of its path that is there and leads nowhere, and says if one does. */
export function reportDeadLink(reader: Reader, file: string): boolean {
  const directory = path.posix.dirname(file);
  if (!reader.kind(directory)) return directory !== file && reportDeadLink(reader, directory);
  if (!namesIn(reader, directory).includes(path.posix.basename(file))) return false;
  const message = `${file} is a symbolic link whose target does not exist or cannot be reached`;
  // An environment's folder is on the way to two files.
  if (reader.diagnostics.every((earlier) => earlier.message !== message))
    reader.report(diagnostic("skipped-file", undefined, message, { help: "mend the link, or remove it" }));
  return true;
}

const DATA = /(\.(ya?ml|json))+$/i;

/** `envs/prod/inputs.yaml`, `Env/prod/Input.json` and `environments/prod/inputs.yml` all give the same. */
const loosely = (name: string): string =>
  name
    .toLowerCase()
    .replace(DATA, "")
    .replace(/^env(ironment)?s?$/, "envs")
    .replace(/^input$/, "inputs");

function lookalikes(reader: Reader, directory: string, [wanted = "", ...rest]: readonly string[]): string[] {
  return namesIn(reader, directory)
    .filter((name) => loosely(name) === loosely(wanted))
    .flatMap((name) => {
      const entry = path.posix.join(directory, name);
      if (!DATA.test(name)) return rest.length > 0 ? lookalikes(reader, entry, rest) : [];
      // `envs/prod.yaml` stands where a folder should.
      return rest.length === 0 || rest.join() === "inputs.yaml" ? entry : [];
    });
}

/** For a file that was not found. `given` are the files that the command line names. */
export function reportLookalikes(reader: Reader, file: string, given: readonly string[]): void {
  for (const found of lookalikes(reader, ".", file.split("/")).filter((one) => !given.includes(one))) {
    const help = `rename it to ${file}${file.endsWith("inputs.yaml") ? ", or give it with --input-file" : ""}`;
    reader.report(
      diagnostic("skipped-file", undefined, `ubx does not read ${found}`, {
        help,
        severity: "warning",
        data: { kind: "lookalike", file: found },
      }),
    );
  }
}
