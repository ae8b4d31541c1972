import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import { repository } from "../support/cli.ts";
import { lendPackages, pulumiExecutable } from "../support/deploy.ts";
import { consumer } from "./consumer.ts";

test("installed from git, ubx builds itself, and a new project passes its tests and is applied", async () => {
  const user = consumer();
  // A repository of its own holds the working tree as it is, committed or not.
  const origin = user.path("../origin.git");
  await user.shell(["git", "init", "--quiet", "--bare", origin]);
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  const git = (...args: string[]): Promise<string> =>
    user.shell(["git", ...identity, `--git-dir=${origin}`, "--work-tree=.", ...args], { cwd: repository });
  await git("add", "--all");
  await git("commit", "--quiet", "--message=Snapshot");
  await user.install(`git+${pathToFileURL(origin).href}`);

  const ubx = (...args: string[]): Promise<string> =>
    user.shell(["npx", "--no", "--", "ubx", ...args], { env: { UBX_PULUMI: pulumiExecutable() } });
  await ubx("init");
  expect(await ubx("test")).toMatch("1 passed");
  await lendPackages(user.directory);
  await ubx("apply", "--yes");
  expect(user.read("out/dev/greeting.txt")).toBe("Hello, world!\n");
});
