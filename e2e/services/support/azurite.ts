// Azurite, Microsoft's emulator of Azure Storage. OpenTofu takes no endpoint, and speaks only TLS to ACCOUNT.blob.SUFFIX. So a
// server on loopback describes a cloud whose suffix is `azurite.test`, and a proxy on loopback leads every host to Azurite.
import { createHmac } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { connect, type AddressInfo, type Server } from "node:net";
import path from "node:path";
import { afterAll } from "@jest/globals";
import { execa } from "execa";
import { project } from "../../support/cli.ts";
import { fromNpm } from "../../support/tools.ts";
import { program } from "./programs.ts";
import { freePort, startServer } from "./server.ts";

export interface Azurite {
  /** They keep the client on loopback, and hold the key of the account `acme`. */
  readonly env: Readonly<Record<string, string>> & { readonly AZURE_STORAGE_KEY: string };
  /** Asks for a path in that account, such as `/container/blob`. */
  send(path: string, init?: RequestInit): Promise<Response>;
}

const [ACCOUNT, KEY] = ["acme", btoa("a key that opens nothing else")];
const HOST = `${ACCOUNT}.blob.azurite.test`;

const servers: http.Server[] = [];
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

async function listening(server: Server & http.Server): Promise<number> {
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

function accountSas(): string {
  const fields = { sp: "rwdlac", ss: "b", srt: "sco", se: "2099-01-01T00:00:00Z", sv: "2019-12-12" };
  const signed = [ACCOUNT, fields.sp, fields.ss, fields.srt, "", fields.se, "", "", fields.sv, ""].join("\n");
  const sig = createHmac("sha256", atob(KEY)).update(signed).digest("base64");
  return new URLSearchParams({ ...fields, sig }).toString();
}

export async function startAzurite(): Promise<Azurite> {
  const [home, port] = [project(), await freePort()];
  const send: Azurite["send"] = (to, init) =>
    fetch(`http://127.0.0.1:${port}/${ACCOUNT}${to}${to.includes("?") ? "&" : "?"}${accountSas()}`, init);
  const main = path.join(await fromNpm("azurite@3.37.0"), "dist", "src", "blob", "main.js");
  const flags = ["--blobHost=127.0.0.1", `--blobPort=${port}`, "--inMemoryPersistence", "--disableTelemetry"];
  await startServer(process.execPath, [main, ...flags, "--skipApiVersionCheck"], {
    home: { ...home, env: { ...home.env, AZURITE_ACCOUNTS: `${ACCOUNT}:${KEY}` } },
    isReady: async () => (await send("?comp=list")).ok,
  });

  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=test";
  const names = ["-addext", `subjectAltName=IP:127.0.0.1,DNS:${HOST}`];
  await execa(await program("moto", "openssl"), [...request.split(" "), ...names], { cwd: home.directory });
  const cloud = { authentication: { audiences: ["test"] }, suffixes: { storage: "azurite.test" } };
  const front = await listening(
    https.createServer({ key: home.read("key"), cert: home.read("cert") }, (asked, response) => {
      const { method, url, headers } = asked;
      if (headers.host !== HOST) return void response.end(JSON.stringify(cloud));
      const passed = http.request({ host: "127.0.0.1", port, method, path: url, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode ?? 500, answer.rawHeaders)),
      );
      asked.pipe(passed);
    }),
  );
  const proxy = http.createServer().on("connect", (_request, socket) => {
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const onward = connect(front, "127.0.0.1");
    for (const end of [socket, onward]) end.on("error", () => undefined);
    socket.pipe(onward).pipe(socket);
  });
  const env = {
    AZURE_STORAGE_KEY: KEY,
    ARM_METADATA_HOST: `127.0.0.1:${front}`,
    ARM_USE_CLI: "false",
    HTTPS_PROXY: `http://127.0.0.1:${await listening(proxy)}`,
    NO_PROXY: "127.0.0.1",
    SSL_CERT_FILE: home.path("cert"),
  };
  return { env, send };
}
