// Gets the files of a package, from a repository or an archive.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { extract } from "tar";
import { checkOut } from "../host/git-checkout.ts";
import { parseGitSource, SourceError } from "../host/git-source.ts";
import { isInside } from "../reading/file-system.ts";
import { parsePackageAddress, type PackageAddress } from "./address.ts";
import { get, hostOf, MOST_BYTES, type Variables } from "./http.ts";

const MOST_ENTRIES = 50_000;
const MOST_HOPS = 5;

export interface Download {
  /** Absolute. */
  readonly directory: string;
  /** Where in it the module is. */
  readonly folder: string;
}

/** Gives the check for each entry of one archive. */
function entryCheck(directory: string): (name: string, size: number) => string | undefined {
  let [entries, bytes] = [0, 0];
  return (name, size) => {
    if (!isInside(directory, path.resolve(directory, name))) return `${JSON.stringify(name)} lies outside it`;
    if (++entries > MOST_ENTRIES) return `it has more than ${MOST_ENTRIES.toLocaleString("en-US")} entries`;
    return (bytes += size) > MOST_BYTES ? `it holds more than ${MOST_BYTES / 2 ** 20} MiB` : undefined;
  };
}

function unpack(archive: Buffer, directory: string): void {
  const check = entryCheck(directory);
  let problem: string | undefined;
  const accepts = (name: string, size: number): boolean => (problem ??= check(name, size)) === undefined;
  mkdirSync(directory);
  if (archive.toString("latin1", 0, 2) === "PK") {
    const files = unzipSync(archive, { filter: ({ name, originalSize }) => accepts(name, originalSize) });
    for (const [name, bytes] of Object.entries(files).filter(([one]) => !one.endsWith("/"))) {
      const file = path.join(directory, name);
      mkdirSync(path.dirname(file), { recursive: true });
      // The reader gives no modes, and a module may run its scripts.
      writeFileSync(file, bytes, { mode: String.fromCharCode(...bytes.subarray(0, 2)) === "#!" ? 0o777 : 0o666 });
    }
  } else {
    const file = `${directory}.tar`;
    writeFileSync(file, archive);
    const settings = { sync: true, strict: true, preserveOwner: false } as const;
    extract({ ...settings, file, cwd: directory, filter: (name, { size }) => accepts(name, size) });
  }
  if (problem !== undefined) throw new Error(problem);
}

/** An archive of a repository has one folder at its top, which an address names as `*`. */
function withoutStar(directory: string, folder: string): string {
  const [first, ...rest] = folder.split("/");
  if (first !== "*") return folder;
  const [only, other] = readdirSync(directory);
  if (only === undefined || other !== undefined) throw new SourceError("* must match the one folder of the archive");
  return [only, ...rest].join("/");
}

/** Takes the address that a server gave. It throws a `SourceError`. */
export function packageAt(location: string): PackageAddress {
  const address = parsePackageAddress(location);
  if (address) return address;
  throw new SourceError("the server names a package that is neither a git repository nor an archive over HTTP");
}

/** Puts a package somewhere in an empty directory. It throws a `SourceError`. */
export function download(address: PackageAddress, scratch: string, variables: Variables, hops = 0): Download {
  if (address.kind === "git") {
    const { url, isPath, folder, ref } = parseGitSource(address.source, undefined);
    if (isPath && !path.isAbsolute(url)) throw new SourceError("a server cannot name a repository by a relative path");
    return { directory: path.join(scratch, checkOut({ url, ref, commit: undefined }, scratch, variables)), folder };
  }
  const host = hostOf(address.url);
  const { status, location, url, body } = get(address.url, variables);
  if (status >= 300) throw new SourceError(`the download from ${host} failed with the status ${status}`);
  if (location !== null && hops < MOST_HOPS) {
    const next = packageAt(/^\.{0,2}\//.test(location) ? new URL(location, url).href : location);
    const { directory, folder } = download(next, scratch, variables, hops + 1);
    return { directory, folder: path.posix.join(folder, address.folder) };
  }
  const directory = path.join(scratch, "package");
  try {
    unpack(body, directory);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new SourceError(
      `the archive from ${host} cannot be unpacked: ${cause}`,
      "an archive is a zip, tar or tar.gz file",
    );
  }
  return { directory, folder: withoutStar(directory, address.folder) };
}
