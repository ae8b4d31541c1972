import { mkdirSync, mkdtempSync, renameSync, rmSync, existsSync } from "node:fs";
import path from "node:path";
import { execaSync } from "execa";
import { GIT_PROTOCOLS, SourceError } from "./git-source.ts";

type Variables = Readonly<Record<string, string | undefined>>;

/** A git hook sets these, and they would turn our commands on the user's own repository. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|OBJECT_DIRECTORY|NAMESPACE)$/;
const TIMEOUT_MS = 300_000;

export interface Wanted {
  readonly url: string;
  readonly ref: string | undefined;
  /** From the lock. It wins over `ref`. */
  readonly commit: string | undefined;
}

function git(args: readonly string[], cwd: string, variables: Variables): { output?: string; complaint: string } {
  const inherited = Object.entries(variables).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    GIT_ALLOW_PROTOCOL: GIT_PROTOCOLS.join(":"),
    GIT_TERMINAL_PROMPT: "0",
  };
  const run = execaSync("git", args, {
    cwd,
    env,
    extendEnv: false,
    stdin: "ignore",
    timeout: TIMEOUT_MS,
    reject: false,
  });
  if (run.code !== undefined)
    throw new SourceError(`git did not run: ${run.originalMessage}`, "a git:: source needs git on the PATH");
  return { output: run.failed ? undefined : run.stdout.trim(), complaint: run.stderr.trim().split("\n")[0] ?? "" };
}

function findCommit(clone: string, { ref, commit }: Wanted, variables: Variables): string {
  const names = commit ? [commit] : ref ? [`refs/tags/${ref}`, `refs/remotes/origin/${ref}`, ref] : ["HEAD"];
  for (const name of names) {
    const { output } = git(["rev-parse", "--verify", "--quiet", `${name}^{commit}`], clone, variables);
    if (output) return output;
  }
  if (!commit) throw new SourceError(`the repository has no tag, branch or commit "${ref ?? "HEAD"}"`);
  throw new SourceError(
    `the repository no longer has commit ${commit}, which ubx.lock pins`,
    "remove its entry from ubx.lock to use the commit that the ref points to now",
  );
}

/** Puts the files of a commit into `store/COMMIT`, which appears whole or not at all, and gives the commit. */
export function checkOut(wanted: Wanted, store: string, variables: Variables): string {
  mkdirSync(store, { recursive: true });
  const clone = mkdtempSync(path.join(store, "fetching-"));
  const run = (...args: string[]): void => {
    const { output, complaint } = git(args, clone, variables);
    if (output === undefined) throw new SourceError(`the repository cannot be fetched: ${complaint}`);
  };
  try {
    run("clone", "--quiet", "--no-checkout", "--origin=origin", "--config=core.autocrlf=false", "--", wanted.url, ".");
    const commit = findCommit(clone, wanted, variables);
    run("checkout", "--quiet", "--detach", commit);
    rmSync(path.join(clone, ".git"), { recursive: true });
    const target = path.join(store, commit);
    try {
      renameSync(clone, target);
    } catch (error) {
      // Another run may have fetched the same commit meanwhile.
      if (!existsSync(target)) throw error;
    }
    return commit;
  } finally {
    rmSync(clone, { recursive: true, force: true });
  }
}
