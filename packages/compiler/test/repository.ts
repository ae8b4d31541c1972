import { execFileSync } from "node:child_process";
import { folder, type Files } from "./scratch.ts";

/** With these, git reads no settings of this machine. */
export const variables = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };

export function git(directory: string, ...args: string[]): string {
  const identity = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "protocol.file.allow=always",
  ];
  return execFileSync("git", [...identity, ...args], {
    cwd: directory,
    env: variables,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
}

export function commit(directory: string): string {
  git(directory, "init", "--quiet", "--initial-branch=main");
  git(directory, "add", "--all");
  git(directory, "commit", "--quiet", "--allow-empty", "--message=change");
  return directory;
}

/** A new repository with these files in one commit. */
export const repository = (files: Files): string => commit(folder(files));
