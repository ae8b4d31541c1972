import { expect, test } from "@jest/globals";
import { openStack } from "../src/project/open-stack.ts";
import { folder } from "./scratch.ts";

test("a stack's policies are the workspace's, then its own, then its environment's", () => {
  const directory = folder({
    "workspace.xcl": 'workspace "w" {\n  policies = ["./rules"]\n  stack "a" { path = "stacks/a" }\n}',
    "stacks/a/ubx.yaml": "policies: [mine]",
    "stacks/a/envs/dev/ubx.yaml": "policies:\n  - git::https://example.com/rules",
    "stacks/a/envs/prod/ubx.yaml": "policies: []",
  });
  const packs = (environment: string): string[] =>
    openStack({ directory, stack: "a", environment }).policyPacks.map(({ from, source }) => `${from} ${source}`);
  expect(packs("dev")).toEqual(["../.. ./rules", ". mine", ". git::https://example.com/rules"]);
  expect(packs("prod")).toEqual(["../.. ./rules", ". mine"]);
});

test.each(["policies: rules", "policies: [[rules]]", "policies: ['']"])("%s is refused", (text) => {
  const { reader } = openStack({ directory: folder({ "ubx.yaml": text }) });
  expect(reader.diagnostics.map(({ code }) => code)).toEqual(["invalid-config"]);
});
