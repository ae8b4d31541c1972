import { isMap } from "@ubx/plugin-sdk";
import { checkFile, DEFAULT_MODE, Files, permissionsOf, sha256, type FileArguments } from "@ubx/plugin-sdk/built-in";
import { NOT_YET_KNOWN } from "@ubx/plugin-sdk/commands";
import type { TofuPlan } from "../changes/tofu-plan.ts";
import { decodeName } from "../names.ts";
import { FILE_TYPE } from "./names.ts";
import type { ServedType } from "./served-type.ts";
import type { Attributes } from "./values.ts";

const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

function argumentsOf({ path, content, mode }: Attributes): FileArguments {
  return { path: String(path), content: String(content), mode: String(mode) };
}

function measured(content: string | Buffer | undefined): Attributes {
  if (content === undefined) return { sha256: NOT_YET_KNOWN, size: NOT_YET_KNOWN };
  return { sha256: sha256(content), size: Buffer.byteLength(content) };
}

/** A plan would otherwise show what the file holds, and nobody has said whether that is a secret. */
function checkImport(found: Attributes, next: Attributes): void {
  if (found.path !== next.path) throw new Error("the id of its import must be its path, spelled the same way");
  if (found.sha256 !== next.sha256)
    throw new Error(
      `${String(found.path)} cannot be imported, because content is Pending or differs from what the file holds`,
    );
}

/** An apply asks nothing about a file that stays, and takes its creates and deletes in any order. */
export function filesOf({ resource_changes: changes }: TofuPlan, stackDir: string): Files {
  const files = new Files(stackDir);
  for (const { type, name, change } of changes) {
    const path = type === FILE_TYPE && isMap(change.before) ? textOf(change.before.path) : undefined;
    if (path === undefined || change.actions.includes("forget")) continue;
    if (change.actions.includes("delete")) files.release(path);
    else files.claim(decodeName(name), path, path);
  }
  return files;
}

export function fileType(files: () => Files): ServedType {
  return {
    plan(prior, config) {
      const [path, wanted] = [textOf(config.path), config.mode ?? DEFAULT_MODE];
      checkFile({ ...config, mode: wanted });
      if (path !== undefined) files().claim(String(config.address), path, textOf(prior?.path));
      const attributes = {
        ...config,
        ...measured(textOf(config.content)),
        id: config.path,
        // Neither another spelling of the mode nor a move is a change.
        mode: prior && permissionsOf(prior.mode) === permissionsOf(wanted) ? prior.mode : wanted,
        address: prior?.address ?? config.address,
      };
      if (prior?.address === null) checkImport(prior, attributes);
      return { attributes, replaces: prior && prior.path !== config.path ? ["path"] : [] };
    },
    create(planned) {
      files().create(String(planned.address), argumentsOf(planned));
      return planned;
    },
    update(planned) {
      files().update(argumentsOf(planned));
      return planned;
    },
    delete: ({ path }) => files().delete(String(path)),
    read(stored) {
      const found = files().read(String(stored.path), textOf(stored.mode));
      return found ? { ...stored, ...measured(found.bytes), content: found.bytes.toString(), mode: found.mode } : null;
    },
    import: (id) => ({ id, path: id, content: null, mode: null, address: null, sha256: null, size: null }),
  };
}
