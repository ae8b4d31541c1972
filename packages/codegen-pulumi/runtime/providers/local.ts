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
  "contentMd5",
  "contentSha1",
  "contentSha256",
  "contentSha512",
  "contentBase64sha256",
  "contentBase64sha512",
] as const;
const SHARED = ["filename", "content", "contentBase64", "source", "filePermission", "directoryPermission", ...DIGESTS];

type Digests = Record<(typeof DIGESTS)[number], string>;
type Written = Digests & { filePermission: string; directoryPermission: string };

export interface SensitiveFileArgs {
  /** From the stack's directory, as `source` is. */
  filename: string;
  content?: string;
  contentBase64?: string;
  source?: string;
  /** In octal digits, before the umask. */
  filePermission?: string;
  directoryPermission?: string;
}

export interface FileArgs extends SensitiveFileArgs {
  sensitiveContent?: string;
}

/** A file on the machine that deploys. Its id and its digests are secret when its content is. */
export type File = ResourceWith<FileArgs & Written>;
export const File: ResourceClass<FileArgs, File> = resourceClass("ubx:local:File", {
  names: [...SHARED, "sensitiveContent"],
  secret: ["sensitiveContent"],
});

/** A file whose content is always secret, and that by default only its owner may read. */
export type SensitiveFile = ResourceWith<SensitiveFileArgs & Written>;
export const SensitiveFile: ResourceClass<SensitiveFileArgs, SensitiveFile> = resourceClass("ubx:local:SensitiveFile", {
  names: SHARED,
  secret: ["content", "contentBase64"],
});

export interface GetFileArgs {
  filename: string;
}

export type FileContent = Digests & Record<"id" | "filename" | "content" | "contentBase64", string>;

/** Reads a file on the machine that deploys. */
export const getFile: Lookup<GetFileArgs, FileContent> = lookupFunction("ubx:local:getFile");
export const getFileOutput: OutputLookup<GetFileArgs, FileContent> = outputLookupFunction("ubx:local:getFile");

/** The same, for a file whose content the program then makes secret. */
export const getSensitiveFile: Lookup<GetFileArgs, FileContent> = lookupFunction("ubx:local:getSensitiveFile");
export const getSensitiveFileOutput: OutputLookup<GetFileArgs, FileContent> =
  outputLookupFunction("ubx:local:getSensitiveFile");

export interface GetCommandArgs {
  command: string;
  arguments?: string[];
  stdin?: string;
  workingDirectory?: string;
  allowNonZeroExitCode?: boolean;
}

export type CommandResult = GetCommandArgs & { exitCode: number; stdout: string; stderr: string };

/** Runs a program, also in a preview. */
export const getCommand: Lookup<GetCommandArgs, CommandResult> = lookupFunction("ubx:local:getCommand");
export const getCommandOutput: OutputLookup<GetCommandArgs, CommandResult> =
  outputLookupFunction("ubx:local:getCommand");
