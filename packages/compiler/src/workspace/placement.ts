import { diagnostic, hasErrors } from "@ubx/diagnostics";
import type { SettingsOptions } from "../api.ts";
import { suggestion } from "../data/fields.ts";
import { sourceFilesIn } from "../project/source-files.ts";
import { Reader } from "../reading/reader.ts";
import { workspacesAbove } from "./find-workspace.ts";
import type { Member, WorkspaceDefinition } from "./read-workspace.ts";

export interface Placement {
  /** It reads from the stack's directory. */
  readonly reader: Reader;
  readonly workspace?: WorkspaceDefinition;
  /** Absent for the blocks that stand beside a workspace block, in a root that is not listed as a stack. */
  readonly member?: Member;
}

const choices = (members: readonly Member[]): string =>
  `choose a stack with --stack: ${members.map(({ label }) => label).join(", ")}`;

/** Whether a workspace's directory declares more than the workspace. */
export function rootIsStack(reader: Reader): boolean {
  return sourceFilesIn(reader, ".").some((name) => {
    const source = reader.text(name);
    const file = source && reader.parse(source).file;
    return !file || file.incomplete || file.blocks.some(({ kind }) => kind !== "WorkspaceBlock");
  });
}

function placeByLabel(reader: Reader, label: string): Placement {
  const workspace = workspacesAbove(reader).next().value;
  const member = workspace?.members.find((stack) => stack.label === label);
  if (member) {
    // Spans are relative to the stack's directory, so the workspace is read again from there.
    const moved = new Reader({ fileSystem: reader.fileSystem, cache: reader.cache, directory: member.directory });
    return placeByDirectory(moved, label);
  }
  if (!workspace) {
    reader.report(
      diagnostic("invalid-config", undefined, `--stack needs a workspace, and ${reader.directory} is in none`),
    );
  } else if (!hasErrors(reader.diagnostics)) {
    const help =
      suggestion(
        label,
        workspace.members.map((stack) => stack.label),
      ) ?? choices(workspace.members);
    reader.report(diagnostic("unknown-reference", undefined, `the workspace has no stack "${label}"`, { help }));
  }
  return { reader };
}

function placeByDirectory(reader: Reader, label: string | undefined, rootAllowed = false): Placement {
  for (const workspace of workspacesAbove(reader)) {
    const refuse = (message: string, members: readonly Member[]): void =>
      reader.report(diagnostic("invalid-config", undefined, message, { help: choices(members) }));
    const here = workspace.members.filter(
      (stack) => stack.directory === reader.directory && (label ?? stack.label) === stack.label,
    );
    const [member, second] = here;
    if (member && second && second.label !== member.label)
      refuse("this directory is the source of several stacks", here);
    if (member) return { reader, workspace, member };
    if (workspace.directory !== reader.directory) continue;
    if (!rootAllowed && workspace.members.length > 0 && !rootIsStack(reader))
      refuse("this is a workspace's directory, not a stack's", workspace.members);
    return { reader, workspace };
  }
  return { reader };
}

/** Finds a stack's workspace: the nearest one above that lists it. A directory that none lists stands alone. */
export function placeInWorkspace(options: SettingsOptions & { readonly allowEmpty?: boolean }): Placement {
  const reader = new Reader(options);
  if (reader.kind(".") !== "directory") {
    const problem = reader.kind(".") ? "is a file, and a stack is a directory" : "does not exist";
    reader.report(diagnostic("unreadable-file", undefined, `${reader.directory} ${problem}`));
    return { reader };
  }
  return options.stack === undefined
    ? placeByDirectory(reader, undefined, options.allowEmpty)
    : placeByLabel(reader, options.stack);
}
