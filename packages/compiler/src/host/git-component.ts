import path from "node:path";
import type { ComponentRequest } from "@ubx/checker";
import { updateLock } from "../lock/lock-file.ts";
import { relativePath } from "../reading/file-system.ts";
import { asReadFailure } from "../reading/read-failure.ts";
import { checkOut } from "./git-checkout.ts";
import { parseGitSource, SourceError } from "./git-source.ts";
import type { HostContext } from "./host.ts";

/** Fetched packages, each in a folder named for its commit or its hash. */
export const STORE = ".ubx/components";

/** The checkout that a directory lies in, if it was fetched. */
export function checkoutOf(directory: string): string | undefined {
  return directory.startsWith(`${STORE}/`) ? directory.split("/", 3).join("/") : undefined;
}

/** Gives the checkout, the folder and the key in the lock of a `git::` source, fetching and pinning it if need be. It throws a `SourceError`. */
export function gitComponents({
  stack,
  lock,
  options,
}: Pick<HostContext, "stack" | "lock" | "options">): (
  request: Omit<ComponentRequest, "span">,
) => [checkout: string, folder: string, key: string] {
  const { reader, settings } = stack;
  const pins = new Map(Object.entries(lock?.components ?? {}).map(([key, { commit }]) => [key, commit]));

  function fetchAndPin(key: string, url: string, ref: string | undefined): string {
    if (options.offline) throw new SourceError("this source is not fetched yet", "`ubx validate` fetches it");
    if (!lock) throw new SourceError("this source cannot be pinned while ubx.lock is broken");
    try {
      const commit = checkOut(
        { url, ref, commit: pins.get(key) },
        reader.fetched(STORE),
        options.variables ?? process.env,
      );
      if (pins.has(key) || reader.fileSystem.storeFor) return commit;
      const { problem } = updateLock(settings.root, (old) => ({
        ...old,
        components: { ...old.components, [key]: { commit } },
      }));
      if (problem !== undefined) throw new SourceError(problem);
      pins.set(key, commit);
      return commit;
    } catch (error) {
      if (error instanceof SourceError) throw error;
      asReadFailure(error);
      throw new SourceError(
        `the repository cannot be stored: ${String(error instanceof Error ? error.message : error)}`,
      );
    }
  }

  return ({ source, version, from }) => {
    const { url, isPath, folder, ref } = parseGitSource(source, version);
    const isRelative = isPath && !path.isAbsolute(url);
    if (isRelative && checkoutOf(from))
      throw new SourceError("a fetched component cannot name a repository by a relative path");
    const repository = isRelative ? path.resolve(reader.absolute(from), url) : url;
    const key = `${isRelative ? relativePath(settings.root, repository) : url}${ref === undefined ? "" : `?ref=${ref}`}`;
    const pinned = pins.get(key);
    const commit = pinned && reader.kind(`${STORE}/${pinned}`) ? pinned : fetchAndPin(key, repository, ref);
    return [`${STORE}/${commit}`, folder, key];
  };
}
