// One request and its response. Node's `fetch` takes no certificates and no proxy, and changes the headers.
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { isIP, type Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import tls from "node:tls";
import { gunzipSync } from "node:zlib";
import { hostOf, portOf, proxyFor } from "./proxy.ts";

/** By names in the form `Content-Type`. */
export type Headers = Readonly<Record<string, string>>;

export interface Request {
  readonly url: URL;
  readonly method: string;
  readonly headers: Headers;
  readonly body: string | undefined;
  readonly security: Pick<tls.ConnectionOptions, "ca" | "cert" | "key" | "rejectUnauthorized">;
}

export interface Response {
  readonly status: number;
  readonly headers: Headers;
  readonly body: Buffer;
}

export const headerName = (name: string): string =>
  name.toLowerCase().replace(/(^|-)./g, (start) => start.toUpperCase());

export const without = (headers: Headers, names: readonly string[]): Headers =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !names.includes(name)));

function credentials(header: string, { username, password }: URL): Headers {
  const pair = Buffer.from(decodeURIComponent(`${username}:${password}`));
  return username || password ? { [header]: `Basic ${pair.toString("base64")}` } : {};
}

/** The certificate is held against this host, and not against a `Host` header. */
const peer = (url: URL) => ({
  host: hostOf(url),
  port: Number(portOf(url)),
  servername: isIP(hostOf(url)) ? "" : hostOf(url),
});

function start(to: URL, options: https.RequestOptions): http.ClientRequest {
  return (to.protocol === "https:" ? https : http).request({ ...peer(to), ...options });
}

async function tunnel(proxy: URL, { url, security }: Request, signal: AbortSignal | undefined): Promise<Socket> {
  const path = `${url.hostname}:${portOf(url)}`;
  const headers = { Host: path, ...credentials("Proxy-Authorization", proxy) };
  const asking = start(proxy, { ...security, method: "CONNECT", path, headers, signal, agent: false }).end();
  const [{ statusCode }, socket] = (await once(asking, "connect")) as [http.IncomingMessage, Socket];
  if (statusCode === 200) return tls.connect({ ...security, ...peer(url), socket });
  socket.destroy();
  throw new Error(`the proxy answered with status ${statusCode}`);
}

async function send(request: Request, headers: Headers, signal: AbortSignal | undefined): Promise<http.ClientRequest> {
  const { url, method, security } = request;
  const path = url.pathname + url.search;
  const options = { ...security, method, path, headers, signal };
  const proxy = proxyFor(url, process.env);
  if (!proxy) return start(url, options);
  if (url.protocol === "http:") {
    const all = { ...credentials("Proxy-Authorization", proxy), ...headers };
    return start(proxy, { ...options, path: url.origin + path, headers: all });
  }
  const socket = await tunnel(proxy, request, signal);
  return start(url, { ...options, headers: { Connection: "keep-alive", ...headers }, createConnection: () => socket });
}

/** Go's client keeps to itself the headers that concern only the connection. */
function headersOf({ headersDistinct }: http.IncomingMessage): Headers {
  const all = Object.entries(headersDistinct).map(([name, values = []]) => [
    headerName(name),
    Buffer.from(values.join(", "), "latin1").toString(),
  ]);
  const headers: Headers = Object.fromEntries(all);
  return without(headers, [
    ...(headers["Transfer-Encoding"] ? ["Transfer-Encoding", "Trailer"] : []),
    ...(/\bclose\b/i.test(headers.Connection ?? "") ? ["Connection"] : []),
  ]);
}

export async function exchange(request: Request, signal: AbortSignal | undefined): Promise<Response> {
  const { url, method, body } = request;
  const asksForGzip = method !== "HEAD" && !request.headers["Accept-Encoding"] && !request.headers.Range;
  const given = Object.entries(request.headers).map(([name, value]) => [name, Buffer.from(value).toString("latin1")]);
  const all = {
    Host: url.host,
    "User-Agent": "ubx",
    ...credentials("Authorization", url),
    ...(asksForGzip && { "Accept-Encoding": "gzip" }),
    ...Object.fromEntries(given),
    ...((body || method === "POST") && { "Content-Length": String(Buffer.byteLength(body ?? "")) }),
  };
  const sent = (await send(request, all, signal)).end(body ? Buffer.from(body) : undefined);
  // An error after the response has begun is also the error of its body.
  sent.on("error", () => undefined);
  const [response] = (await once(sent, "response")) as [http.IncomingMessage];
  const [status = 0, headers, bytes] = [response.statusCode, headersOf(response), await buffer(response)];
  return asksForGzip && bytes.length > 0 && headers["Content-Encoding"]?.toLowerCase() === "gzip"
    ? { status, headers: without(headers, ["Content-Encoding", "Content-Length"]), body: gunzipSync(bytes) }
    : { status, headers, body: bytes };
}
