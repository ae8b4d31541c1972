// Where `tofu` gets a provider from. Both public registries are stood in for on loopback, and a proxy stops all else.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo } from "node:net";
import { afterAll, afterEach, beforeAll, expect, test } from "@jest/globals";
import { fetchProvider, type ProviderRequest } from "@ubx/engine-opentofu/providers";
import { execa } from "execa";
import { project, type Files } from "../support/cli.ts";
import { openTofuVariables } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

const [OWN, FORMER] = ["registry.opentofu.org", "registry.terraform.io"];
const PLATFORM = `${process.platform}_${process.arch === "x64" ? "amd64" : process.arch}`;
const PACKAGE = `terraform-provider-tiny_1.2.0_${PLATFORM}.zip`;

/** It holds one empty program, `terraform-provider-tiny`. */
const ZIP = Buffer.from(
  "UEsDBBQAAAAAAAAAIQAAAAAAAAAAAAAAAAAXAAAAdGVycmFmb3JtLXByb3ZpZGVyLXRpbnlQSwECFAMUAAAAAAAAACEAAAAAAAAAAAAAAAAAFwAAAAAAAAAAAAAA7YEAAAAAdGVycmFmb3JtLXByb3ZpZGVyLXRpbnlQSwUGAAAAAAEAAQBFAAAANQAAAAAA",
  "base64",
);
const SUM = createHash("sha256").update(ZIP).digest("hex");
const OTHER_PLATFORM = "f".repeat(64);
const WRONG = `h1:${"A".repeat(43)}=`;

const keys = project();
const servers: Server[] = [];
let asked: string[] = [];
let stopped: string[] = [];
let [url, proxy] = ["", ""];
let tofu: Readonly<Record<string, string>>;

function answerTo(path: string, token: string | undefined): string | Buffer | object | undefined {
  const [os, arch] = PLATFORM.split("_");
  const registry = `/${OWN}/acme/tiny`;
  const mirror = new RegExp(`^/(mirror${token === "Bearer let-me-in" ? "|private" : ""})/${FORMER}/acme/tiny/(.*)`);
  const ofMirror = mirror.exec(path)?.[2];
  if (ofMirror === "index.json") return { versions: { "1.2.0": {} } };
  if (ofMirror === "1.2.0.json") return { archives: { [PLATFORM]: { url: `${url}/${PACKAGE}` } } };
  return {
    [`${registry}/versions`]: { versions: [{ version: "1.2.0", protocols: ["5.0"] }] },
    [`${registry}/1.2.0/download/${os}/${arch}`]: {
      ...{ protocols: ["5.0"], os, arch, filename: PACKAGE, shasum: SUM, signing_keys: { gpg_public_keys: [] } },
      ...{ download_url: `${url}/${PACKAGE}`, shasums_url: `${url}/sums`, shasums_signature_url: `${url}/sums` },
    },
    "/sums": `${SUM}  ${PACKAGE}\n${OTHER_PLATFORM}  terraform-provider-tiny_1.2.0_plan9_arm.zip\n`,
    [`/${PACKAGE}`]: ZIP,
  }[path];
}

const serve: RequestListener = ({ url: path = "", headers }, response) => {
  asked.push(path);
  const answer = answerTo(path, headers.authorization);
  response.writeHead(answer === undefined ? 404 : 200, { "content-type": "application/json" });
  response.end(typeof answer === "string" || Buffer.isBuffer(answer) ? answer : JSON.stringify(answer));
};

