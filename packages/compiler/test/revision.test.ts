import { chmodSync, cpSync, existsSync, readdirSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { compile } from "../src/index.ts";
import { diff, openRevision, sidesOf } from "../src/internal.ts";
import { commit, git, repository, variables } from "./repository.ts";
import { folder, said, write } from "./scratch.ts";

/** Each file's text at the revision, or null where it had none. */
function textsAt(root: string, ...files: string[]): (string | null)[] {
  const { fileSystem } = openRevision(root, "HEAD", variables);
  return files
    .map((file) => path.join(root, file))
    .map((file) => (fileSystem.status(file) ? Buffer.from(fileSystem.read(file)).toString() : null));
}

describe("a revision", () => {
  test("has the files that were edited, deleted or replaced by a folder, and none that is new", () => {
    const root = repository({ "é \n.txt": "old", "a/gone": "gone", "a/same": "same", b: "file", "c/d": "deep" });
    for (const name of ["a/gone", "b", "c"]) rmSync(path.join(root, name), { recursive: true });
    write(root, { "é \n.txt": "new", "a/untracked": "", "a/staged": "", "b/inner": "", c: "" });
    git(root, "add", "a/staged");
    expect(textsAt(root, "é \n.txt", "a/gone", "a/same", "b", "c/d")).toEqual(["old", "gone", "same", "file", "deep"]);
    expect(textsAt(root, "a/untracked", "a/staged", "b/inner")).toEqual([null, null, null]);
    expect(openRevision(root, "HEAD", variables).fileSystem.list(path.join(root, "a")).toSorted()).toEqual([
      "gone",
      "same",
    ]);
  });

  test("has what git ignores as it is now", () => {
    const root = repository({ ".gitignore": "*.zip\nbuild/\n" });
    write(root, { "a.zip": "a", "build/deep/b": "b", "new/c.zip": "c", "new/d": "d", ".ubx/e": "e" });
    expect(textsAt(root, "a.zip", "build/deep/b", "new/c.zip", "new/d", ".ubx/e")).toEqual(["a", "b", "c", null, "e"]);
  });

  test("follows its own links", () => {
    const root = folder({ "one/deep/a": "", "one/f": "one", "two/f": "two" });
    const link = (target: string, name: string): void => symlinkSync(target, path.join(root, name));
    link("one", "current");
    link("one/deep", "deep");
    link("deep/../f", "climbs");
    link("loop", "loop");
    commit(root);
    rmSync(path.join(root, "current"));
    link("two", "current");
    write(root, { "one/f": "edited" });
    expect(textsAt(root, "current/f", "climbs")).toEqual(["one", "one"]);
    expect(() => textsAt(root, "loop")).toThrow("ELOOP");
  });

  test.each([
    ["true", "a\r\nb\r\n"],
    ["input", "a\nb\n"],
  ])("has the line ends of a checkout, with core.autocrlf=%s", (setting, edited) => {
    const root = folder({ touched: "a\r\nb\r\n", edited: "a\r\nb\r\n" });
    git(root, "init", "--quiet");
    git(root, "config", "core.autocrlf", setting);
    write(commit(root), { edited: "c" });
    utimesSync(path.join(root, "touched"), 1, 1);
    expect(textsAt(root, "touched", "edited")).toEqual(["a\r\nb\r\n", edited]);
  });

  test("has a submodule at the commit that it names", () => {
    const root = repository({});
    git(root, "submodule", "add", "--quiet", repository({ f: "old" }), "shared");
    commit(root);
    commit(write(path.join(root, "shared"), { f: "new" }));
    expect(textsAt(root, "shared/f")).toEqual(["old"]);
  });

  test("that git cannot give is refused with what to do", () => {
    const origin = commit(repository({ f: "" }));
    git(origin, "branch", "release");
    const clone = folder({});
    git(clone, "clone", "--quiet", "--depth=1", "--no-single-branch", `file://${origin}`, ".");
    const refusal = (directory: string, ref: string): string => {
      try {
        return openRevision(directory, ref, variables).commit;
      } catch (error) {
        return `${error.message}: ${error.help}`;
      }
    };
    expect(refusal(clone, "HEAD~1")).toContain("shallow");
    expect(refusal(clone, "release")).toContain("did you mean origin/release?");
    expect(refusal(origin, "release..main")).toContain("not a range");
    expect(refusal(origin, "HEAD:f")).toContain("no revision");
    expect(refusal(origin, "--output=made")).toContain("not the name of");
    expect(refusal(folder({}), "HEAD")).toContain("no git repository");
  });
});

describe("a working tree that is not trusted", () => {
  test("has git run none of its scripts", () => {
    const root = repository({
      f: "old\r\n",
      ".gitattributes": "* filter=own.one\n",
      run: "#!/bin/sh\ntouch ran\ncat\n",
    });
    chmodSync(path.join(root, "run"), 0o755);
    for (const key of ["filter.own.one.smudge", "filter.own.one.clean", "core.fsmonitor"])
      git(root, "config", key, "./run");
    git(root, "config", "filter.own.one.required", "true");
    write(root, { f: "new\r\n" });
    expect(textsAt(root, "f", "run", ".gitattributes")[0]).toBe("old\r\n");
    expect(existsSync(path.join(root, "ran"))).toBe(false);
  });

  test("cannot pass off a folder as the repository", () => {
    const root = repository({ f: "" });
    cpSync(path.join(repository({ other: "" }), ".git"), path.join(root, "stack"), { recursive: true });
    expect(openRevision(path.join(root, "stack"), "HEAD", variables).commit).toBe(git(root, "rev-parse", "HEAD"));
  });

  test.each(['file("../outside")', 'file("link")', 'file(".git/HEAD")', 'join("", fileset("..", "*"))'])(
    "cannot read %s",
    (read) => {
      const root = repository({});
      write(root, { "main.iac": `output "o" { value = ${read} }`, "../outside": "private" });
      symlinkSync("../outside", path.join(root, "link"));
      const through = (mayLeave: boolean): string =>
        said(
          compile({ directory: root, fileSystem: sidesOf(openRevision(root, "HEAD", variables), {}, mayLeave).now }),
        );
      expect(through(false)).toContain("is not among the repository's files");
      expect(through(true)).toBe("");
    },
  );
});

test("both versions of a git component are fetched, and nothing is written into the project", () => {
  const queue = (delay: number): Record<string, string> => ({
    "main.iac": `unit "aws_sqs_queue" "q" { delay_seconds = ${delay} }`,
  });
  const parts = repository(queue(1));
  git(parts, "tag", "v1");
  git(commit(write(parts, queue(2))), "tag", "v2");
  const using = (ref: string): Record<string, string> => ({
    "main.iac": `component "c" { source = "git::file://${parts}?ref=${ref}" }`,
  });
  const root = folder(using("v1"));
  compile({ directory: root, variables });
  rmSync(path.join(root, ".ubx"), { recursive: true });
  write(commit(root), using("v2"));

  const options = { directory: root, variables: { ...variables, UBX_HOME: folder({}) } };
  const { now, then } = sidesOf(openRevision(root, "HEAD", variables), options, false);
  expect(
    diff({ ...options, fileSystem: now }, { fileSystem: then, isTracked: () => true }, undefined).stacks[0]?.result
      ?.changes,
  ).toMatchObject([{ action: "update", attributes: [{ old: { value: 1 }, new: { value: 2 } }] }]);
  expect(git(root, "status", "--short")).toBe("M main.iac");
  expect(readdirSync(root)).not.toContain(".ubx");
});
