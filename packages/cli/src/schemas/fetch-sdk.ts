import path from "node:path";
import { execa } from "execa";
import { extract } from "tar";
import type { Variables } from "../context.ts";
import { UserError } from "../exit.ts";

interface Fetch {
  /** `NAME@VERSION`, where the version may be a range or a tag. */
  readonly spec: string;
  /** Where npm looks for the project's `.npmrc`. */
  readonly cwd: string;
  readonly env: Variables;
  readonly emptyFolder: string;
}

export interface FetchedSdk {
  readonly folder: string;
  readonly version: string;
}

/** npm's `--json` output: the tarballs that it wrote, or why it wrote none. */
type PackReport =
  | readonly { readonly filename: string; readonly version: string }[]
  | { readonly error?: { readonly summary?: string } };

/** Unpacks the declarations and code of an npm package, without its dependencies. None of its scripts runs. */
export async function fetchSdk({ spec, cwd, env, emptyFolder }: Fetch): Promise<FetchedSdk> {
  const args = ["pack", "--ignore-scripts", "--json", "--pack-destination", emptyFolder, "--", spec];
  const npm = await execa("npm", args, { cwd, env, extendEnv: false, reject: false, stdin: "ignore" });
  if (npm.code === "ENOENT")
    throw new UserError(`could not fetch ${spec}: npm is not on PATH`, "it comes with Node.js");
  const report: PackReport = /^[[{]/.test(npm.stdout) ? JSON.parse(npm.stdout) : {};
  const tarball = "length" in report ? report[0] : undefined;
  if (npm.failed || !tarball) {
    const cause = ("error" in report && report.error?.summary) || npm.stderr || npm.shortMessage;
    throw new UserError(`could not fetch ${spec}: ${cause}`, `\`npm view ${spec}\` shows what npm knows of it`);
  }
  await extract({
    file: path.join(emptyFolder, tarball.filename),
    cwd: emptyFolder,
    strip: 1,
    filter: (file, entry) => "type" in entry && entry.type === "File" && /(\.d\.ts|\.js|\/package\.json)$/.test(file),
  });
  return { folder: emptyFolder, version: tarball.version };
}
