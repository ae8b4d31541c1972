// The objects of a manifest, or of a Kustomize directory.
import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { LineCounter, parseAllDocuments, type ScalarTag } from "yaml";
import type { Variables } from "../state/backend.ts";
import { checkedObject, isRecord, type KubernetesObject } from "./objects.ts";

const scalar = (name: string, test: RegExp, resolve: (text: string) => unknown): ScalarTag => ({
  tag: `tag:yaml.org,2002:${name}`,
  default: true,
  test,
  resolve,
});

/** What Kubernetes reads as YAML 1.1 does. It has none of that version's dates and numbers in base 60. */
const OLDER_SCALARS = [
  scalar("int", /^[-+]?0[0-7]+$/, (text) => parseInt(text, 8)),
  scalar("int", /^[-+]?[1-9]\d*(_\d+)+$/, (text) => Number(text.replaceAll("_", ""))),
  scalar("bool", /^(y|Y|yes|Yes|YES|on|On|ON)$/, () => true),
  scalar("bool", /^(n|N|no|No|NO|off|Off|OFF)$/, () => false),
];

function itemsOf(value: unknown): unknown[] {
  const isList = isRecord(value) && String(value.kind).endsWith("List");
  return isList && Array.isArray(value.items) ? value.items.flatMap(itemsOf) : value === null ? [] : [value];
}

/** No message quotes the text, which may hold a Secret. */
export function objectsIn(text: string, name: string): KubernetesObject[] {
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(text, {
    lineCounter,
    merge: true,
    schema: "core",
    logLevel: "silent",
    customTags: (tags) => [...OLDER_SCALARS, ...tags],
  });
  return documents.flatMap((document) => {
    const place = (offset: number): string => `${name}:${lineCounter.linePos(offset).line}`;
    const [error] = document.errors;
    if (error)
      throw new Error(`${place(error.pos[0])} is not valid YAML (${error.code.toLowerCase().replaceAll("_", " ")})`);
    const subject = `the object at ${place(document.contents?.range[0] ?? 0)}`;
    const json = JSON.stringify(document.toJS());
    if (json !== json.normalize("NFC"))
      throw new Error(`${subject} has text that is not in Unicode's normal form C, so OpenTofu would change it`);
    return itemsOf(JSON.parse(json)).map((item) => checkedObject(item, subject));
  });
}

export async function readManifest(file: string, stackDir: string): Promise<KubernetesObject[]> {
  const bytes = await readFile(path.resolve(stackDir, file)).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`${file} cannot be read (${error.code}). It must be one local file`);
  });
  if (!isUtf8(bytes)) throw new Error(`${file} is not in UTF-8`);
  return objectsIn(new TextDecoder().decode(bytes), file);
}

/** Neither of them contacts a cluster. */
const BUILDERS = [
  ["kustomize", "build"],
  ["kubectl", "kustomize"],
] as const;

export async function buildKustomization(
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
