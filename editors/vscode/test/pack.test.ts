import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@jest/globals";
import { strFromU8, unzipSync } from "fflate";

test("the .vsix holds each file that its manifest names, and needs no package but vscode", () => {
  const scratch = mkdtempSync(path.join(tmpdir(), "ubx-"));
  const archive = path.join(scratch, "ubx.vsix");
  execFileSync("npm", ["run", "-s", "vsix", "--", archive], {
    cwd: fileURLToPath(new URL("../../..", import.meta.url)),
  });
  const files = unzipSync(readFileSync(archive));
  rmSync(scratch, { recursive: true });

  const text = (file: string): string => strFromU8(files[path.posix.join("extension", file)] ?? new Uint8Array());
  const { main, version, contributes } = JSON.parse(text("package.json"));
  expect(text("../extension.vsixmanifest")).toContain(`Version="${version}"`);
  expect(JSON.parse(text(contributes.grammars[0].path)).scopeName).toBe(contributes.grammars[0].scopeName);
  expect(JSON.parse(text(contributes.languages[0].configuration)).comments.lineComment).toBe("#");
  const required = [...text(main).matchAll(/\brequire\("([^"]+)"\)/g)].map(([, name = ""]) => name);
  expect(new Set(required.filter((name) => !isBuiltin(name)))).toEqual(new Set(["vscode"]));
});
