// A module registry on loopback, over HTTPS, with a second origin that serves its archives.
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer, type Server } from "node:https";
import type { AddressInfo } from "node:net";
import { zip } from "@ubx/stdlib";
import { execa } from "execa";
import { project } from "./cli.ts";

export type Texts = Readonly<Record<string, string>>;

/** An archive, or the address of a package elsewhere. `folder` follows the archive's address. */
export type Release = { readonly archive: Buffer; readonly folder?: string } | { readonly location: string };

export const zipped = (files: Texts): Release => ({
  archive: zip(Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) }))),
});

export class ModuleRegistry {
  /** By `NAMESPACE/NAME/SYSTEM`, then by version. Those of the namespace `private` need the token `open-sesame`. */
  readonly modules = new Map<string, Record<string, Release>>();
  /** Each as its path, and then its authorization if it has one. */
  readonly requests: string[] = [];
  readonly #home = project();
  readonly #servers: Server[] = [];
  host = "";
  #downloads = "";

  async start(): Promise<void> {
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=test";
    const names = ["-addext", "subjectAltName=IP:127.0.0.1"];
    await execa("openssl", [...request.split(" "), ...names], { cwd: this.#home.directory });
    [this.host, this.#downloads] = [await this.#listen(), await this.#listen()];
  }

  stop(): void {
    for (const server of this.#servers) server.close();
  }

  /** For a run with this home, in which the default registry is this one. `settings` are more of the CLI configuration. */
  variables(files: Texts = {}, settings = ""): Record<string, string | undefined> {
    const redirect = `host "registry.opentofu.org" {\n  services = { "modules.v1" = "https://${this.host}/default/" }\n}\n`;
    const home = project({ ".tofurc": redirect + settings, ...files });
    const unset = { TF_CLI_CONFIG_FILE: undefined, TERRAFORM_CONFIG: undefined, XDG_CONFIG_HOME: undefined };
    return { ...unset, HOME: home.directory, NO_PROXY: "127.0.0.1", NODE_EXTRA_CA_CERTS: this.#home.path("cert") };
  }

  async #listen(): Promise<string> {
    const keys = { key: this.#home.read("key"), cert: this.#home.read("cert") };
    const server = createServer(keys, (request, response) => this.#answer(request, response));
    this.#servers.push(server);
    await once(server.listen(0, "127.0.0.1"), "listening");
    return `127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  #answer({ url = "", headers: { authorization } }: IncomingMessage, response: ServerResponse): void {
    this.requests.push([url, authorization ?? []].flat().join(" "));
    const json = (body: object): void => void response.end(JSON.stringify(body));
    if (url === "/.well-known/terraform.json") return json({ "modules.v1": "/v1/" });
    const [, service, module = "", version = ""] = /^\/(\w+)\/([^/]+\/[^/]+\/[^/]+)\/([^/]+)/.exec(url) ?? [];
    if (service !== "files" && module.startsWith("private/") && authorization !== "Bearer open-sesame")
      return void response.writeHead(401).end();
    const releases = this.modules.get(module);
    if (releases && version === "versions")
      return json({ modules: [{ versions: Object.keys(releases).map((one) => ({ version: one })) }] });
    const release = releases?.[version];
    if (!release) return void response.writeHead(404).end();
    if (service === "files") return void response.end("archive" in release ? release.archive : "");
    const location =
      "location" in release
        ? release.location
        : `https://${this.#downloads}/files/${module}/${version}/package${release.folder ?? ""}?signature=hidden`;
    // OpenTofu's registry answers in the body, and Terraform's in a header.
    if (service === "default") json({ location });
    else response.writeHead(204, { "x-terraform-get": location }).end();
  }
}
