// The types that only Pulumi's Kubernetes package has, on the OpenTofu engine and against a real API server.
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { brief, filesHolding, type Deployable } from "../support/deploy.ts";
import { startKubernetes, type Cluster } from "./support/kubernetes.ts";
import { onOpenTofu, outputsOf } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

const APPLY = ["apply", "--yes"];
const CORE = "/api/v1/namespaces/default";
const GADGETS = "/apis/example.test/v1/namespaces/default/gadgets";
const DEFINITION = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/gadgets.example.test";

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startKubernetes();
}, SETUP_TIMEOUT);

const stackOf = (files: Record<string, string>): Promise<Deployable> =>
  onOpenTofu(files, { KUBECONFIG: cluster.kubeconfig, UBX_INPUT_password: "marker-password" });
const read = async (url: string) => JSON.parse((await cluster.get(url)).body);
const statuses = (...urls: string[]) => Promise.all(urls.map(async (url) => (await cluster.get(url)).status));

function expectNoSecret(stack: Deployable): void {
  // The second is how the first starts in base64.
  for (const secret of ["marker-", btoa("marker")]) {
    expect(filesHolding(stack.directory, secret)).toEqual([]);
    expect(stack.printed.join()).not.toContain(secret);
  }
}

describe("a CRD and its object", () => {
  const SOURCE = `
    input "password" { sensitive = true }
    input "limit" { default = 5 }
    input "limit_of_wait" { default = "1m" }
    input "size" { default = 1 }
    unit "terraform_data" "later" { input = jsonencode({ type = "object", additional_properties = { type = "string" } }) }
    unit "kubernetes_apiextensions_v1_custom_resource_definition" "gadgets" {
      metadata {
        name        = "gadgets.example.test"
        annotations = { "pulumi.com/waitFor" = "condition=Established" }
      }
      spec = {
        group = "example.test"
        scope = "Namespaced"
        names = { kind = "Gadget", plural = "gadgets" }
        versions = [{
          name         = "v1"
          served       = true
          storage      = true
          subresources = { status = {} }
          schema = { open_api_v3_schema = { type = "object", properties = {
            status = { type = "object", x_kubernetes_preserve_unknown_fields = true }
            spec = { type = "object", properties = {
              max_size = { type = "integer", maximum = input.limit }
              password = { type = "string" }
              labels   = jsondecode(tostring(~unit.terraform_data.later.output))
            } }
          } } }
        }]
      }
    }
    local "crd" { value = ~unit.kubernetes_apiextensions_v1_custom_resource_definition.gadgets }
    unit "kubernetes_apiextensions_custom_resource" "gadget" {
      api_version = "\${local.crd.spec.group}/v1"
      kind        = local.crd.spec.names.kind
      metadata {
        name = "one"
        annotations = {
          "pulumi.com/waitFor"        = jsonencode(["condition=Ready", "jsonpath={.status.hosts[?(@.up==true)].name}"])
          "pulumi.com/timeoutSeconds" = "120"
        }
        owner_references = [{ api_version = "apiextensions.k8s.io/v1", kind = "CustomResourceDefinition", name = local.crd.metadata.name, uid = local.crd.metadata.uid }]
      }
      spec = { max_size = input.size, password = input.password, labels = { "a.test/owner" = "source \${input.size}" } }
      timeouts { update = input.limit_of_wait }
      lifecycle { ignore_changes = [spec.labels["a.test/owner"]] }
    }
    output "host" { value = ~unit.kubernetes_apiextensions_custom_resource.gadget.status.hosts[0].name }
    output "defaulted" { value = local.crd.spec.names.list_kind }
    output "stored" { value = local.crd.status.stored_versions }`;
  const GADGET = "unit.kubernetes_apiextensions_custom_resource.gadget";

  /** As a controller would, once the object has reached this generation. */
  async function reportReady(generation: number, name: string): Promise<void> {
    const deadline = Date.now() + 60_000;
    while ((await read(`${GADGETS}/one`).catch(() => ({}))).metadata?.generation !== generation) {
      if (Date.now() > deadline) throw new Error(`the object has not reached generation ${generation}`);
      await sleep(100);
    }
    const conditions = [{ type: "Ready", status: "True", observedGeneration: generation }];
    await cluster.patch(`${GADGETS}/one/status`, { status: { conditions, hosts: [{ name, up: true }] } });
  }

  let stack: Deployable;
  beforeAll(async () => {
    stack = await stackOf({ "main.iac": SOURCE });
  }, SETUP_TIMEOUT);

  test("arrive in the API's spelling, and the status is read once the controller has reported", async () => {
    await Promise.all([stack.succeed(APPLY), reportReady(1, "first.test")]);
    const definition = await read(DEFINITION);
    expect(definition.spec.versions[0].schema.openAPIV3Schema.properties).toEqual({
      status: { type: "object", "x-kubernetes-preserve-unknown-fields": true },
      spec: {
        type: "object",
        properties: {
          max_size: { type: "integer", maximum: 5 },
          password: { type: "string" },
          labels: { type: "object", additionalProperties: { type: "string" } },
        },
      },
    });
    expect((await read(`${GADGETS}/one`)).metadata.ownerReferences).toMatchObject([{ uid: definition.metadata.uid }]);
    expect(await outputsOf(stack)).toEqual({ host: "first.test", defaulted: "GadgetList", stored: ["v1"] });
  });

  test("a change to the CRD leaves alone the object that reads its group", async () => {
    const changes = await stack.changes([...APPLY, "--input", "limit=9"]);
    expect(brief(changes)).toEqual(["update unit.kubernetes_apiextensions_v1_custom_resource_definition.gadgets"]);
    expect(changes[0]?.attributes).toMatchObject([{ path: expect.stringMatching(/\["max_size"\]\.maximum$/) }]);
    stack.write({ "main.iac": SOURCE.replace("default = 5", "default = 9") });
  });

  test("a new status is not drift, and a refresh takes it in", async () => {
    await reportReady(1, "second.test");
    await stack.succeed(["drift"]);
    expect(await stack.changes([...APPLY, "--refresh"])).toEqual([]);
    expect(await outputsOf(stack)).toMatchObject({ host: "second.test" });
  });

  test("an update keeps what was changed by hand under an ignored key, and waits again after a timeout", async () => {
    await cluster.patch(`${GADGETS}/one`, { spec: { labels: { "a.test/owner": "by hand" } } });
    const { code, stdout, stderr } = await stack.run([...APPLY, "--input", "size=2", "--input", "limit_of_wait=1s"]);
    expect([code, stdout + stderr]).toEqual([1, expect.stringContaining("has not reached condition=Ready")]);
    expect((await read(`${GADGETS}/one`)).spec).toMatchObject({ max_size: 2, labels: { "a.test/owner": "by hand" } });

    const [changes] = await Promise.all([stack.changes([...APPLY, "--input", "size=3"]), reportReady(4, "third.test")]);
    expect(brief(changes)).toEqual([`update ${GADGET}`]);
    expect((await read(`${GADGETS}/one`)).spec.labels).toEqual({ "a.test/owner": "by hand" });
    expect(await outputsOf(stack)).toMatchObject({ host: "third.test" });
  });

  test("an owner that someone else has added is drift", async () => {
    const { ownerReferences } = (await read(`${GADGETS}/one`)).metadata;
    const added = { apiVersion: "v1", kind: "ConfigMap", name: "added", uid: "1234" };
    await cluster.patch(`${GADGETS}/one`, { metadata: { ownerReferences: [...ownerReferences, added] } });
    expect((await stack.run(["drift"])).stdout).toMatch(/metadata.owner_references\[1\].*"added"/s);
  });

  test("are destroyed without the source", async () => {
    rmSync(stack.path("main.iac"));
    await stack.succeed(["destroy", "--yes"]);
    expect(await statuses(DEFINITION)).toEqual([404]);
    expectNoSecret(stack);
  });
});

