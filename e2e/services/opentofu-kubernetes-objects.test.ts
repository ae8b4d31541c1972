// Custom resources, `sync`, manifests and Kustomize on the OpenTofu engine, against a real API server.
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import { brief, filesHolding, type Deployable } from "../support/deploy.ts";
import { startKubernetes, type Cluster } from "./support/kubernetes.ts";
import { onOpenTofu, outputsOf } from "./support/opentofu.ts";
import { installed, SETUP_TIMEOUT } from "./support/programs.ts";

const definition = (group: string, kind: string, version: string, plural = `${kind.toLowerCase()}s`): string => `---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: ${plural}.${group} }
spec:
  group: ${group}
  scope: Namespaced
  names: { kind: ${kind}, plural: ${plural} }
  versions:
    - name: ${version}
      served: true
      storage: true
      schema: { openAPIV3Schema: { type: object, x-kubernetes-preserve-unknown-fields: true } }
`;

const configMap = (name: string): string =>
  `---\napiVersion: v1\nkind: ConfigMap\nmetadata: { name: ${name} }\ndata: { a: "\${b}" }\n`;

const manifest = (token: string, more: string): string => `apiVersion: example.test/v1
kind: Widget
metadata: { name: early }
spec: { mode: 0644, enabled: yes }
---
apiVersion: v1
kind: Secret
metadata: { name: login }
stringData: { token: ${token} }
---
apiVersion: v1
kind: LimitRange
metadata: { name: limits }
spec: { limits: [{ type: Container, max: { cpu: "0.5" } }] }
${definition("example.test", "Widget", "v1")}${definition("argoproj.io", "Application", "v1alpha1")}${more}`;

const SOURCE = `
  input "kubeconfig" { sensitive = true }
  input "password" { sensitive = true }
  input "name" { default = "first" }
  unit "terraform_data" "cluster" { input = input.kubeconfig }
  provider "kubernetes" { alias = "new"; kubeconfig = tostring(~unit.terraform_data.cluster.output) }

  deploy "manifest" "base" { file = "base.yaml" }
  deploy "kustomize" "app" { path = "app"; namespace = "kube-public" }
  unit "kubernetes_apiextensions_custom_resource" "widget" {
    provider    = provider.kubernetes.new
    depends_on  = [deploy.manifest.base]
    api_version = "example.test/v1"
    kind        = "Widget"
    metadata { name = input.name; labels = { team = "a" } }
    spec = { ratio = 0.1, snake_case = [1, "two"], unset = null, login = { password = input.password }, size = 1 }
    lifecycle { ignore_changes = [spec.size] }
  }
  sync "argocd" "shop" {
    depends_on = [deploy.manifest.base]
    namespace  = "default"
    repo       = "https://git.example.test/shop.git"
    path       = "chart"
    values     = { widget = { uid = ~unit.kubernetes_apiextensions_custom_resource.widget.metadata.uid } }
  }
  output "id" { value = ~unit.kubernetes_apiextensions_custom_resource.widget.id }
  output "ratio" { value = ~unit.kubernetes_apiextensions_custom_resource.widget.spec.ratio }`;

const WIDGET = "unit.kubernetes_apiextensions_custom_resource.widget";
const WIDGETS = "/apis/example.test/v1/namespaces/default/widgets";
const CORE = "/api/v1/namespaces/default";
const BUILT = "/api/v1/namespaces/kube-public/configmaps/app-built";

let cluster: Cluster;
let stack: Deployable;
beforeAll(async () => {
  const [started, kubectl] = await Promise.all([startKubernetes(), installed("kubectl")]);
  cluster = started;
  stack = await onOpenTofu(
    {
      "main.iac": SOURCE,
      "base.yaml": manifest("marker-token", configMap("dropped")),
      "app/kustomization.yaml": "namePrefix: app-\nresources: [map.yaml]\n",
      "app/map.yaml": configMap("built"),
    },
    {
      KUBECONFIG: cluster.kubeconfig,
      PATH: [path.join(kubectl, "bin"), process.env.PATH].join(path.delimiter),
      UBX_INPUT_kubeconfig: readFileSync(cluster.kubeconfig, "utf8"),
      UBX_INPUT_password: "marker-password",
    },
  );
}, SETUP_TIMEOUT);

const read = async (url: string) => JSON.parse((await cluster.get(url)).body);
const statuses = (...urls: string[]) => Promise.all(urls.map(async (url) => (await cluster.get(url)).status));

