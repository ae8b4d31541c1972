// A stand-in for the calls of Google Cloud Storage that OpenTofu's backend makes: list, read, upload and delete.
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll } from "@jest/globals";

const TOKEN = "test-token";

export interface GoogleStorage {
  /** They keep the client on loopback. */
  readonly env: Readonly<Record<string, string>>;
  /** Those of its one bucket, which is called `state`. */
  readonly objects: Map<string, { readonly text: string; readonly generation: number }>;
}

const server = createServer();
afterAll(() => void server.close().closeAllConnections());

const objects: GoogleStorage["objects"] = new Map();
let generations = 0;

const described = (name: string): object => ({ bucket: "state", name, generation: `${objects.get(name)?.generation}` });

async function answer(request: IncomingMessage): Promise<[status: number, body?: string | object]> {
  const { pathname, searchParams } = new URL(request.url ?? "", "http://unused.test");
  const body = await text(request);
  if (request.headers.authorization !== `Bearer ${TOKEN}`) return [401];
  const [, api, encoded] = /^(?:(?:\/upload)?(\/storage\/v1)\/b\/state\/o|\/state)(?:\/(.+))?$/.exec(pathname) ?? [];
  if (api === undefined && encoded === undefined) return [404];
  const name = encoded === undefined ? searchParams.get("name") : decodeURIComponent(encoded);
  if (name === null)
    return [
      200,
      { items: [...objects.keys()].filter((one) => one.startsWith(searchParams.get("prefix") ?? "")).map(described) },
    ];

  const [stored, expected] = [objects.get(name), searchParams.get("ifGenerationMatch")];
  if (expected !== null && Number(expected) !== (stored?.generation ?? 0)) return [412];
  if (request.method === "POST") {
    const [, , content = ""] = body.split(/(?:^|\r\n)--\w+(?:--)?\r\n/);
    objects.set(name, { text: content.slice(content.indexOf("\r\n\r\n") + 4), generation: ++generations });
    return [200, described(name)];
  }
  if (!stored) return [404];
  if (request.method !== "DELETE") return [200, api === undefined ? stored.text : described(name)];
  objects.delete(name);
  return [204, ""];
}

export async function startGoogleStorage(): Promise<GoogleStorage> {
  server.on("request", (request, response) => {
    void answer(request).then(([code, body = { error: { code, message: "refused" } }]) =>
      response.writeHead(code).end(typeof body === "string" ? body : JSON.stringify(body)),
    );
  });
  server.on("connect", (_request, socket) => socket.end("HTTP/1.1 403 Forbidden\r\n\r\n"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const env = {
    GOOGLE_STORAGE_CUSTOM_ENDPOINT: `http://${host}/storage/v1/`,
    GOOGLE_OAUTH_ACCESS_TOKEN: TOKEN,
    GCE_METADATA_HOST: host,
    HTTPS_PROXY: `http://${host}`,
    NO_PROXY: "127.0.0.1",
  };
  return { env, objects };
}
