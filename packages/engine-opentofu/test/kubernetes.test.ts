import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "@jest/globals";
import { openRegistry } from "@ubx/schema";
import { innerTypes, type Type } from "@ubx/plugin-sdk";
import { typed, untyped } from "../src/built-in/dynamic.ts";
import { Catalog } from "../src/configuration/catalog.ts";
import { attributeOf, CUSTOM_RESOURCE } from "../src/kubernetes/bindings.ts";
import { kindsIn } from "../src/kubernetes/object-kind.ts";
import { respellingsIn, withDrift } from "../src/kubernetes/drift.ts";
import { unmetIn } from "../src/kubernetes/readiness.ts";
import { waitOf } from "../src/kubernetes/wait-annotations.ts";
import { kubeconfigOf } from "../src/kubernetes/kubeconfig.ts";
import { objectType } from "../src/kubernetes/object-type.ts";
import { objectsIn } from "../src/kubernetes/objects.ts";

const directory = mkdtempSync(path.join(tmpdir(), "ubx-kubeconfigs-"));
afterAll(() => rmSync(directory, { recursive: true }));

for (const name of ["a", "b"]) {
  const entries = (kind: string, entry: object): object[] =>
    [name, "both"].map((one) => ({ name: one, [kind]: entry }));
  const config = {
    "current-context": name,
    clusters: entries("cluster", { server: `https://${name}.invalid` }),
    users: entries("user", { token: name }),
    contexts: entries("context", { cluster: name, user: name }),
  };
  writeFileSync(path.join(directory, name), JSON.stringify(config));
}

test.each([
  [{ config_paths: ["a", "b"] }, "a", "a"],
  [{ config_paths: ["b", "a"], config_context: "both" }, "b", "b"],
  [{ config_paths: ["a", "b"], config_context: "b" }, "b", "b"],
  [{ config_paths: ["a", "b"], config_context_cluster: "b" }, "b", "a"],
  [{ config_path: "a", host: "c.invalid", token: "c" }, "c", "c"],
])("the settings %j choose the cluster %s and the user %s", (settings, cluster, user) => {
  const config = kubeconfigOf(settings, directory, {});
  expect([config.getCurrentCluster()?.server, config.getCurrentUser()?.token]).toEqual([
    `https://${cluster}.invalid`,
    user,
  ]);
});

test.each([
  [{ config_paths: [] }, "no cluster is configured"],
  [{ config_path: "missing" }, "does not exist"],
  [{ config_path: "a", config_context: "b" }, 'has no context "b"'],
  [null, "are not known"],
])("the settings %j choose no cluster", (settings, message) => {
  expect(() => kubeconfigOf(settings, directory, {})).toThrow(message);
});

const HEAD = "apiVersion: v1\nkind: Thing\nmetadata: { name: a }\n";

test("a manifest is read as Kubernetes reads it", () => {
  const text = `# nothing\n---\n${HEAD}spec: { <<: { a: 0755 }, b: off, c: "on", d: 2024-01-01, e: 12:30, f: ., g: null }
---\n{ "kind": "List", "items": [{ "apiVersion": "v1", "kind": "Thing", "metadata": { "name": "b" } }] }`;
  expect(objectsIn(text.replaceAll("\n", "\r\n"), "m.yaml").map(({ metadata, spec }) => [metadata.name, spec])).toEqual(
    [
      ["a", { a: 0o755, b: false, c: "on", d: "2024-01-01", e: "12:30", f: "." }],
      ["b", undefined],
    ],
  );
});

test.each([
  [`${HEAD}data: { token: "marker }`, /^m.yaml:4 is not valid YAML \([a-z ]+\)$/],
  [
    `${HEAD}---\napiVersion: v1\nkind: Thing\nmetadata: { name: .. }`,
    /^the object at m.yaml:5 needs a valid metadata.name$/,
  ],
  ["marker", /^the object at m.yaml:1 is not a Kubernetes object$/],
])("the manifest %j is refused at its line, and is not quoted", (text, message) => {
  expect(() => objectsIn(text, "m.yaml")).toThrow(message);
});

test("a value of any type keeps its numbers and its text apart", () => {
  expect(untyped(['["tuple",["number","string"]]', ["0.1", "0.1"]])).toEqual([0.1, "0.1"]);
  const value = { a: [1, "1", null, {}], b: true };
  expect(untyped(typed(value))).toEqual(value);
});

