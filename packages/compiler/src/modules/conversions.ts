// A conversion takes many checks of the module, so it is kept for as long as all that went into it stays the same.
import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ubxHome } from "@ubx/ir/home";
import type { HostContext } from "../host/host.ts";
import { entriesOf } from "../project/source-files.ts";
import type { StoredConversion } from "../reading/cache.ts";
import { asReadFailure } from "../reading/read-failure.ts";
import { decode, Reader } from "../reading/reader.ts";
import { draftChecker } from "./check-drafts.ts";
import type { ModuleCall, ModuleConversion, ModuleRequest, ModuleSupport } from "./support.ts";

const FORMAT = 1;

const sha256 = (data: string | Uint8Array): string => createHash("sha256").update(data).digest("hex");

export const terraformFilesIn = (reader: Reader, directory: string): string[] =>
  entriesOf(reader, directory).filter(
    (file) => /\.(tf|tofu)(\.json)?$/.test(file) && reader.kind(file) !== "directory",
  );

/** Of a file, or of the Terraform files in a directory. */
function digestOf(reader: Reader, file: string): string {
  if (reader.kind(file) === "directory")
    return sha256(JSON.stringify(terraformFilesIn(reader, file).map((one) => [one, digestOf(reader, one)])));
  try {
    return sha256(reader.bytes(file));
  } catch (error) {
    return asReadFailure(error).message;
  }
}

/** The store only saves time, so whatever is wrong with it is the same as finding nothing. */
function readStored(file: string): StoredConversion | undefined {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}

function store(file: string, stored: StoredConversion): void {
  try {
    mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(`${file}.${process.pid}.tmp`, JSON.stringify(stored));
    renameSync(`${file}.${process.pid}.tmp`, file);
  } catch (error) {
    asReadFailure(error);
  }
}

function convert(
  reader: Reader,
  support: ModuleSupport,
  request: Omit<ModuleRequest, "list" | "read" | "check">,
): StoredConversion {
  const calls: [ModuleCall, string | null][] = [];
  // Each directory's digest is taken before the converter reads it, so that an edit meanwhile is not missed.
  const digests = new Map([[request.directory, digestOf(reader, request.directory)]]);
  const locate: ModuleRequest["locate"] = (call) => {
    const directory = request.locate(call);
    calls.push([call, directory ?? null]);
    if (directory !== undefined && !digests.has(directory)) digests.set(directory, digestOf(reader, directory));
    return directory;
  };
  const scratch = new Reader({ directory: reader.directory, fileSystem: reader.fileSystem });
  const list: ModuleRequest["list"] = (directory) =>
    terraformFilesIn(reader, directory).map((file) => path.basename(file));
  const read: ModuleRequest["read"] = (file) => {
    try {
      const bytes = reader.bytes(file);
      return isUtf8(bytes) ? { text: decode(bytes) } : { problem: "is not UTF-8 text" };
    } catch (error) {
      return { problem: asReadFailure(error).message };
    }
  };
  const conversion = support.convert({ ...request, list, read, locate, check: draftChecker(scratch, request) });
  for (const file of scratch.opened) digests.set(reader.relative(file), digestOf(reader, file));
  return { build: `${FORMAT} ${support.build()}`, calls, digests: [...digests], conversion };
}

export function conversionOf(
  { stack: { reader }, options, schemas, binding }: Omit<HostContext, "lock" | "graph">,
  support: ModuleSupport,
  { directory, locate }: Pick<ModuleRequest, "directory" | "locate">,
): ModuleConversion {
  const engine = binding === "pulumi" ? "pulumi" : "opentofu";
  const key = sha256(JSON.stringify([reader.directory, directory, engine, schemas.packages()]));
  const file = path.join(ubxHome(options.variables ?? process.env), "cache", "modules", `${key}.json`);
  const known = reader.cache.conversions.get(key) ?? readStored(file);
  const isFresh =
    known?.build === `${FORMAT} ${support.build()}` &&
    known.digests.every(([read, digest]) => digestOf(reader, read) === digest) &&
    known.calls.every(([call, found]) => (locate(call) ?? null) === found);
  const stored = isFresh
    ? known
    : convert(reader, support, { stack: reader.directory, directory, schemas, engine, locate });
  reader.cache.conversions.set(key, stored);
  if (!isFresh && !options.offline) store(file, stored);
  return stored.conversion;
}