test("a patch sets its own fields of another's object, and takes only those away", async () => {
  await cluster.create(`${CORE}/configmaps`, { metadata: { name: "shared" }, data: { theirs: "a", taken: "b" } });
  await cluster.create(`${CORE}/secrets`, { metadata: { name: "shared" }, stringData: { theirs: "marker-theirs" } });
  const source = (force: boolean): string => `
    input "password" { sensitive = true }
    unit "kubernetes_core_v1_config_map_patch" "key" {
      for_each = ["added", "taken"]
      metadata { name = "shared"; annotations = each.key == "taken" ? { "pulumi.com/patchForce" = "${force}" } : null }
      data = { (each.key) = "ours" }
    }
    unit "kubernetes_core_v1_secret_patch" "login" {
      metadata { name = "shared"; annotations = { "pulumi.com/patchForce" = "true" } }
      string_data = { ours = input.password }
    }
    output "theirs" { value = ~unit.kubernetes_core_v1_config_map_patch.key["added"].data["theirs"] }`;
  const stack = await stackOf({ "main.iac": source(false) });
  const { stdout, stderr } = await stack.run(APPLY);
  expect(stdout + stderr).toMatch(/conflict[^]*\.data\.taken/);

  stack.write({ "main.iac": source(true) });
  await stack.succeed(APPLY);
  expect((await read(`${CORE}/configmaps/shared`)).data).toEqual({ theirs: "a", added: "ours", taken: "ours" });
  expect((await read(`${CORE}/secrets/shared`)).data.ours).toBe(btoa("marker-password"));
  expect(await outputsOf(stack)).toEqual({ theirs: "a" });
  await cluster.patch(`${CORE}/configmaps/shared`, { data: { theirs: "changed" } });
  await stack.succeed(["drift"]);
  await cluster.patch(`${CORE}/secrets/shared`, { stringData: { ours: "marker-by-hand" } });
  expect(brief(await stack.changes([...APPLY, "--refresh"]))).toEqual([
    "update unit.kubernetes_core_v1_secret_patch.login",
  ]);

  await stack.succeed(["destroy", "--yes"]);
  expect((await read(`${CORE}/configmaps/shared`)).data).toEqual({ theirs: "changed" });
  expect((await read(`${CORE}/secrets/shared`)).data).toEqual({ theirs: btoa("marker-theirs") });
  expectNoSecret(stack);
});

