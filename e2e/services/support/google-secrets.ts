// A stand-in for the one call of Google's Secret Manager that `secret()` makes.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll } from "@jest/globals";

export const GOOGLE_TOKEN = "test-token";

const server = createServer();
afterAll(() => void server.close().closeAllConnections());

/** `secrets` are by `PROJECT/NAME/VERSION`. It gives the variables that keep the provider on loopback. */
export async function startGoogleSecrets(secrets: Readonly<Record<string, string>>): Promise<Record<string, string>> {
  server.on("request", ({ url = "", headers }, response) => {
    const [, project, name, version] = /^\/v1\/projects\/(.+)\/secrets\/(.+)\/versions\/(.+):access/.exec(url) ?? [];
    const text = secrets[`${project}/${name}/${version}`];
    const code = headers.authorization !== `Bearer ${GOOGLE_TOKEN}` ? 401 : text === undefined ? 404 : 200;
    const found = {
      name: `projects/${project}/secrets/${name}/versions/${version === "latest" ? 2 : version}`,
      payload: { data: Buffer.from(text ?? "").toString("base64") },
    };
    response.writeHead(code, { "content-type": "application/json" });
    response.end(JSON.stringify(code === 200 ? found : { error: { code, message: `Secret [${name}] not found` } }));
  });
  // The provider asks Google who the token's owner is, and goes on without an answer.
  server.on("connect", (_request, socket) => socket.end("HTTP/1.1 403 Forbidden\r\n\r\n"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    GOOGLE_SECRET_MANAGER_CUSTOM_ENDPOINT: `http://${host}/v1/`,
    GCE_METADATA_HOST: host,
    HTTPS_PROXY: `http://${host}`,
    NO_PROXY: "127.0.0.1",
  };
}
