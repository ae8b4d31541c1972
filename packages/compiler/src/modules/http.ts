// A compile is synchronous and Node's HTTP client is not, so each request runs in a process of its own.
import { execaSync } from "execa";
import * as z from "zod/mini";
import { SourceError } from "../host/git-source.ts";

export type Variables = Readonly<Record<string, string | undefined>>;

export const MOST_BYTES = 2 ** 28;
const TIMEOUT_MS = 300_000;

/** The request comes on stdin, where no other user sees its token. `fetch` keeps that from another origin that it is redirected to. */
const CLIENT = `
  import { json } from "node:stream/consumers";
  import { pipeline } from "node:stream/promises";
  const { url, headers } = await json(process.stdin);
  try {
    const response = await fetch(url, { headers });
    const head = { status: response.status, url: response.url, location: response.headers.get("x-terraform-get") };
    process.stdout.write(JSON.stringify(head) + "\\n");
    await pipeline(response.body ?? [], process.stdout);
  } catch (error) {
    process.stderr.write(error.cause?.code ?? error.cause?.message ?? "the request is not valid");
    process.exitCode = 1;
  }`;

export interface Response {
  readonly status: number;
  /** After any redirects. */
  readonly url: string;
  /** The header `X-Terraform-Get`. */
  readonly location: string | null;
  readonly body: Buffer;
}

/** A URL may hold a password, or be signed, so a message names only its host. */
export const hostOf = (url: string): string => new URL(url).host;

/** It throws a `SourceError` if no answer comes. */
export function get(given: string, variables: Variables, token?: string): Response {
  const url = new URL(given);
  const login = url.username && `Basic ${btoa(unescape(`${url.username}:${url.password}`))}`;
  const authorization = token === undefined ? login : `Bearer ${token.trim()}`;
  [url.username, url.password] = ["", ""];
  const run = execaSync(process.execPath, ["--no-warnings", "--input-type=module", "--eval", CLIENT], {
    input: JSON.stringify({ url, headers: { "user-agent": "ubx", ...(authorization && { authorization }) } }),
    env: { NODE_USE_ENV_PROXY: "1", ...variables },
    extendEnv: false,
    encoding: "buffer",
    stripFinalNewline: false,
    maxBuffer: MOST_BYTES,
    timeout: TIMEOUT_MS,
    reject: false,
  });
  if (run.isMaxBuffer) throw new SourceError(`the answer of ${url.host} is larger than ${MOST_BYTES / 2 ** 20} MiB`);
  if (run.timedOut) throw new SourceError(`${url.host} did not answer within ${TIMEOUT_MS / 1000} seconds`);
  if (run.failed) {
    const cause = Buffer.from(run.stderr).toString().trim();
    const help = /CERT|SIGNATURE/.test(cause) ? "name its authority's certificate in NODE_EXTRA_CA_CERTS" : undefined;
    throw new SourceError(`${url.host} cannot be reached: ${cause}`, help);
  }
  const output = Buffer.from(run.stdout);
  const end = output.indexOf("\n");
  const head = z
    .object({ status: z.number(), url: z.string(), location: z.nullable(z.string()) })
    .parse(JSON.parse(output.toString("utf8", 0, end)));
  if (url.protocol === "https:" && !head.url.startsWith("https:"))
    throw new SourceError(`${url.host} redirects from HTTPS to plain HTTP`);
  return { ...head, body: output.subarray(end + 1) };
}