const registry = openRegistry();

function kindOf(name: string) {
  const type = registry.type("resource", name);
  const keys = new Set([type.inputs, type.outputs]);
  const add = (one: Type): unknown => (one.kind === "named" ? keys.add(one.name) : innerTypes(one).map(add));
  for (const key of keys) for (const field of registry.object(key).fields) add(field.type);
  const objects = Object.fromEntries([...keys].map((key) => [key, registry.object(key)]));
  return [...kindsIn(Catalog.of({ schema: { packages: [], types: [type], objects } })).values()][0];
}

test("every kind that Terraform lacks is served, and no field of one has the name of another attribute", () => {
  const types = [...new Set(registry.names("resource", "kubernetes").map((name) => registry.type("resource", name)))];
  const objects = types.filter(({ name, terraform }) => !terraform && !/_list$|_(helm|yaml|kustomize)_v\d/.test(name));
  const names = new Set(objects.flatMap(({ name }) => kindOf(name).content.map(attributeOf)));
  const taken =
    "id uid digest live live_namespace observed manager count for_each provider lifecycle depends_on connection provisioner dynamic timeouts";
  expect(objects.length).toBeGreaterThan(300);
  expect(taken.split(" ").filter((name) => names.has(name))).toEqual([]);
});

test.each([
  ["condition=ready", { conditions: [{ type: "Ready", status: "True" }] }, true],
  ["condition=Ready=False", { conditions: [{ type: "Ready", status: "True" }] }, false],
  ["condition=Ready", { observedGeneration: 1, conditions: [{ type: "Ready", status: "True" }] }, false],
  ["condition=Ready", undefined, false],
  ["jsonpath={.status.phase}=Running", { phase: "Pending" }, false],
  ["jsonpath={.status.ready}=2", { ready: 2 }, true],
  ['jsonpath={.status.conditions[?(@.type=="A")].status}=True', { conditions: [{ type: "A", status: "True" }] }, true],
  ['["jsonpath={.status.a}", "jsonpath={.status.b}"]', { a: 0 }, false],
])("the wait for %s, with the status %j, is over: %j", (condition, status, isOver) => {
  const metadata = { name: "a", generation: 2, annotations: { "pulumi.com/waitFor": condition } };
  const object = { apiVersion: "v1", kind: "A", metadata, status };
  expect(unmetIn(object, waitOf(object)) === undefined).toBe(isOver);
});

test.each([
  [{ api_version: "a.test/v2" }, []],
  [{ metadata: { name: "x", namespace: "default" } }, []],
  [{ api_version: "b.test/v1" }, ["api_version"]],
  [{ kind: "B" }, ["kind"]],
  [{ metadata: { name: "y", namespace: "other" } }, ["metadata.name", "metadata.namespace"]],
])("a change to %j replaces a custom resource because of %j", async (change, replaces) => {
  const config = { api_version: "a.test/v1", kind: "A", metadata: { name: "x", namespace: null }, spec: null };
  const type = objectType(() => Promise.reject(new Error("a plan asks no cluster")), kindOf(CUSTOM_RESOURCE));
  expect(await type.plan({ ...config, live_namespace: "default" }, { ...config, ...change })).toMatchObject({
    replaces,
  });
});

test("drift in one field does not make drift of what the cluster has respelled, dropped or added in another", () => {
  const written = { label: "1", cpu: "0.5", paused: false, tolerations: [{ key: "a" }] };
  const live = { label: "1", cpu: "500m", tolerations: [{ key: "a", effect: "x" }, { key: "added" }], more: 1 };
  const respellings = respellingsIn(written, live);
  expect(withDrift(written, { ...live, label: "2" }, respellings)).toEqual({ ...written, label: "2" });
  const changed = { cpu: "1", paused: true, tolerations: [] };
  expect(withDrift(written, { ...live, ...changed }, respellings)).toEqual({ ...written, ...changed });
});

test("a patch has not drifted when others change the named elements around its own", () => {
  const written = { containers: [{ name: "b", image: "2" }] };
  const live = { containers: [{ name: "a", image: "1" }, ...written.containers] };
  expect(withDrift(written, live, "", true)).toEqual(written);
});
