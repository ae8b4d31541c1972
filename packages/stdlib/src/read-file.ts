// The one function that reads the disk by itself. It is impure, so only an engine calls it, and never the compiler.
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { asString } from "./arguments.ts";
import { define } from "./definition.ts";
import { utf8Text } from "./encoding/bytes.ts";
import { badValue } from "./errors.ts";
import { checkTextLength } from "./limits.ts";

/** Each but the first gives what the function of its name with `file` in front gives. */
const FORMS = ["text", "base64", "md5", "sha1", "sha256", "sha512", "base64sha256", "base64sha512"];

function checkedForm(_path: unknown, given: unknown = "text"): string {
  const form = asString(given, "readfile: the form");
  if (!FORMS.includes(form)) throw badValue(`readfile: the form must be one of ${FORMS.join(", ")}`, form);
  return form;
}

function bytesOf(path: string): Buffer {
  try {
    // A pipe or a device might never end.
    if (statSync(path).isFile()) return readFileSync(path);
  } catch {
    // The system's message quotes the path, which may be a secret.
  }
  throw badValue("readfile: there is no file that can be read at this path", path);
}

/** The checker has made the path absolute. */
export function readfile(path: unknown, given?: unknown): string {
  const form = checkedForm(path, given);
  const bytes = bytesOf(asString(path, "readfile: the path"));
  const algorithm = /md5|sha\d+/.exec(form)?.[0];
  const encoding = form.startsWith("base64") ? "base64" : "hex";
  if (algorithm !== undefined) return createHash(algorithm).update(bytes).digest(encoding);
  checkTextLength(form === "text" ? bytes.length : 4 * Math.ceil(bytes.length / 3), "readfile: the result");
  return form === "text" ? utf8Text(bytes, "readfile") : bytes.toString("base64");
}

export const lateFileFunctions = {
  readfile: define(readfile, { path: "string", "form?": "string" }, "string", {
    summary:
      'A file that is read during apply, so the path may be Pending and the result is. `form` is `"text"`, `"base64"` or a digest such as `"base64sha256"`.',
    impure: { check: checkedForm },
  }),
};
