// An npm registry on loopback that holds one provider SDK of our own making.
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { create } from "tar";
import { orchardSdk } from "../../packages/schema/test/fixture-sdk.ts";

export interface Registry {
  /** These point npm at it. */
  readonly variables: Readonly<Record<string, string | undefined>>;
  close(): void;
}

export async function orchardRegistry(scratch: string): Promise<Registry> {
  const files = orchardSdk("1.2.3");
  for (const [name, text] of Object.entries(files)) {
    const file = path.join(scratch, "package", name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  const tarball = path.join(scratch, "sdk.tgz");
  await create({ gzip: true, cwd: scratch, file: tarball }, ["package"]);

  const server = createServer((request, response) => {
    if (request.url === "/sdk.tgz") return void response.end(readFileSync(tarball));
    const manifest = JSON.parse(files["package.json"] ?? "");
    const versions = { "1.2.3": { ...manifest, dist: { tarball: `http://${request.headers.host}/sdk.tgz` } } };
    response.end(JSON.stringify({ name: manifest.name, "dist-tags": { latest: "1.2.3" }, versions }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  return {
    variables: {
      NPM_CONFIG_REGISTRY: undefined,
      npm_config_registry: `http://127.0.0.1:${typeof address === "object" && address?.port}`,
      npm_config_noproxy: "127.0.0.1",
      npm_config_cache: path.join(scratch, "npm-cache"),
      npm_config_update_notifier: "false",
    },
    close: () => void server.close(),
  };
}
