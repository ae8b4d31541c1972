// From the `policies` of a workspace and of `ubx.yaml` to the blocks of each pack.
import path from "node:path";
import type { PolicyPack } from "@ubx/checker";
import { diagnostic } from "@ubx/diagnostics";
import { keywordOf } from "@ubx/parser";
import { sourceDirectory } from "../host/component-directories.ts";
import { gitComponents } from "../host/git-component.ts";
import { GIT_PREFIX, SourceError } from "../host/git-source.ts";
import type { HostContext } from "../host/host.ts";
import type { PolicySource } from "../project/policy-sources.ts";
import { sourceFilesIn } from "../project/source-files.ts";
import { isInside } from "../reading/file-system.ts";
import { Reader } from "../reading/reader.ts";
import { outerPacks } from "./outer-packs.ts";
import { belongsInPack, isPackFolder } from "./pack-folder.ts";

/** A repository is fetched into the workspace's directory, so that all its stacks share one copy. */
function fetched(context: HostContext, { source, from }: PolicySource): string {
  const { stack } = context;
  const { fileSystem, cache } = stack.reader;
  const reader = new Reader({ directory: stack.settings.root, fileSystem, cache });
  const request = { source, from: reader.relative(stack.reader.absolute(from)) };
  const [checkout, folder] = gitComponents({ ...context, stack: { ...stack, reader } })(request);
  const directory = sourceDirectory(reader, checkout, folder);
  if (isInside(fileSystem.realPath(reader.absolute(checkout)), directory)) return directory;
  throw new SourceError(`"${folder}" leads out of the repository`);
}

/** It is relative to the stack's. It throws a `SourceError`. */
function directoryOf(context: HostContext, listed: PolicySource): string {
  const { reader } = context.stack;
  const { source, from } = listed;
  const isGit = source.startsWith(GIT_PREFIX);
  if (!isGit && (path.isAbsolute(source) || source.includes(":")))
    throw new SourceError("a pack of policies is a relative path, or starts with git::");
  return reader.relative(isGit ? fetched(context, listed) : sourceDirectory(reader, from, source)) || ".";
}

function readPack(reader: Reader, directory: string, name: string): PolicyPack {
  const sources = sourceFilesIn(reader, directory).map((file) => reader.text(file));
  const parsed = sources.flatMap((source) => (source ? reader.parse(source) : []));
  for (const { diagnostics } of parsed) diagnostics.forEach(reader.report);
  const written = parsed.flatMap(({ file }) => file.blocks);
  for (const block of written)
    if (block.kind !== "InvalidBlock" && !belongsInPack(block)) {
      const message = `a pack of policies holds only policy and local blocks, and no ${keywordOf(block)} block`;
      reader.report(diagnostic("invalid-block", block.header, message));
    }
  const incomplete = parsed.length < sources.length || parsed.some(({ diagnostics }) => diagnostics.length > 0);
  if (!incomplete && !written.some(({ kind }) => kind === "PolicyBlock"))
    throw new SourceError("this folder holds no policy", "a pack is the .iac files that lie directly in one folder");
  return { name, directory, blocks: written.filter(belongsInPack), incomplete };
}

/** A URL may hold a password or a token. */
const withoutLogin = (source: string): string => source.replace(/\/\/[^/]*@/, "//");

/** Stands for a pack that was not loaded. */
const LOST: PolicyPack = { name: "", directory: "", blocks: [], incomplete: true };

/** The stack's packs, each once. In a pack's own folder, a test's `source` is a stack that lists the pack. */
export function loadPacks(context: HostContext): PolicyPack[] {
  const { reader, policyPacks } = context.stack;
  if (context.options.forOutputs) return [LOST];
  const isStandIn = context.options.standIn !== undefined;
  const packs = new Map<string, PolicyPack>();
  if (isStandIn && isPackFolder(reader)) packs.set(".", readPack(reader, ".", "this pack"));
  for (const listed of [...outerPacks(context.stack), ...policyPacks]) {
    try {
      const directory = directoryOf(context, listed);
      // The policies in the stack's own folder are among its blocks already.
      if (packs.has(directory) || (directory === "." && !isStandIn)) continue;
      const name = listed.source.startsWith(GIT_PREFIX)
        ? withoutLogin(listed.source)
        : directory.replace(/^(?!\.)/, "./");
      packs.set(directory, readPack(reader, directory, name));
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      reader.report(
        diagnostic("invalid-source", listed.span, error.message, {
          help: error.help,
          pack: { allowsExceptions: false },
        }),
      );
      packs.set(LOST.directory, LOST);
    }
  }
  return [...packs.values()];
}
