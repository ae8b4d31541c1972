import {
  lookupFunction,
  outputLookupFunction,
  type Lookup,
  type OutputLookup,
  resourceClass,
  type ResourceClass,
  type ResourceWith,
} from "./built-in.ts";

const DIGESTS = [
  "outputMd5",
  "outputSha",
  "outputSha256",
  "outputSha512",
  "outputBase64sha256",
  "outputBase64sha512",
] as const;

export interface FileArgs {
  /** "zip" or "tar.gz". */
  type: string;
  /** From the stack's directory, as `sourceFile` and `sourceDir` are. */
  outputPath: string;
  outputFileMode?: string;
  source?: { content: string; filename: string }[];
  sourceContent?: string;
  sourceContentFilename?: string;
  sourceFile?: string;
  sourceDir?: string;
  excludes?: string[];
  excludeSymlinkDirectories?: boolean;
}

export interface Archive extends FileArgs, Record<(typeof DIGESTS)[number], string> {
  id: string;
  source: { content: string; filename: string }[];
  outputSize: number;
}

/** An archive that is written when it is created or refreshed. */
export type File = ResourceWith<Archive>;
export const File: ResourceClass<FileArgs, File> = resourceClass("ubx:archive:File", {
  names: [
    ...["source", "sourceContent", "sourceContentFilename", "sourceFile", "sourceDir"],
    ...["type", "outputPath", "outputFileMode", "outputSize", "excludes", "excludeSymlinkDirectories"],
    ...DIGESTS,
  ],
});

/** Writes an archive, also in a preview. */
export const getFile: Lookup<FileArgs, Archive> = lookupFunction("ubx:archive:getFile");
export const getFileOutput: OutputLookup<FileArgs, Archive> = outputLookupFunction("ubx:archive:getFile");
