import { existsSync, mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzip, zip, type ZipEntry } from "@ubx/stdlib";
import { isRecord, type Properties } from "../../../properties.ts";
import type { Lookup, ResourceType } from "../../resource-type.ts";
import { alike, lookupOf, resourceOf } from "../definition.ts";
import { digestsOf } from "../digests.ts";
import { atLeastOne, atMostOne, matching, must, type Rule } from "../rules.ts";
import { byBytes, onFile } from "../system.ts";
import { patternOf } from "./patterns.ts";
import { tar } from "./tar.ts";
import { filesUnder } from "./walk.ts";

interface Source {
  readonly content: string;
  readonly filename: string;
}

interface Args {
  readonly type: "zip" | "tar.gz";
  readonly outputPath: string;
  readonly outputFileMode?: string;
  readonly source: readonly Source[];
  readonly sourceContent?: string;
  readonly sourceContentFilename?: string;
  readonly sourceFile?: string;
  readonly sourceDir?: string;
  readonly excludes?: readonly string[];
  readonly excludeSymlinkDirectories?: boolean;
}

const SOURCES = ["source", "sourceContentFilename", "sourceFile", "sourceDir"];
const SETTINGS = ["type", "outputPath", "outputFileMode", "sourceContent", "excludes", "excludeSymlinkDirectories"];

const itemsOf = (list: unknown): unknown[] => (Array.isArray(list) ? list : []);

/** Go takes a number with a leading zero as octal, and one without as decimal. */
const numberOf = (text: unknown): number => Number(String(text).replace(/^0(?=\d)/, "0o"));

/** An empty list of blocks is not set. */
const withoutEmptySource =
  (rule: Rule): Rule =>
  ({ source, ...others }) =>
    rule(Array.isArray(source) && source.length === 0 ? others : { source, ...others });

const rules = [
  matching("type", 'be "zip" or "tar.gz"', /^(zip|tar\.gz)$/),
  atLeastOne(...SOURCES),
  atMostOne(...SOURCES),
  atMostOne("source", "sourceContent", "sourceFile", "sourceDir"),
  atMostOne("excludes", "sourceFile", "sourceContentFilename"),
  atMostOne("excludes", "sourceContent"),
  must("excludes", "hold only well-formed patterns", (list) => itemsOf(list).every((item) => patternOf(String(item)))),
  must("outputFileMode", 'be a mode, such as "0644"', (mode) => /^\w*$/.test(String(mode)) && numberOf(mode) < 2 ** 21),
].map(withoutEmptySource);

/** Both lists are sets. */
function canonical({ source, excludes }: Properties): Properties {
  const sorted = <Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] =>
    [...new Map(items.map((item) => [keyOf(item), item]))].sort(([a], [b]) => byBytes(a, b)).map(([, item]) => item);
  return {
    source: sorted(itemsOf(source).filter(isRecord), ({ content, filename }) => JSON.stringify([content, filename])),
    excludes:
      excludes &&
      sorted(
        itemsOf(excludes).filter((item) => item !== null),
        String,
      ),
  };
}

/** By their names in the archive. The archive itself is never among them. */
function filesOf(root: string, folder: string, args: Args): [string, string][] {
  const [from, output] = [path.resolve(root, folder), path.resolve(root, args.outputPath)];
  const excludes = args.excludes?.flatMap((pattern) => patternOf(pattern) ?? []) ?? [];
  const found = onFile("read", folder, () => {
    if (!statSync(from).isDirectory()) throw new Error("it is not a directory");
    return filesUnder(from, { excludes, skipsLinkedFolders: args.excludeSymlinkDirectories === true });
  });
  const itself = existsSync(output) ? realpathSync(output) : undefined;
  const files = [...found].filter(([, file]) => file !== itself);
  if (files.length === 0) throw new Error(`the archive would be empty: ${folder} has no file that is not excluded`);
  return files;
}

function entriesOf(root: string, args: Args): ZipEntry[] {
  const { type, sourceDir, sourceFile, sourceContent = "", sourceContentFilename, outputFileMode } = args;
  const chosen = outputFileMode ? numberOf(outputFileMode) : undefined;
  const fromDisk = (name: string, file: string, written: string): ZipEntry =>
    onFile("read", written, () => {
      const own = statSync(file).mode & 0o7777;
      return {
        name,
        bytes: readFileSync(file),
        mode: chosen === undefined ? own : type === "zip" ? chosen & 0o777 : chosen,
      };
    });
  if (sourceDir !== undefined)
    return filesOf(root, sourceDir, args).map(([name, file]) => fromDisk(name, file, path.join(sourceDir, name)));
  if (sourceFile !== undefined)
    return [fromDisk(path.basename(sourceFile), path.resolve(root, sourceFile), sourceFile)];

  const given =
    sourceContentFilename === undefined ? args.source : [{ filename: sourceContentFilename, content: sourceContent }];
  // In a zip file, the provider gives such content no mode, whatever `output_file_mode` says.
  return [...new Map(given.map(({ filename, content }) => [filename, content]))]
    .sort(([a], [b]) => byBytes(a, b))
    .map(([name, content]) => ({ name, bytes: Buffer.from(content), mode: type === "zip" ? undefined : chosen }));
}

const describe = (bytes: Buffer): Properties => ({ outputSize: bytes.length, ...digestsOf(bytes, "output", "Sha") });

function writeArchive(root: string, args: Args): Properties {
  const entries = entriesOf(root, args);
  const bytes = args.type === "zip" ? zip(entries) : gzip(tar(entries));
  const file = path.resolve(root, args.outputPath);
  onFile("write", args.outputPath, () => {
    mkdirSync(path.dirname(file), { recursive: true, mode: 0o755 });
    writeFileSync(file, bytes);
  });
  return describe(bytes);
}

export function archiveLookup(root: string): Lookup {
  return lookupOf<Args>({ rules, canonical, read: (args) => writeArchive(root, args) });
}

/** A refresh writes the archive again, and a delete leaves it. */
export function archiveFile(root: string): ResourceType {
  return resourceOf<Args>({
    name: "archive_file",
    changes: alike([...SOURCES, ...SETTINGS], "replaces"),
    computed: alike(Object.keys(describe(Buffer.alloc(0))), ["source", "sourceContent"]),
    rules,
    canonical,
    create: (args) => writeArchive(root, args),
    refresh: (old) => writeArchive(root, old),
  });
}
