// What the `http` lookups ask: a server, the same behind TLS, and a proxy. All of them are on loopback.
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import type { AddressInfo, Server } from "node:net";
import { text } from "node:stream/consumers";
import { TLSSocket } from "node:tls";
import { gzipSync } from "node:zlib";
import { oracle } from "./oracle.ts";

export interface Web {
  readonly url: string;
  readonly secureUrl: string;
  /** They send every request for another host to this server, which answers it itself. */
  readonly proxyVariables: Readonly<Record<string, string>>;
  /** The server's certificate is its own authority, and serves as a client's too. */
  readonly files: { readonly "cert.pem": string; readonly "key.pem": string };
  stop(): void;
}

const CERTIFICATE = `
  unit "tls_private_key" "own" { algorithm = "ECDSA"; ecdsa_curve = "P256" }
  unit "tls_self_signed_cert" "own" {
    private_key_pem = ~unit.tls_private_key.own.private_key_pem; validity_period_hours = 1; is_ca_certificate = true
    allowed_uses = ["cert_signing", "digital_signature", "server_auth", "client_auth"]
    ip_addresses = ["127.0.0.1"]; dns_names = ["far.test"]; subject { common_name = "test" }
  }
  output "cert" { value = ~unit.tls_self_signed_cert.own.cert_pem }
  output "key" { value = ~unit.tls_private_key.own.private_key_pem; sensitive = true }`;

const ECHOED = ["host", "authorization", "x-own", "content-type", "content-length", "accept-encoding"];

function answering(): http.RequestListener {
  let flaky = 0;
  return (request, response) => {
    const { method, url = "", headers, socket } = request;
    const { pathname, searchParams } = new URL(url, "http://unused.test");
    const to = searchParams.get("to");
    const status = pathname === "/flaky" && flaky++ % 3 < 2 ? 503 : Number(searchParams.get("status") ?? 200);
    response.sendDate = false;
    response.writeHead(status, {
      "x-twice": ["one", "two"],
      ...(to !== null && { location: to || url }),
      ...(pathname === "/gzip" && { "content-encoding": "gzip" }),
    });
    if (pathname === "/never") return;
    if (pathname === "/gzip") return void response.end(gzipSync("packed"));
    const isKnownClient = socket instanceof TLSSocket && socket.authorized;
    const echoed = ECHOED.map((name) => headers[name]);
    void text(request).then((body) => response.end(JSON.stringify({ method, url, echoed, body, isKnownClient })));
  };
}

async function portOf(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

export async function startWeb(): Promise<Web> {
  const { cert = "", key = "" } = (await (await oracle({})).apply(CERTIFICATE)).outputs;
  const plain = http.createServer(answering());
  const secure = https.createServer({ cert, key, ca: cert, requestCert: true, rejectUnauthorized: false }, answering());
  plain.on("connect", (_request, socket) => {
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    secure.emit("connection", socket);
  });
  const url = `http://127.0.0.1:${await portOf(plain)}`;
  return {
    url,
    secureUrl: `https://127.0.0.1:${await portOf(secure)}`,
    proxyVariables: { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: "unused.test" },
    files: { "cert.pem": cert, "key.pem": key },
    stop() {
      for (const server of [plain, secure]) server.close().closeAllConnections();
    },
  };
}
