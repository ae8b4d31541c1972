// The objects of a manifest, of a group of them, or of a Kustomize directory.
import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { glob } from "tinyglobby";
import * as z from "zod";
import { untyped } from "../built-in/dynamic.ts";
import type { Attributes } from "../built-in/values.ts";
import type { Variables } from "../state/backend.ts";
import { objectsIn, objectsOf, type KubernetesObject } from "./objects.ts";

const DOWNLOAD_LIMIT_MS = 60_000;

const isUrl = (file: string): boolean => /^https?:\/\//.test(file);

/** The rest of a URL may hold a token. */
const nameOf = (file: string): string => (isUrl(file) ? file.replace(/\/\/[^/]*@/, "//").replace(/[?#].*/, "") : file);

async function download(url: string): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) }).catch((error: Error) => {
    throw new Error(
      `${nameOf(url)} cannot be fetched${error.cause instanceof Error ? `: ${error.cause.message}` : ""}`,
    );
  });
  if (!response.ok) throw new Error(`${nameOf(url)} cannot be fetched: the server answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

async function readManifest(file: string, stackDir: string): Promise<KubernetesObject[]> {
  const bytes = isUrl(file)
    ? await download(file)
    : await readFile(path.resolve(stackDir, file)).catch((error: NodeJS.ErrnoException) => {
        throw new Error(`${file} cannot be read (${error.code}). It must be one file`);
      });
  if (!isUtf8(bytes)) throw new Error(`${nameOf(file)} is not in UTF-8`);
  return objectsIn(new TextDecoder().decode(bytes), nameOf(file));
}

/** A pattern has `*`, `?` and `[]`, as on Pulumi, and none of them matches a `/`. */
async function filesMatching(pattern: string, cwd: string): Promise<string[]> {
  if (isUrl(pattern) || !/[*?[]/.test(pattern)) return [pattern];
  const plain = pattern.replace(/\*+/g, "*").replace(/[(){}!]/g, "\\$&");
  const files = await glob(plain, { cwd, dot: true, expandDirectories: false });
  if (files.length === 0) throw new Error(`no file matches ${pattern}`);
  return files.sort();
}

/** Neither of them contacts a cluster. */
const BUILDERS = [
  ["kustomize", "build"],
  ["kubectl", "kustomize"],
] as const;

async function buildKustomization(
  directory: string,
  stackDir: string,
  variables: Variables,
): Promise<KubernetesObject[]> {
  for (const [program, command] of BUILDERS) {
    const options = { env: variables, extendEnv: false, stdin: "ignore", reject: false } as const;
    const { code, failed, stdout, stderr } = await execa(
      program,
      [command, path.resolve(stackDir, directory)],
      options,
    );
    if (code === "ENOENT") continue;
    if (failed) throw new Error(`\`${program} ${command}\` failed for ${directory}: ${stderr}`);
    return objectsIn(stdout, `the output of ${program}`);
  }
  throw new Error('on OpenTofu, deploy "kustomize" needs `kustomize` or `kubectl` on PATH');
}

const sources = z.object({
  directory: z.string().nullable(),
  file: z.string().nullable(),
  files: z.array(z.string()).nullable(),
  yaml: z.string().nullable(),
  objs: z.preprocess(untyped, z.array(z.unknown()).nullable()),
});

/** All that a resource's attributes name, in the order in which Pulumi takes it. */
export async function render(config: Attributes, stackDir: string, variables: Variables): Promise<KubernetesObject[]> {
  const { directory, file, files, yaml, objs } = sources.parse(config);
  if (directory !== null) return buildKustomization(directory, stackDir, variables);
  const matched = await Promise.all((files ?? []).map((pattern) => filesMatching(pattern, stackDir)));
  const names = file === null ? matched.flat() : [file];
  const read = await Promise.all(names.map((name) => readManifest(name, stackDir)));
  const given = (objs ?? []).flatMap((value, at) => objectsOf(value, `objs[${at}]`));
  return [...read.flat(), ...objectsIn(yaml ?? "", "yaml"), ...given];
}
