// The files and folders that a unit hands to its provider by path. The path stays the same when their content changes.
import { createHash } from "node:crypto";
import path from "node:path";
import { isList, isMap, type Attributes, type Instance, type PartialValue, type Program } from "@ubx/ir";
import { compareText, EvaluationError } from "@ubx/stdlib";
import { glob } from "../host/glob.ts";
import { asReadFailure } from "../reading/read-failure.ts";
import { decode, type Reader } from "../reading/reader.ts";

/** By type: the attributes that hold a path from the stack's directory. */
const PATHS: ReadonlyMap<string, readonly string[]> = new Map([
  ["unit archive_file", ["source_dir", "source_file"]],
  ["data archive_file", ["source_dir", "source_file"]],
  ["data local_file", ["filename"]],
  ["data local_sensitive_file", ["filename"]],
  ["unit local_file", ["source"]],
  ["unit local_sensitive_file", ["source"]],
  ["unit kubernetes_helm_v3_release", ["chart"]],
  ["unit kubernetes_helm_v4_chart", ["chart"]],
  ["unit kubernetes_kustomize_v2_directory", ["directory"]],
  ["unit kubernetes_yaml_v2_config_file", ["file"]],
  ["unit kubernetes_yaml_v2_config_group", ["files"]],
]);

const LARGEST = 2 ** 30;
/** A kustomization and a chart may name others, which lie outside their own folder. */
const INDEX_FILE = /(^|\/)(kustomization\.ya?ml|Kustomization|Chart\.yaml)$/;
const LEADS_OUT = /(?<=^|[\s"'=[,]|file:\/\/)\.\.\/[^\s"',\]#]*/gm;

/** Every file that a path or a pattern stands for, from the stack's directory. */
function filesAt(reader: Reader, written: string): string[] {
  const files = new Set<string>();
  const places = new Set([path.posix.normalize(written)]);
  for (const place of places) {
    const kind = reader.kind(place);
    const inside = (base: string, pattern: string): string[] =>
      [...glob(reader, reader.absolute(base), pattern)].map((file) => path.posix.join(base, file));
    const matches = (): string[] => (place.includes("*") ? inside(place.startsWith("/") ? "/" : ".", place) : []);
    const found = kind === "file" ? [place] : kind === "directory" ? inside(place, "**") : matches();
    for (const file of found.filter((one) => !one.split("/").includes(".pulumi"))) {
      files.add(file);
      const named = INDEX_FILE.test(file) ? decode(reader.bytes(file)).match(LEADS_OUT) : null;
      for (const other of named ?? []) places.add(path.posix.join(file, "..", other));
    }
  }
  return [...files].sort(compareText);
}

function digestAt(reader: Reader, written: string): string | undefined {
  try {
    const files = filesAt(reader, written);
    const hash = createHash("sha256");
    for (const file of files) {
      const bytes = reader.bytes(file, { limit: LARGEST });
      const { isExecutable = false } = reader.fileSystem.status(reader.absolute(file)) ?? {};
      hash.update(JSON.stringify([path.posix.relative(written, file), isExecutable, bytes.length])).update(bytes);
    }
    return files.length > 0 ? hash.digest("hex") : undefined;
  } catch (error) {
    return error instanceof EvaluationError ? error.message : asReadFailure(error).message;
  }
}

/** Gives a digest of what lies at a path, or nothing if nothing does. */
export type Contents = (written: string) => string | undefined;

export function contentsOf(reader: Reader): Contents {
  const known = new Map<string, string | undefined>();
  return (written) => {
    if (!known.has(written)) known.set(written, written.includes("://") ? undefined : digestAt(reader, written));
    return known.get(written);
  };
}

/** The paths that `fileasset` and `filearchive` were given. */
export function assetsOf({ files }: Program): Set<string> {
  return new Set(files.flatMap((file) => (/^file(asset|archive)$/.test(file.function) ? String(file.result) : [])));
}

/** An instance's attributes, in which each such path is followed by a short digest of its content. */
export function withContents(
  { resource, props }: Instance,
  contents: Contents,
  assets: ReadonlySet<string>,
): Attributes {
  const named = (value: PartialValue): PartialValue => {
    if (isList(value)) return value.map(named);
    const digest = typeof value === "string" ? contents(value) : undefined;
    return digest === undefined ? value : `${String(value)} (content ${digest.slice(0, 12)})`;
  };
  const within = (value: PartialValue): PartialValue => {
    if (isList(value)) return value.map(within);
    if (!isMap(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, part]) => {
        const isAsset = (key === "asset" || key === "archive") && typeof part === "string" && assets.has(part);
        return [key, isAsset ? named(part) : within(part)];
      }),
    );
  };
  const paths = PATHS.get(`${resource.kind} ${resource.type}`) ?? [];
  if (paths.length === 0 && assets.size === 0) return props;
  return Object.fromEntries(
    Object.entries(props).map(([key, value]) => [key, paths.includes(key) ? named(value) : within(value)]),
  );
}
