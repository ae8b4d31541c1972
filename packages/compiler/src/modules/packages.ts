// The packages that modules come in: fetched once, pinned in `ubx.lock`, and held against it at each compile.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import satisfies from "semver/functions/satisfies.js";
import { STORE } from "../host/git-component.ts";
import { SourceError } from "../host/git-source.ts";
import type { HostContext } from "../host/host.ts";
import { LOCK_FILE, updateLock, type Lock } from "../lock/lock-file.ts";
import { asReadFailure } from "../reading/read-failure.ts";
import { ANY_VERSION } from "../versions/requirements.ts";
import type { PackageAddress, RegistryAddress } from "./address.ts";
import { download, packageAt } from "./download.ts";
import { listFiles, packageHash } from "./package-hash.ts";
import { rangeOf, Registry } from "./registry.ts";
import type { ModuleSupport } from "./support.ts";

type Pin = NonNullable<Lock["modules"]>[string][string];
type Address = RegistryAddress | Extract<PackageAddress, { kind: "archive" }>;

/** A URL's password or signature stays out of the lock, but for a digest that tells two queries apart. */
function keyOf(address: Address): string {
  if (address.kind === "registry") return `${address.host}/${address.module.toLowerCase()}`;
  const { origin, pathname, search } = new URL(address.url);
  return `${origin}${pathname}${search && `?${createHash("sha256").update(search).digest("hex").slice(0, 12)}`}`;
}

function placeOf(address: Address, hash: string): string {
  const name = address.kind === "registry" ? address.module.split("/")[1]?.toLowerCase() : "archive";
  return `${STORE}/${name}-${hash.slice(-16)}`;
}

/** Turns what the system refuses into a `SourceError`. */
function storing<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof SourceError) throw error;
    asReadFailure(error);
    throw new SourceError(`the module cannot be stored: ${error instanceof Error ? error.message : String(error)}`);
  }
}

/** Its methods throw a `SourceError`. */
export class Packages {
  readonly #context: Pick<HostContext, "stack" | "options">;
  readonly #support: ModuleSupport;
  readonly #registries = new Map<string, Registry>();
  readonly #intact = new Set<string>();
  #lock: Lock | undefined;

  constructor(context: Pick<HostContext, "stack" | "options" | "lock">, support: ModuleSupport) {
    this.#context = context;
    this.#support = support;
    this.#lock = context.lock;
  }

  /** Gives the package's directory, and the module's folder in it. */
  find(address: Address, version: string | undefined): [string, string] {
    if (address.kind === "archive" && version !== undefined)
      throw new SourceError("an archive has no versions", "remove version, or name the module in a registry");
    const [key, constraint] = [keyOf(address), version?.trim() || ANY_VERSION];
    const range = rangeOf(constraint);
    const pinned = this.#lock?.modules?.[key]?.[constraint];
    if (address.kind === "registry" && pinned && !satisfies(pinned.version ?? "", range))
      throw new SourceError(
        `${LOCK_FILE} pins a version of ${key} that does not satisfy "${constraint}"`,
        `remove its entry from ${LOCK_FILE}`,
      );
    const isHere = pinned && this.#context.stack.reader.kind(placeOf(address, pinned.hash));
    const pin = isHere ? pinned : storing(() => this.#fetch(address, constraint, pinned));
    const place = placeOf(address, pin.hash);
    this.#verify(place, pin.hash);
    const folder = path.posix.join(pin.folder ?? ".", address.kind === "registry" ? address.folder : "");
    // An archive's own folder may start with the `*` that the pin has resolved.
    return [place, address.kind === "registry" ? folder : path.posix.join(folder, address.folder.replace(/^\*/, ""))];
  }

  /** A commit names its files, but shows nothing of what became of them here. So a module's checkout is hashed too. */
  guardCheckout(checkout: string, key: string, isModule: boolean): void {
    const { stack, options } = this.#context;
    const hash = this.#lock?.components?.[key]?.hash;
    const directory = stack.reader.absolute(checkout);
    if (hash !== undefined) this.#verify(checkout, hash);
    if (options.offline || !isModule || stack.reader.fileSystem.storeFor) return;
    storing(() => {
      if (!existsSync(`${directory}.files`)) listFiles(directory);
      if (hash !== undefined) return;
      const pin = { commit: path.basename(checkout), hash: packageHash(directory) };
      this.#update((old) => ({ ...old, components: { ...old.components, [key]: pin } }));
    });
  }

  #verify(place: string, hash: string): void {
    if (this.#intact.has(`${place} ${hash}`)) return;
    if (storing(() => packageHash(this.#context.stack.reader.fetched(place))) !== hash)
      throw new SourceError(
        `the files in ${place} are not those that ${LOCK_FILE} pins`,
        "remove that directory, and the module is fetched again",
      );
    this.#intact.add(`${place} ${hash}`);
  }

  #update(change: (lock: Lock) => Lock): void {
    if (this.#context.stack.reader.fileSystem.storeFor) return;
    const { lock, problem } = updateLock(this.#context.stack.settings.root, change);
    if (!lock) throw new SourceError(problem);
    this.#lock = lock;
  }

  #release(address: Address, constraint: string, pinned: Pin | undefined): [PackageAddress, string | undefined] {
    if (address.kind === "archive") return [{ ...address, folder: /^\*/.exec(address.folder)?.[0] ?? "" }, undefined];
    const { host, module } = address;
    const registry =
      this.#registries.get(host) ?? new Registry(host, this.#support, this.#context.options.variables ?? process.env);
    this.#registries.set(host, registry);
    const version = pinned?.version ?? registry.newest(module, constraint);
    return [packageAt(registry.location(module, version)), version];
  }

  #fetch(address: Address, constraint: string, pinned: Pin | undefined): Pin {
    const { stack, options } = this.#context;
    if (options.offline) throw new SourceError("this module is not fetched yet", "`ubx validate` fetches it");
    if (!this.#lock) throw new SourceError(`this module cannot be pinned while ${LOCK_FILE} is broken`);
    const key = keyOf(address);
    const [location, version] = this.#release(address, constraint, pinned);
    mkdirSync(stack.reader.fetched(STORE), { recursive: true });
    const scratch = mkdtempSync(stack.reader.fetched(`${STORE}/fetching-`));
    try {
      const { directory, folder } = download(location, scratch, options.variables ?? process.env);
      const hash = packageHash(directory);
      if (Object.values(this.#lock.modules?.[key] ?? {}).some((one) => one.version === version && one.hash !== hash))
        throw new SourceError(
          `the files of ${[key, version ?? []].flat().join(" ")} have changed since ${LOCK_FILE} pinned them`,
          `find out why, and if you trust the new ones, remove its entry from ${LOCK_FILE}`,
        );
      const target = stack.reader.fetched(placeOf(address, hash));
      listFiles(directory, target);
      try {
        renameSync(directory, target);
      } catch (error) {
        // Another constraint, or another run, may have led to the same files.
        if (!existsSync(target)) throw error;
      }
      if (pinned) return pinned;
      const pin = { version, hash, folder: folder || undefined };
      this.#update((old) => ({
        ...old,
        modules: { ...old.modules, [key]: { ...old.modules?.[key], [constraint]: pin } },
      }));
      return pin;
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }
}