async function listening(server: Server): Promise<string> {
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

beforeAll(async () => {
  tofu = await openTofuVariables();
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test -addext";
  await execa("openssl", [...request.split(" "), "subjectAltName=IP:127.0.0.1"], { cwd: keys.directory });
  url = `https://${await listening(createSecureServer({ key: keys.read("key"), cert: keys.read("cert") }, serve))}`;
  const refusing = createServer().on("connect", ({ url: host = "" }, socket) => {
    stopped.push(host);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  proxy = `http://${await listening(refusing)}`;
}, SETUP_TIMEOUT);

afterEach(() => {
  const seen = { former: asked.filter((path) => path.startsWith(`/${FORMER}`)), stopped };
  [asked, stopped] = [[], []];
  expect(seen).toEqual({ former: [], stopped: [] });
});
afterAll(() => servers.forEach((server) => server.close()));

/** `HOME` in the files stands for the folder that holds them. */
function fetchWith(files: Files, request: Partial<ProviderRequest> = {}) {
  const home = project();
  const hosts = [OWN, FORMER].map((host) => `host "${host}" { services = { "providers.v1" = "${url}/${host}/" } }`);
  const placed = Object.entries(files).map(([name, text]) => [
    name,
    typeof text === "string" ? text.replaceAll("HOME", home.directory) : text,
  ]);
  home.write({ ".terraform.d/hosts.tfrc": hosts.join("\n"), ...Object.fromEntries(placed) });
  const variables = { UBX_TOFU: tofu.UBX_TOFU, HOME: home.directory, SSL_CERT_FILE: keys.path("cert") };
  return fetchProvider(
    { name: "tiny", source: "acme/tiny", constraint: "~> 1.0", ...request },
    { ...variables, HTTPS_PROXY: proxy },
    { withSchema: false },
  );
}

const installing = (...methods: string[]): Files => ({
  ".tofurc": `# direct {}\nprovider_installation {\n${methods.join("\n")}\n}\n`,
});
const FOLDER = 'filesystem_mirror { path = "HOME/mirror" }';
const packed = (host: string, folder = "mirror"): Files => ({ [`${folder}/${host}/acme/tiny/${PACKAGE}`]: ZIP });
const askedRegistry = (): boolean => asked.some((path) => path.startsWith(`/${OWN}`));

test("a provider comes from OpenTofu's registry, with hashes that hold on every platform", async () => {
  const { version, hashes } = await fetchWith({});
  expect([version, hashes]).toEqual(["1.2.0", [expect.stringMatching(/^h1:/), `zh:${SUM}`, `zh:${OTHER_PLATFORM}`]]);
  const again = await fetchWith({}, { constraint: version, hashes: [WRONG, ...hashes.slice(1)] });
  expect(again.hashes).toEqual(expect.arrayContaining(hashes));
});

test.each<[string, () => Files]>([
  ["a folder", () => ({ ...installing(FOLDER), ...packed(FORMER) })],
  ["a folder, beside the registry", () => ({ ...installing(FOLDER, "direct {}"), ...packed(FORMER) })],
  ["a folder that OpenTofu searches by itself", () => packed(FORMER, ".terraform.d/plugins")],
  [
    "a folder that a JSON file names",
    () => ({
      ".terraform.d/a.tfrc.json": '{"provider_installation": [{"filesystem_mirror": [{"path": "HOME/mirror"}]}]}',
      ...packed(FORMER),
    }),
  ],
  ["a server", () => installing(`network_mirror { url = "${url}/mirror/" }`)],
  [
    "a server, beside the registry",
    () => installing(`network_mirror {\nurl = "${url}/mirror/"\ninclude = ["${FORMER}/*/*"]\n}`, "direct {}"),
  ],
  [
    "a server that wants credentials",
    () => ({
      ...installing(`network_mirror { url = "${url}/private/" }`),
      ".terraform.d/token.tfrc": `credentials "${new URL(url).host}" { token = "let-me-in" }`,
    }),
  ],
])("a mirror with the former registry's layout is used, and no registry is asked: %s", async (_, files) => {
  expect([(await fetchWith(files())).version, askedRegistry()]).toEqual(["1.2.0", false]);
});

test("a version that such a mirror lacks comes from OpenTofu's registry", async () => {
  const older = { [`mirror/${FORMER}/acme/tiny/${PACKAGE.replace("1.2.0", "0.9.0")}`]: ZIP };
  const { version } = await fetchWith({ ...installing(FOLDER, "direct {}"), ...older });
  expect([version, askedRegistry()]).toEqual(["1.2.0", true]);
});

test("the former registry is asked for a source that names it", async () => {
  await expect(fetchWith({}, { source: `${FORMER}/acme/tiny` })).rejects.toThrow("there is no provider");
  expect(asked.splice(0)).toContain(`/${FORMER}/acme/tiny/versions`);
});

test.each<[Partial<ProviderRequest>, string]>([
  [{ source: "acme/other" }, "there is no provider acme/other"],
  [{ constraint: "~> 2.0" }, 'no version of provider acme/tiny fits "~> 2.0"'],
  [{ constraint: "1.2.0", hashes: [WRONG] }, "acme/tiny 1.2.0 matches none of the hashes in ubx.lock"],
  [{ constraint: "1.2.0", hashes: [`zh:${SUM}`] }, "has no h1: hash"],
])("%j is refused: %s", async (request, message) => {
  await expect(fetchWith({ ...installing(FOLDER, "direct {}"), ...packed(FORMER) }, request)).rejects.toThrow(message);
});

test("a real provider gives its schema", async () => {
  const request = { name: "random", source: "hashicorp/random", constraint: undefined };
  expect(await fetchProvider(request, tofu, { withSchema: true })).toMatchObject({
    version: "3.9.0",
    schema: { resource_schemas: { random_pet: { block: { attributes: { length: { type: "number" } } } } } },
  });
});
