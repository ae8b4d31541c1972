// `secret()` with a Pending path or field. OpenTofu reads its data source as soon as both are known, which may be during apply.
import { createHash } from "node:crypto";
import { LOCAL_SECRET_TYPE, VAULT_SECRET_TYPE } from "../built-in/names.ts";
import { servedSecret } from "../expressions/served.ts";
import { call, embed, withVariable } from "../expressions/syntax.ts";
import type { Term } from "../expressions/term.ts";
import { Refusal } from "../refusal.ts";
import type { Draft } from "./draft.ts";
import { builtInSecret, cloudOf, fieldOf, type ProviderFor } from "./secret-stores.ts";

interface PendingSecret {
  readonly backend: string;
  readonly path: Term;
  readonly field: Term | undefined;
}

/** The code without the text of its strings, and with what they interpolate. */
function withoutText(code: string): string {
  const open: ("text" | "code")[] = [];
  return code.replace(/\\.|\$\{|[^]/g, (token) => {
    const isText = open.at(-1) === "text";
    if (token === (isText ? '"' : "}")) open.pop();
    else if (token === (isText ? "${" : "{")) open.push("code");
    else if (token === '"') open.push("text");
    return isText ? " " : token;
  });
}

/** Whether the code reads `self`, or a variable of a loop around it. A data source is a block of its own, and sees neither. */
function readsSurroundings(code: string): boolean {
  const bare = withoutText(code);
  const firstFree = withVariable((name) => Number(name.slice(1)));
  const variables = [...bare.matchAll(/(?<![\w.-])v(\d+)k?\b/g)];
  return /(?<![\w.-])self\b/.test(bare) || variables.some(([, depth]) => Number(depth) < firstFree);
}

export function pendingSecret({ backend, path, field }: PendingSecret, providerFor: ProviderFor, draft: Draft): string {
  const fieldCode = field?.code ?? "null";
  if ([path.code, fieldCode].some(readsSurroundings)) {
    if (["env", "file", "vault"].includes(backend))
      return servedSecret(backend, path.code, fieldCode, draft.translator);
    throw new Refusal(
      `the path or the field of a secret in ${backend} comes from self, or from a loop over a Pending collection`,
      {
        help: "read the secret in a local, or loop over keys that are known before apply",
      },
    );
  }
  const label = `pending ${createHash("sha256")
    .update(JSON.stringify([backend, path.code, fieldCode]))
    .digest("hex")
    .slice(0, 16)}`;
  const body = { path: embed(path.code), field: embed(fieldCode) };
  if (backend === "vault") return builtInSecret(VAULT_SECRET_TYPE, label, body, draft);
  if (backend === "env" || backend === "file")
    return builtInSecret(LOCAL_SECRET_TYPE, label, { backend, ...body }, draft);

  const { translator } = draft;
  const [cloud, ask] = cloudOf(backend, label, providerFor, draft);
  const text = call("sensitive", cloud.readPending(translator.local(path.code), ask));
  if (fieldCode === "null") return text;
  const key = translator.local(fieldCode);
  const picked = fieldOf(text, key, `a secret in ${backend} does not have the field that is asked for`);
  return translator.local(call("sensitive", `(${key} == null ? ${text} : ${picked})`));
}
