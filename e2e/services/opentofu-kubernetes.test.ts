// The OpenTofu engine with Terraform's real Helm and Kubernetes providers, against a real API server.
import { readFileSync, rmSync } from "node:fs";
import { beforeAll, expect, test } from "@jest/globals";
import { brief, filesHolding, type Deployable } from "../support/deploy.ts";
import { CHART, startKubernetes, type Cluster } from "./support/kubernetes.ts";
import { onOpenTofu, outputsOf } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

const SOURCE = `
  input "replicas" { default = 1 }
  input "password" { sensitive = true }
  unit "random_pet" "name" {}
  unit "kubernetes_namespace" "shop" {
    metadata { name = "shop" }
  }
  unit "kubernetes_core_v1_secret" "both" {
    metadata { name = "both" }
    data        = { encoded = base64encode(input.password) }
    string_data = { "plain.txt" = "$\${a} %%{b}" }
  }
  unit "kubernetes_service" "web" {
    metadata { name = "web" }
    spec {
      dynamic "ports" {
        for_each = split("-", input.password)
        content { name = "p\${ports.key}"; port = 80 + strlen(ports.value); target_port = 8080 }
      }
    }
  }
  output "data" { value = ~unit.kubernetes_core_v1_secret.both.data }
  output "port" { value = ~unit.kubernetes_service.web.spec.ports[0].target_port }
  deploy "helm" "web" {
    chart     = "./chart"
    namespace = ~unit.kubernetes_namespace.shop.metadata.name
    wait      = false
    values = {
      pet          = { nickName = ~unit.random_pet.name.id }
      replicaCount = input.replicas
      password     = input.password
      "a.b"        = ["$\${HOME}", "true", "007"]
    }
  }
  output "pet" { value = ~unit.random_pet.name.id }
  output "chart" { value = ~deploy.helm.web.status.version }`;

let cluster: Cluster;
let stack: Deployable;
beforeAll(async () => {
  cluster = await startKubernetes();
  stack = await onOpenTofu(
    { ...CHART, "main.iac": SOURCE },
    { KUBECONFIG: cluster.kubeconfig, UBX_INPUT_password: "marker-password" },
  );
}, SETUP_TIMEOUT);

const configMap = (namespace: string, name: string) =>
  cluster.get(`/api/v1/namespaces/${namespace}/configmaps/${name}`);
const deployedValues = async (): Promise<unknown> =>
  JSON.parse(JSON.parse((await configMap("shop", "web")).body).data.values);

test("a local chart is installed with a Pending value, and its values arrive as written", async () => {
  await stack.succeed(["apply", "--yes"]);
  const { pet, chart } = await outputsOf(stack);
  expect(chart).toBe("1.2.3");
  expect(await deployedValues()).toEqual({
    pet: { nickName: pet },
    replicaCount: 1,
    password: "marker-password",
    "a.b": ["${HOME}", "true", "007"],
  });
});

test("typed objects arrive in the API's own form", async () => {
  const read = async (path: string) => JSON.parse((await cluster.get(`/api/v1/namespaces/default/${path}`)).body);
  const data = { encoded: btoa("marker-password"), "plain.txt": btoa("${a} %{b}") };
  expect((await read("secrets/both")).data).toEqual(data);
  expect((await read("services/web")).spec.ports).toMatchObject([
    { name: "p0", port: 86, targetPort: 8080 },
    { name: "p1", port: 88, targetPort: 8080 },
  ]);
  expect(await outputsOf(stack)).toMatchObject({ data, port: 8080 });
});

test("a changed template upgrades the release", async () => {
  const file = "chart/templates/settings.yaml";
  stack.write({ [file]: `${CHART[file]}  added: later\n` });
  expect(brief(await stack.changes(["apply", "--yes"]))).toEqual(["update deploy.helm.web"]);
  expect(JSON.parse((await configMap("shop", "web")).body).data.added).toBe("later");
  expect(await stack.changes(["plan"])).toEqual([]);
});

test("new values upgrade the release", async () => {
  expect(brief(await stack.changes(["apply", "--yes", "--input", "replicas=3"]))).toEqual(["update deploy.helm.web"]);
  expect(await deployedValues()).toMatchObject({ replicaCount: 3 });
  expect(filesHolding(stack.directory, "marker-")).toEqual([]);
  expect(stack.printed.join()).not.toContain("marker-");
});

test("refresh shows what was changed by hand, and takes it in", async () => {
  await cluster.patch("/api/v1/namespaces/default/services/web", { spec: { sessionAffinity: "ClientIP" } });
  const { stdout } = await stack.succeed(["refresh", "--yes"]);
  expect(stdout).toMatch(/service.web\n[^]*spec.session_affinity += "None" -> "ClientIP"/);
  expect((await stack.succeed(["state", "show", "unit.kubernetes_service.web"])).stdout).toContain("ClientIP");
});

test("destroy uninstalls the release", async () => {
  // No controller runs here to finish deleting the namespace.
  await stack.succeed(["destroy", "--yes", "--target", "deploy.helm.web"]);
  expect((await configMap("shop", "web")).status).toBe(404);
});

test("a kubeconfig may be Pending text, and state remembers it for destroy", async () => {
  const other = await onOpenTofu(
    {
      ...CHART,
      "main.iac": `
        input "kubeconfig" { sensitive = true }
        unit "terraform_data" "cluster" { input = input.kubeconfig }
        provider "kubernetes" { alias = "new"; kubeconfig = tostring(~unit.terraform_data.cluster.output) }
        unit "kubernetes_config_map" "plain" {
          provider = provider.kubernetes.new
          metadata { name = "plain" }
        }
        deploy "helm" "charted" { chart = "./chart"; provider = provider.kubernetes.new }`,
    },
    { UBX_INPUT_kubeconfig: readFileSync(cluster.kubeconfig, "utf8") },
  );
  const statuses = () =>
    Promise.all(["plain", "charted"].map(async (name) => (await configMap("default", name)).status));
  await other.succeed(["apply", "--yes"]);
  expect(await statuses()).toEqual([200, 200]);

  rmSync(other.path("main.iac"));
  await other.succeed(["destroy", "--yes"], { env: { UBX_INPUT_kubeconfig: undefined } });
  expect(await statuses()).toEqual([404, 404]);
  expect(filesHolding(other.directory, "test-token")).toEqual([]);
});