test("one apply deploys CRDs and their objects, as they are written", async () => {
  const { stdout } = await stack.succeed(["apply", "--yes"]);
  expect(stdout).toContain("Widget.example.test early");
  const widget = await read(`${WIDGETS}/first`);
  expect(widget.spec).toEqual({ ratio: 0.1, snake_case: [1, "two"], login: { password: "marker-password" }, size: 1 });
  expect((await read(`${WIDGETS}/early`)).spec).toEqual({ mode: 0o644, enabled: true });
  expect((await read(`${CORE}/secrets/login`)).data).toEqual({ token: btoa("marker-token") });
  expect((await read(BUILT)).data).toEqual({ a: "${b}" });
  expect((await read("/apis/argoproj.io/v1alpha1/namespaces/default/applications/shop")).spec.source).toMatchObject({
    targetRevision: "HEAD",
    helm: { parameters: [{ name: "widget.uid", value: widget.metadata.uid }] },
  });
  expect(await outputsOf(stack)).toEqual({ id: "default/first", ratio: 0.1 });
});

test("drift is a change to a field that the source sets, and an apply undoes it", async () => {
  await cluster.patch(`${WIDGETS}/first`, { spec: { ratio: 2, size: 5, login: { password: "marker-by-hand" } } });
  await cluster.patch(`${WIDGETS}/early`, { spec: { added: 1 }, status: { ready: true } });
  await cluster.patch(BUILT, { data: { a: "edited" } });
  const changes = await stack.changes(["apply", "--yes", "--refresh"]);
  expect(brief(changes).sort()).toEqual(["update deploy.kustomize.app", `update ${WIDGET}`]);
  expect(JSON.stringify(changes)).toContain("edited");
  expect((await read(`${WIDGETS}/first`)).spec).toMatchObject({
    ratio: 0.1,
    size: 5,
    login: { password: "marker-password" },
  });
  expect((await read(BUILT)).data).toEqual({ a: "${b}" });
});

test("an object that someone else made is left alone, and what was applied before it is remembered", async () => {
  await cluster.create(`${CORE}/configmaps`, { metadata: { name: "theirs" }, data: { a: "theirs" } });
  stack.write({ "base.yaml": manifest("marker-rotated", configMap("added") + configMap("theirs")) });
  const { stdout, stderr } = await stack.run(["apply", "--yes"]);
  expect(stdout + stderr).toContain("ConfigMap theirs: it already exists");
  expect((await read(`${CORE}/configmaps/theirs`)).data).toEqual({ a: "theirs" });
  expect(await statuses(`${CORE}/configmaps/added`, `${CORE}/configmaps/dropped`)).toEqual([200, 200]);
});

test("a new name replaces an object, and what a manifest has dropped is deleted", async () => {
  stack.write({ "base.yaml": manifest("marker-rotated", "") });
  expect(brief(await stack.changes(["apply", "--yes", "--input", "name=second"])).sort()).toEqual([
    `replace ${WIDGET}`,
    "update deploy.manifest.base",
    "update sync.argocd.shop",
  ]);
  const gone = [`${WIDGETS}/first`, `${CORE}/configmaps/added`, `${CORE}/configmaps/dropped`];
  expect(await statuses(`${WIDGETS}/second`, ...gone)).toEqual([200, 404, 404, 404]);
  expect((await read(`${CORE}/secrets/login`)).data).toEqual({ token: btoa("marker-rotated") });
});

test("destroy needs no source, and no secret has been shown or stored in the clear", async () => {
  const urls = [`${WIDGETS}/second`, `${CORE}/secrets/login`, BUILT, `${CORE}/configmaps/theirs`];
  expect(await statuses(...urls)).toEqual([200, 200, 200, 200]);
  for (const name of ["main.iac", "base.yaml", "app"]) rmSync(stack.path(name), { recursive: true });
  await stack.succeed(["destroy", "--yes"], { env: { UBX_INPUT_kubeconfig: undefined } });
  expect(await statuses(...urls)).toEqual([404, 404, 404, 200]);
  // The second is how the first starts in base64.
  for (const secret of ["marker-", btoa("marker"), "test-token"]) {
    expect(filesHolding(stack.directory, secret)).toEqual([]);
    expect(stack.printed.join()).not.toContain(secret);
  }
});
