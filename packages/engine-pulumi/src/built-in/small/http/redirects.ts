import { exchange, without, type Request, type Response } from "./exchange.ts";

/** A failure that another attempt would repeat. */
export class LastingError extends Error {}

const MOST_REQUESTS = 10;
const CREDENTIALS = [
  "Authorization",
  "Www-Authenticate",
  "Cookie",
  "Cookie2",
  "Proxy-Authorization",
  "Proxy-Authenticate",
];
const ABOUT_THE_BODY = ["Content-Encoding", "Content-Language", "Content-Location", "Content-Type"];

export const isWebUrl = (text: string, base?: URL): boolean =>
  URL.canParse(text, base?.href) && /^https?:$/.test(new URL(text, base).protocol);

/** Credentials go only to the first host and its subdomains. */
function redirected(first: Request, last: Request, status: number, location: string): Request {
  if (!isWebUrl(location, last.url)) throw new LastingError("it was redirected to what is no http:// or https:// URL");
  const url = new URL(location, last.url);
  const keepsBody = status >= 307;
  const isTrusted = `.${url.hostname}`.endsWith(`.${first.url.hostname}`);
  const headers = without(last.headers, [
    ...(isTrusted ? [] : CREDENTIALS),
    ...(keepsBody ? [] : ABOUT_THE_BODY),
    ...(URL.canParse(location) || url.host !== last.url.host ? ["Host"] : []),
  ]);
  if (keepsBody) return { ...last, url, headers };
  return { ...last, url, headers, method: last.method === "HEAD" ? "HEAD" : "GET", body: undefined };
}

export async function followingRedirects(first: Request, signal: AbortSignal | undefined): Promise<Response> {
  let request = first;
  for (let count = 0; count < MOST_REQUESTS; count++) {
    const response = await exchange(request, signal);
    const { status, headers } = response;
    if (![301, 302, 303, 307, 308].includes(status) || !headers.Location) return response;
    request = redirected(first, request, status, headers.Location);
  }
  throw new LastingError(`it was redirected ${MOST_REQUESTS} times`);
}