test("a group has the objects of files, a URL, text and values, and its resources are as secret as those", async () => {
  const configMap = (name: string): string => `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: ${name} }\n`;
  const server = createServer((_request, response) => response.end(configMap("served"))).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as { port: number };
  const stack = await stackOf({
    "parts/a.yaml": configMap("matched"),
    "parts/deep/b.yaml": configMap("too-deep"),
    "main.iac": `
      input "password" { sensitive = true }
      unit "terraform_data" "name" { input = "pending" }
      unit "kubernetes_yaml_v2_config_group" "open" {
        files = ["parts/*.yaml", "http://127.0.0.1:${port}/app.yaml"]
        objs  = [{ apiVersion = "v1", kind = "Service", metadata = { name = ~unit.terraform_data.name.output }, spec = { ports = [{ port = 80 }] } }]
      }
      unit "kubernetes_yaml_v2_config_group" "closed" {
        yaml = "${configMap("text").replaceAll("\n", "\\n")}data: { a: \${input.password} }"
      }
      output "open" { value = [for one in ~unit.kubernetes_yaml_v2_config_group.open.resources : one.metadata.name] }
      output "address" { value = ~unit.kubernetes_yaml_v2_config_group.open.resources[2].spec.clusterIP }
      output "closed" { value = ~unit.kubernetes_yaml_v2_config_group.closed.resources[0].data }`,
  });
  try {
    await stack.succeed(APPLY);
    expect(await stack.changes(["plan", "--refresh"])).toEqual([]);
  } finally {
    server.close();
  }
  expect((await stack.succeed(["output"])).stdout).toContain("matched");
  await stack.succeed(["state", "show", "unit.kubernetes_yaml_v2_config_group.closed"]);
  expectNoSecret(stack);
  expect(await outputsOf(stack)).toEqual({
    open: ["matched", "served", "pending"],
    address: (await read(`${CORE}/services/pending`)).spec.clusterIP,
    closed: { a: "marker-password" },
  });
  await stack.succeed(["destroy", "--yes"]);
  const maps = ["matched", "served", "text"].map((name) => `${CORE}/configmaps/${name}`);
  expect(await statuses(...maps)).toEqual([404, 404, 404]);
});

test("an import keeps what is ignored, and a change whose wait has failed can be taken back", async () => {
  const LEASES = "/apis/coordination.k8s.io/v1/namespaces/default/leases";
  const spec = { holderIdentity: "marker-live", leaseTransitions: 7 };
  await cluster.create(LEASES, { metadata: { name: "taken", labels: { owner: "live" } }, spec });
  const stack = await stackOf({
    "main.iac": `
      input "password" { sensitive = true }
      input "seconds" { default = 10 }
      unit "kubernetes_coordination_v1_lease" "taken" {
        metadata {
          name        = "taken"
          labels      = { owner = "source" }
          annotations = { "pulumi.com/waitFor" = "jsonpath={.spec.leaseDurationSeconds}=10" }
        }
        spec { holder_identity = input.password; lease_duration_seconds = input.seconds }
        timeouts { update = "1s" }
        lifecycle { ignore_changes = [spec.holder_identity, metadata.labels["owner"]] }
      }
      import "kubernetes_coordination_v1_lease" "taken" { id = "default/taken" }`,
  });
  await stack.succeed(APPLY);
  const wanted = { metadata: { labels: { owner: "live" } }, spec: { ...spec, leaseDurationSeconds: 10 } };
  expect(await read(`${LEASES}/taken`)).toMatchObject(wanted);
  expect(await stack.fail([...APPLY, "--input", "seconds=20"])).toContain("has not reached");
  await stack.succeed(APPLY);
  expect(await read(`${LEASES}/taken`)).toMatchObject(wanted);
  expectNoSecret(stack);
});
