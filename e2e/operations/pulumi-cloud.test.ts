// The real CLI against a stand-in for the few calls to Pulumi Cloud that a first plan makes.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, expect, test } from "@jest/globals";
import { deployable, deployingWith } from "../support/deploy.ts";

const type = "pulumi:pulumi:Stack";
const network = (owner: string) => ({
  [`/api/stacks/${owner}/network/dev`]: { orgName: owner, projectName: "network", stackName: "dev" },
  [`/api/stacks/${owner}/network/dev/export`]: {
    version: 3,
    deployment: {
      manifest: { time: "2025-01-01T00:00:00Z", magic: "", version: "" },
      resources: [{ urn: `urn:pulumi:dev::network::${type}::network-dev`, type, custom: false, outputs: { owner } }],
    },
  },
});
const answers = {
  "/api/user": { githubLogin: "ada", organizations: [{ githubLogin: "acme" }] },
  "/api/capabilities": { capabilities: [] },
  "/api/user/stacks": { stacks: [{ orgName: "acme", projectName: "app", stackName: "prod" }] },
  ...network("ada"),
  ...network("acme"),
};

const writes: string[] = [];
const server = createServer(({ method, url = "" }, response) => {
  if (method !== "GET") writes.push(url);
  const answer = answers[url.replace(/\?.*/, "")];
  response.writeHead(answer ? 200 : 404).end(JSON.stringify(answer ?? { code: 404, message: "not found" }));
}).listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => void server.close());

test.each([
  ["", "ada"],
  ["organization: acme", "acme"],
])("with %j, a first plan needs no passphrase, and reads the other stack of %s", async (setting, owner) => {
  const backend = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const plain = await deployable({
    "ubx.yaml": `project: app\nbackend: ${backend}\nsecrets_provider: default\n${setting}`,
    "main.iac": `remote "network" { source = "../network" }
      unit "ubx_password" "key" { length = 8; keepers = { owner = ~@network.owner } }`,
    "../network/ubx.yaml": `project: network\nbackend: ${backend}\n${setting}`,
    "../network/main.iac": 'output "owner" { value = "unset" }',
  });
  const { stdout, stderr } = await deployingWith(plain, { PULUMI_ACCESS_TOKEN: "test" }).succeed(["plan"]);
  expect(stdout).toContain(`owner = "${owner}"`);
  expect(stderr).toContain("there is state for prod");
  expect(writes).toEqual([]);
});
