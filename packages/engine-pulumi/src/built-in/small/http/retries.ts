import { setTimeout as delay } from "node:timers/promises";
import { isRecord } from "../../../properties.ts";
import { reasonOf } from "../system.ts";
import type { Request, Response } from "./exchange.ts";
import { followingRedirects, LastingError } from "./redirects.ts";

export interface Retry {
  /** How many may follow the first. */
  readonly attempts?: number;
  readonly minDelayMs?: number;
  readonly maxDelayMs?: number;
}

interface Failure {
  readonly reason: string;
  readonly isLasting?: boolean;
  /** What the server asks for, in milliseconds. */
  readonly wait?: number | undefined;
}

/** Node's codes for a certificate that is not trusted, and for a header that cannot be sent. */
const LASTING = /CERT|SIGNATURE|^ERR_INVALID_(CHAR|HTTP_TOKEN)$/;

function waitAskedFor({ status, headers: { "Retry-After": text = "" } }: Response): number | undefined {
  const wait = /^\d+$/.test(text) ? Number(text) * 1000 : Math.max(0, Date.parse(text) - Date.now());
  return (status === 429 || status === 503) && !Number.isNaN(wait) ? wait : undefined;
}

async function attempt(request: Request, timeoutMs: number | undefined): Promise<Response | Failure> {
  const signal = timeoutMs === undefined ? undefined : AbortSignal.timeout(Math.min(timeoutMs, 2 ** 31 - 1));
  try {
    const response = await followingRedirects(request, signal);
    const { status } = response;
    const hasFailed = status === 429 || (status >= 500 && status !== 501);
    return hasFailed ? { reason: `the server answered with status ${status}`, wait: waitAskedFor(response) } : response;
  } catch (error) {
    if (signal?.aborted) return { reason: `it took longer than request_timeout_ms, which is ${timeoutMs}` };
    const code = isRecord(error) ? String(error.code) : "";
    // Node's own words for these two name the host, which may be a part of a secret.
    if (code === "ENOTFOUND") return { reason: "its host is not known" };
    const reason = code === "ERR_TLS_CERT_ALTNAME_INVALID" ? "the certificate is for another host" : reasonOf(error);
    return { reason, isLasting: error instanceof LastingError || LASTING.test(code) };
  }
}

/** A status that is worth another attempt is an error when none is left. Any other status is an answer. */
export async function withRetries(request: Request, retry: Retry, timeoutMs: number | undefined): Promise<Response> {
  const { attempts = 0, minDelayMs = 1000, maxDelayMs = 30_000 } = retry;
  for (let made = 0; ; made++) {
    const result = await attempt(request, timeoutMs);
    if (!("reason" in result)) return result;
    if (result.isLasting || made >= attempts)
      throw new Error(`the request failed${made > 0 ? ` ${made + 1} times` : ""}: ${result.reason}`);
    await delay(result.wait ?? Math.min(minDelayMs * 2 ** made, maxDelayMs));
  }
}
