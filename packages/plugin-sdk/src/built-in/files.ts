import { readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { writeWhole } from "../storage/disk.ts";
import { permissionsOf } from "./file-arguments.ts";

export interface FileArguments {
  readonly path: string;
  readonly content: string;
  readonly mode: string;
}

/** A unit that names a path in this run. */
interface Claim {
  readonly owner: string;
  /** The file was this unit's before the run, so its replacement may write over it. */
  readonly inherited: boolean;
  /** The file is this unit's now, so a late delete of whatever had the path before must leave it. */
  readonly held: boolean;
}

/** The files of one run. Each is written and read at once, so that no other step comes between a claim and what it allows. */
export class Files {
  readonly #root: string;
  readonly #claims = new Map<string, Claim>();
  readonly #released = new Set<string>();

  /** Relative paths start from `root`. */
  constructor(root: string) {
    this.#root = root;
  }

  locate(written: string): string {
    return path.resolve(this.#root, written);
  }

  /** `former` is the path that the unit has in state. It throws if another unit names the same file. */
  claim(owner: string, written: string, former: string | undefined): void {
    const file = this.locate(written);
    const earlier = this.#claims.get(file);
    if (earlier && earlier.owner !== owner) throw new Error(`its path ${file} is also the path of ${earlier.owner}`);
    const held = former !== undefined && this.locate(former) === file;
    this.#claims.set(file, { owner, held, inherited: held || earlier?.inherited === true });
  }

  /** This run will delete the file, so a unit may take its path before that is done. */
  release(written: string): void {
    this.#released.add(this.locate(written));
  }

  create(owner: string, given: FileArguments): void {
    const file = this.locate(given.path);
    if (!this.#write(given, this.#released.has(file) || this.#claims.get(file)?.inherited === true))
      throw new Error(
        `${given.path} already exists, and ubx_file never creates over a file. ` +
          "Adopt it with an import block, use a moved block if another unit had it, or delete it",
      );
    this.#claims.set(file, { owner, held: true, inherited: true });
  }

  update(given: FileArguments): void {
    this.#write(given, true);
  }

  /** Nothing if there is no such file. The mode keeps the spelling of `recorded` while it means the same. */
  read(written: string, recorded: string | undefined): { readonly bytes: Buffer; readonly mode: string } | undefined {
    const file = this.locate(written);
    const status = statSync(file, { throwIfNoEntry: false });
    if (!status) return undefined;
    if (!status.isFile()) throw new Error(`${written} is not a regular file`);
    const permissions = status.mode & 0o7777;
    const isSame = recorded !== undefined && permissions === permissionsOf(recorded);
    return { bytes: readFileSync(file), mode: isSame ? recorded : permissions.toString(8).padStart(4, "0") };
  }

  delete(written: string): void {
    const file = this.locate(written);
    const claim = this.#claims.get(file);
    this.#released.delete(file);
    if (claim?.held) return;
    rmSync(file, { force: true });
    if (claim) this.#claims.set(file, { ...claim, inherited: false });
  }

  #write({ path: written, content, mode }: FileArguments, overwrite: boolean): boolean {
    return writeWhole(this.locate(written), content, { mode: permissionsOf(mode), overwrite });
  }
}
