// The files and folders that a compiled stack refers to.
import { evaluate } from "@ubx/ir";
import { expressionsOfScope, nodesOf } from "@ubx/ir/internal";
import type { Compilation } from "../api.ts";
import { assetsOf, withContents } from "../changes/contents.ts";
import { locate } from "../host/file-functions.ts";
import { STORE } from "../host/git-component.ts";
import { disk, relativePath } from "../reading/file-system.ts";
import { Reader } from "../reading/reader.ts";
import type { Revision } from "../revision/revision.ts";

/** The paths, from the stack's directory, whose content the program does not hold. */
export function pathsOf({ checked }: Compilation): string[] {
  if (!checked) return [];
  const { program, world, inspection } = checked;
  const local = program.files.flatMap((file) =>
    file.function === "localpath" && file.result ? String(file.result) : [],
  );
  const paths = new Set([...assetsOf(program), ...local]);
  const note = (written: string): undefined => void paths.add(written);
  for (const instance of inspection.evaluation.instances) withContents(instance, note, new Set());
  const exprs = nodesOf([program, ...program.modules].flatMap(expressionsOfScope));
  if ([...exprs].some((expr) => expr.kind === "call" && expr.function === "secret"))
    evaluate(program, { ...world, secret: (backend, written) => (backend === "file" ? note(written) : undefined) });
  return [...paths];
}

/** What a stack refers to and git keeps no history of, such as a build's product. The paths start from the project's root. */
export function untrackedOf(compiled: Compilation, revision: Pick<Revision, "isTracked">): string[] {
  const reader = new Reader({ directory: compiled.directory });
  const read = (compiled.checked?.program.files ?? []).flatMap(
    ({ function: name, directory, arguments: [file = ""] }) =>
      ["abspath", "pathexpand", "localpath"].includes(name) ? [] : locate(reader, directory, file),
  );
  return [...new Set([...read, ...pathsOf(compiled)])].flatMap((file) => {
    // What is fetched is pinned in `ubx.lock`, which git tracks.
    const isUntracked =
      !file.includes(STORE) && reader.kind(file) && !revision.isTracked(disk.realPath(reader.absolute(file)));
    return isUntracked ? relativePath(compiled.settings.root, reader.absolute(file)) : [];
  });
}
