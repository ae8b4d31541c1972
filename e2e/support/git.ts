import { execFileSync } from "node:child_process";

/** A git that reads no settings of this machine. */
export const GIT_VARIABLES = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "test",
  GIT_AUTHOR_EMAIL: "test@example.invalid",
  GIT_COMMITTER_NAME: "test",
  GIT_COMMITTER_EMAIL: "test@example.invalid",
} as const;

export function git(directory: string, ...args: string[]): string {
  const env = { PATH: process.env.PATH, ...GIT_VARIABLES };
  return execFileSync("git", args, { cwd: directory, env, encoding: "utf8", stdio: "pipe" }).trim();
}

/** Commits all but `.ubx/`, on the branch `main` of a repository that it makes if need be. */
export function commitAll(directory: string): void {
  git(directory, "init", "--quiet", "--initial-branch=main");
  git(directory, "add", "--all", "--", ".", ":(exclude,glob)**/.ubx/**");
  git(directory, "commit", "--quiet", "--allow-empty", "--message=change");
}
