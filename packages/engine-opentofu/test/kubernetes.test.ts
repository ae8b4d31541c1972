import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "@jest/globals";
import { typed, untyped } from "../src/built-in/dynamic.ts";
import { kubeconfigOf } from "../src/kubernetes/kubeconfig.ts";
import { objectType } from "../src/kubernetes/object-type.ts";
import { objectsIn } from "../src/kubernetes/rendering.ts";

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

test.each([
  [{ api_version: "a.test/v2" }, []],
  [{ metadata: { name: "x", namespace: "default" } }, []],
  [{ api_version: "b.test/v1" }, ["api_version"]],
  [{ kind: "B" }, ["kind"]],
  [{ metadata: { name: "y", namespace: "other" } }, ["metadata.name", "metadata.namespace"]],
])("a change to %j replaces a custom resource because of %j", async (change, replaces) => {
  const config = { api_version: "a.test/v1", kind: "A", metadata: { name: "x", namespace: null }, spec: null };
  const type = objectType(() => Promise.reject(new Error("a plan asks no cluster")));
  expect(await type.plan({ ...config, live_namespace: "default" }, { ...config, ...change })).toMatchObject({
    replaces,
  });
});
