// Runs git only to read. The working tree may be a stranger's, so git is never allowed to start another program for it.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";

export type Variables = Readonly<Record<string, string | undefined>>;

/** A revision cannot be read. The message is whole. */
export class RevisionError extends Error {
  readonly help: string | undefined;

  constructor(message: string, help?: string) {
    super(message);
    this.help = help;
  }
}

/** A git hook sets these. A relative one would mean something else in the repository's root. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|NAMESPACE)$/;

/**
 * The nearest directory with a `.git`, which no commit can contain. Git's own search would also stop at a folder that
 * only looks like a bare repository, and would obey the configuration in it.
 */
export function repositoryOf(directory: string): string | undefined {
  for (let at = directory; ; at = path.dirname(at)) {
    if (existsSync(path.join(at, ".git"))) return at;
    if (at === path.dirname(at)) return undefined;
  }
}

export class Git {
  readonly root: string;
  readonly variables: Variables;
  #settings = ["core.fsmonitor=false"];

  constructor(root: string, variables: Variables) {
    this.root = root;
    this.variables = variables;
    // `.gitattributes` chooses among the configured filters, and one of those may run a script of the working tree.
    const keys = this.attempt("config", "--null", "--name-only", "--get-regexp", "^filter\\.")?.toString() ?? "";
    const filters = new Set(keys.split("\0").flatMap((key) => (key ? key.slice(0, key.lastIndexOf(".")) : [])));
    for (const filter of filters)
      this.#settings.push(...["clean=", "smudge=", "process=", "required=false"].map((off) => `${filter}.${off}`));
  }

  #spawn(args: readonly string[]): { readonly output: Buffer | undefined; readonly complaint: string } {
    const inherited = Object.entries(this.variables).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
    // Loading execa would take longer than all these commands together.
    const run = spawnSync("git", [...this.#settings.flatMap((setting) => ["-c", setting]), ...args], {
      cwd: this.root,
      env: { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0" },
      stdio: ["ignore", "pipe", "pipe"],
      maxBuffer: Infinity,
    });
    if (run.error) throw new RevisionError(`git did not run: ${run.error.message}`, "put git on the PATH");
    return { output: run.status === 0 ? run.stdout : undefined, complaint: run.stderr.toString().trim() };
  }

  /** It gives nothing if the command fails. */
  attempt(...args: readonly string[]): Buffer | undefined {
    return this.#spawn(args).output;
  }

  run(...args: readonly string[]): Buffer {
    const { output, complaint } = this.#spawn(args);
    if (!output) throw new RevisionError(`git cannot read the repository in ${this.root}: ${complaint}`);
    return output;
  }

  /** The entries of an output that `-z` separates. */
  entries(...args: readonly string[]): string[] {
    return this.run(...args)
      .toString()
      .split("\0")
      .slice(0, -1);
  }

  /** The commit that a user's text names. */
  commitOf(ref: string): string {
    const shown = JSON.stringify(ref);
    if (ref === "" || ref.startsWith("-") || ref.includes("\0"))
      throw new RevisionError(`${shown} is not the name of a branch, a tag or a commit`);
    const commit = this.attempt("rev-parse", "--verify", "--quiet", `${ref}^{commit}`)?.toString().trim();
    if (commit && /^[\da-f]+$/.test(commit)) return commit;

    const isShallow = this.run("rev-parse", "--is-shallow-repository").toString().trim() === "true";
    const refuse = (help?: string): never => {
      throw new RevisionError(`the repository has no revision ${shown}`, help);
    };
    if (ref === "HEAD") refuse("make a first commit to compare with");
    if (/\.\.[^/]|\w\.\.$/.test(ref)) refuse("name one revision, such as $(git merge-base main HEAD), and not a range");
    if (this.attempt("rev-parse", "--verify", "--quiet", `refs/remotes/origin/${ref}`))
      refuse(`did you mean origin/${ref}?`);
    if (isShallow)
      refuse("this clone is shallow. Fetch the revision first, as `git fetch --depth=1 origin main:main` does");
    return refuse();
  }
}
