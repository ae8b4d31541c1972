// A chart's values on the OpenTofu engine: where they come from, and lifecycle paths into them. The API server is real.
import { chmodSync, readFileSync } from "node:fs";
import { beforeAll, expect, test } from "@jest/globals";
import { brief, filesHolding, type Deployable } from "../support/deploy.ts";
import { CHART, startKubernetes, type Cluster } from "./support/kubernetes.ts";
import { onOpenTofu, outputsOf } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

const APPLY = ["apply", "--yes"];

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startKubernetes();
}, SETUP_TIMEOUT);

const stackOf = (files: Record<string, string>): Promise<Deployable> =>
  onOpenTofu({ ...CHART, ...files }, { KUBECONFIG: cluster.kubeconfig, UBX_INPUT_password: "marker-password" });
const dataOf = async (name: string) =>
  JSON.parse((await cluster.get(`/api/v1/namespaces/default/configmaps/${name}`)).body).data;
const valuesOf = async (name: string): Promise<unknown> => JSON.parse((await dataOf(name)).values);

test("ignore_changes keeps parts of the values, also of Pending ones and after a move", async () => {
  const source = (name: string, edition: string, more: string): string => `
    input "password" { sensitive = true }
    unit "terraform_data" "later" { input = { a = "${edition}", b = "${edition}" } }
    deploy "helm" "${name}" {
      name  = "kept"
      chart = "./chart"
      values = {
        image   = { tag = "${edition}", ratio = 0.1, ${edition === "new" ? "added = true" : 'dropped = "007"'} }
        "a.b/c" = "\${input.password} ${edition}"
        workers = [{ size = "${edition}", name = "${edition}" }]
        pending = ~unit.terraform_data.later.output
      }
      lifecycle {
        ignore_changes = [values.image, values["a.b/c"], values.workers[*].size, values.pending.a, values.absent]
      }
    }
    ${more}`;
  const stack = await stackOf({ "main.iac": source("first", "old", "") });
  await stack.succeed(APPLY);
  expect(await stack.changes(["plan"])).toEqual([]);

  stack.write({ "main.iac": source("second", "new", "moved { from = deploy.helm.first; to = deploy.helm.second }") });
  await stack.succeed(APPLY);
  expect(await valuesOf("kept")).toEqual({
    image: { tag: "old", ratio: 0.1, dropped: "007" },
    "a.b/c": "marker-password old",
    workers: [{ size: "old", name: "new" }],
    pending: { a: "old", b: "new" },
  });
  expect(await stack.changes(["plan"])).toEqual([]);
  expect(filesHolding(stack.directory, "marker-")).toEqual([]);
  expect(stack.printed.join()).not.toContain("marker-");
});

test("replace_on_changes replaces a release for a part of its values, and not for another that is unknown", async () => {
  const stack = await stackOf({
    "main.iac": `
      input "zone" { default = "a" }
      input "other" { default = "a" }
      unit "terraform_data" "zone" { input = input.zone }
      unit "terraform_data" "other" { input = input.other }
      deploy "helm" "watched" {
        chart  = "./chart"
        values = { disk = { zone = ~unit.terraform_data.zone.input, label = ~unit.terraform_data.other.output } }
        lifecycle { replace_on_changes = [values.disk.zone] }
      }
      output "values" { value = ~deploy.helm.watched.values }`,
  });
  await stack.succeed(APPLY);
  const planned = async (input: string) => brief(await stack.changes(["plan", "--input", input])).sort();
  expect(await planned("other=b")).toEqual(["update deploy.helm.watched", "update unit.terraform_data.other"]);
  expect(await planned("zone=b")).toEqual(["replace deploy.helm.watched", "update unit.terraform_data.zone"]);
  await stack.succeed([...APPLY, "--input", "zone=b"]);
  expect(await valuesOf("watched")).toEqual({ disk: { zone: "b", label: "a" } });
  expect(await outputsOf(stack)).toEqual({ values: await valuesOf("watched") });
  expect(await planned("zone=b")).toEqual([]);
});

test("files of values are merged in their order, and a program may change what is rendered", async () => {
  const stack = await stackOf({
    "base.yaml": "\uFEFFimage: { name: web, tag: base }\r\nmode: 0644\r\nhosts: [a, b]\r\n",
    "prod.yaml": "image: { tag: prod }\nhosts: [c]\n",
    "edit.sh": "#!/bin/sh\nsed s/plain/edited/\n",
    "main.iac": `
      unit "terraform_data" "later" { input = { pull = "always" } }
      deploy "helm" "known" {
        chart            = "./chart"
        value_yaml_files = [fileasset("base.yaml"), fileasset("prod.yaml")]
        values           = { image = ~unit.terraform_data.later.output }
        postrender       = abspath("edit.sh")
      }
      deploy "helm" "chosen" {
        chart            = abspath("chart")
        value_yaml_files = ~unit.terraform_data.later.id == "" ? [] : [fileasset("prod.yaml")]
        repository_opts  = ~unit.terraform_data.later.id == "" ? { username = "nobody" } : null
        values           = { image = { name = "api" } }
      }`,
  });
  chmodSync(stack.path("edit.sh"), 0o755);
  await stack.succeed(APPLY);
  expect(await valuesOf("known")).toEqual({
    image: { name: "web", tag: "prod", pull: "always" },
    mode: 0o644,
    hosts: ["c"],
  });
  expect(await valuesOf("chosen")).toEqual({ image: { name: "api", tag: "prod" }, hosts: ["c"] });
  expect((await dataOf("known")).rendered).toBe("edited");
});

test("a chart and an object reach the cluster with the credentials of an exec block, even a Pending one", async () => {
  const [{ cluster: entry }] = JSON.parse(readFileSync(cluster.kubeconfig, "utf8")).clusters;
  const version = "client.authentication.k8s.io/v1beta1";
  const credential = JSON.stringify({ apiVersion: version, kind: "ExecCredential", status: { token: "test-token" } });
  const stack = await stackOf({
    "credential.json": credential,
    "ca.crt": readFileSync(entry["certificate-authority"], "utf8"),
    "main.iac": `
      unit "terraform_data" "later" {}
      local "exec" { value = [{ api_version = "${version}", command = "cat", args = [abspath("credential.json")] }] }
      provider "kubernetes" {
        for_each               = ["known", "pending"]
        alias                  = "own"
        source                 = "hashicorp/kubernetes"
        host                   = "${entry.server}"
        cluster_ca_certificate = file("ca.crt")
        exec                   = each.key == "known" ? local.exec : ~unit.terraform_data.later.id == "" ? null : local.exec
      }
      deploy "helm" "exec" {
        for_each = ["known", "pending"]
        provider = provider.kubernetes.own[each.key]
        chart    = "./chart"
      }
      unit "kubernetes_coordination_v1_lease" "exec" {
        provider = provider.kubernetes.own["pending"]
        metadata { name = "exec" }
      }`,
  });
  await stack.succeed(["schema", "sync"]);
  await stack.succeed(APPLY, { env: { KUBECONFIG: "/dev/null" } });
  expect([await valuesOf("exec-known"), await valuesOf("exec-pending")]).toEqual([{}, {}]);
  expect((await cluster.get("/apis/coordination.k8s.io/v1/namespaces/default/leases/exec")).status).toBe(200);
});
