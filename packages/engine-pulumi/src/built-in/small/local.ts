import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Lookup, ResourceType } from "../resource-type.ts";
import { alike, lookupOf, resourceOf } from "./definition.ts";
import { digest, digestsOf } from "./digests.ts";
import { atLeastOne, atMostOne, matching, must } from "./rules.ts";
import { onFile } from "./system.ts";

interface Args {
  readonly filename: string;
  readonly content?: string;
  readonly sensitiveContent?: string;
  readonly contentBase64?: string;
  readonly source?: string;
  readonly filePermission: string;
  readonly directoryPermission: string;
}

/**
 * By path, the files that units name in this run, and whether a unit had the file before it. Pulumi deletes an old object
 * after it has made the new one, and that must not take the new file away.
 */
export type Claims = Map<string, "inherited" | "new">;

const PERMISSIONS = ["filePermission", "directoryPermission"];

const describe = (bytes: Buffer) => digestsOf(bytes, "content", "Sha1");
const read = (root: string, file: string): Buffer => onFile("read", file, () => readFileSync(path.resolve(root, file)));

function isBase64(value: unknown): boolean {
  const text = String(value).replace(/[\r\n]/g, "");
  return text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text);
}

function contentOf(root: string, { content, sensitiveContent, contentBase64, source }: Args): Buffer {
  if (contentBase64 !== undefined) return Buffer.from(contentBase64, "base64");
  return source === undefined ? Buffer.from(content ?? sensitiveContent ?? "") : read(root, source);
}

export function localFile(name: "local_file" | "local_sensitive_file", root: string, claims: Claims): ResourceType {
  const contents = ["content", "contentBase64", ...(name === "local_file" ? ["sensitiveContent"] : [])];
  const permission = name === "local_file" ? "0777" : "0700";
  const locate = (filename: unknown): string => path.resolve(root, String(filename));

  return resourceOf<Args>({
    name,
    changes: alike(["filename", "source", ...contents, ...PERMISSIONS], "replaces"),
    computed: alike(Object.keys(describe(Buffer.alloc(0))), contents),
    defaults: { filePermission: permission, directoryPermission: permission },
    rules: [
      atLeastOne(...contents, "source"),
      atMostOne(...contents, "source"),
      must("contentBase64", "be Base64", isBase64),
      ...PERMISSIONS.map((key) => matching(key, 'be octal digits up to 0777, such as "0644"', /^0?[0-7]{3}$/)),
    ],
    notice({ filename }, old) {
      const file = locate(filename);
      if (old.filename !== undefined && locate(old.filename) === file) claims.set(file, "inherited");
      else if (!claims.has(file)) claims.set(file, "new");
    },
    create(args) {
      const [file, bytes] = [locate(args.filename), contentOf(root, args)];
      onFile("write", args.filename, () => {
        mkdirSync(path.dirname(file), { recursive: true, mode: args.directoryPermission });
        // A file that exists would keep its permissions.
        if (claims.get(file) === "inherited") rmSync(file, { force: true });
        writeFileSync(file, bytes, { mode: args.filePermission });
      });
      return describe(bytes);
    },
    refresh: ({ filename, id }) =>
      existsSync(locate(filename)) && digest(read(root, filename), "sha1") === id ? {} : undefined,
    delete({ filename }) {
      const file = locate(filename);
      if (claims.has(file)) claims.set(file, "inherited");
      else onFile("delete", filename, () => rmSync(file, { force: true }));
    },
  });
}

/** It serves `local_sensitive_file` too, whose content the generated program makes secret. */
export function localFileLookup(root: string): Lookup {
  return lookupOf<{ readonly filename: string }>({
    read({ filename }) {
      const bytes = read(root, filename);
      return { content: bytes.toString(), contentBase64: bytes.toString("base64"), ...describe(bytes) };
    },
  });
}
