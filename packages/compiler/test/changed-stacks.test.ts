import { chmodSync, rmSync } from "node:fs";
import path from "node:path";
import { afterEach, expect, test } from "@jest/globals";
import { findWorkspace } from "../src/index.ts";
import { changedStacks, openRevision, type ChangedStacks } from "../src/internal.ts";
import { git, repository, variables } from "./repository.ts";
import { write } from "./scratch.ts";

const files: Readonly<Record<string, string>> = {
  ".gitignore": "dist/\n*.pyc\n",
  "workspace.xcl": `workspace "w" {
    stack "net" { path = "./net" }
    stack "app" { path = "./app" }
    stack "web" { path = "./web" }
    stack "dns" { path = "./dns"; inputs = { ttl = 1 }; depends_on = ["net"] }
    stack "fn" { path = "./fn"; depends_on = ["dns"] }
  }`,
  "pet/main.iac": 'unit "random_pet" "p" { length = 2 }\noutput "id" { value = ~unit.random_pet.p.id }',
  "net/main.iac": 'component "pet" { source = "../pet" }\noutput "id" { value = ~component.pet.id }',
  "app/main.iac": 'output "id" { value = ~@net.id }',
  "web/main.iac": 'unit "random_pet" "p" { prefix = ~@app.id }\ndeploy "helm" "site" { chart = "../chart" }',
  "chart/Chart.yaml": "name: site\n",
  "dns/main.iac": `
    input "ttl" { type = int }
    input "token" { sensitive = true }
    unit "terraform_data" "d" { input = { location = "a", zone = file("zone.txt"), all = fileset(".", "*.zone") } }
    policy "own" { rule { resource = "terraform_data"; condition = true } }`,
  "dns/zone.txt": "a",
  "dns/inputs.yaml": "token: one\n",
  "dns/ubx.yaml": "policies: [../rules]\n",
  "rules/main.iac":
    'local "most" { value = 5 }\npolicy "short" { rule { resource = "random_pet"; condition = length < local.most } }',
  "fn/main.iac": 'unit "aws_lambda_layer_version" "l" { layer_name = "l"; code = filearchive("../src") }',
  "src/run.sh": "true",
};
const root = repository(files);
afterEach(() => {
  git(root, "reset", "--quiet", "--hard");
  git(root, "clean", "--quiet", "-fdx");
});

function chosen(environment?: string): ChangedStacks {
  const revision = openRevision(root, "main", variables);
  const { workspace } = findWorkspace({ directory: root });
  return changedStacks(workspace, { environment }, revision);
}

const reasons = (environment?: string): string =>
  [...chosen(environment).reasons].map(([label, reason]) => `${label} ${reason}`).join("; ");
const replace = (file: string, old: string, next: string): string =>
  write(root, { [file]: files[file]?.replace(old, next) ?? next });

test.each([
  ["pet/main.iac", "= 2", "= 3", "net has another program; app reads net; web reads app"],
  ["dns/main.iac", 'location = "a"', 'location = "b"', "dns has another program"],
  ["dns/main.iac", "condition = true", "condition = 1 == 1", "dns has other policies"],
  ["rules/main.iac", "= 5", "= 6", "dns has other policies"],
  ["workspace.xcl", "ttl = 1", "ttl = 2", "dns has other inputs"],
  ["dns/inputs.yaml", "one", "two", "dns has other inputs"],
  ["dns/ubx.yaml", "\n", "\nrefresh: true\n", "dns has other settings"],
  ["dns/zone.txt", "a", "b", "dns refers to files that differ"],
  ["dns/new.zone", "", "", "dns refers to files that differ"],
  ["src/more/new.js", "", "", "fn refers to files that differ"],
  ["chart/Chart.yaml", "site", "shop", "web refers to files that differ"],
  ["web/main.iac", "{", "{{", "web has another program"],
  ["workspace.xcl", '"fn"', '"layer"', "layer is new"],
  ["dns/envs/prod/inputs.yaml", "", "token: two", ""],
  ["src/cache.pyc", "", "", ""],
  ["README.md", "", "", ""],
])("an edit of %s from %j to %j gives: %s", (file, old, next, expected) => {
  replace(file, old, next);
  expect(reasons()).toBe(expected);
});

test("comments, layout and the names of source files make no difference", () => {
  for (const [file, text] of Object.entries(files))
    if (/\.(iac|xcl)$|(ubx|inputs)\.yaml$/.test(file))
      write(root, { [file]: `# A note.\n\n${text.replaceAll(" = ", "  = ")}` });
  git(root, "mv", "net/main.iac", "net/other.iac");
  expect(reasons()).toBe("");
});

test("an environment's own files count in that environment, and so do a file's mode and its removal", () => {
  write(root, { "dns/envs/prod/inputs.yaml": "token: two" });
  chmodSync(path.join(root, "src/run.sh"), 0o755);
  rmSync(path.join(root, "chart"), { recursive: true });
  expect(reasons("prod")).toBe("web refers to files that differ; dns has other inputs; fn refers to files that differ");
});

test("a stack that refers to what git ignores is always taken", () => {
  write(root, { "fn/main.iac": files["fn/main.iac"]?.replace("../src", "../dist") ?? "", "dist/a.js": "" });
  git(root, "commit", "--quiet", "--all", "--message=build");
  const found = reasons();
  git(root, "reset", "--quiet", "--hard", "HEAD~1");
  expect(found).toBe("fn refers to dist, which git does not track");
});

test("a stack still waits for a changed one that it reaches only through an unchanged one, and one that is gone is named", () => {
  replace("pet/main.iac", "= 2", "= 3");
  replace("src/run.sh", "true", "false");
  replace("workspace.xcl", 'stack "web" { path = "./web" }', "");
  const { stacks, gone } = chosen();
  expect([[...stacks.keys()], stacks.get("fn")?.dependencies, gone]).toEqual([
    ["net", "app", "fn"],
    ["dns", "net"],
    ["web"],
  ]);
});

test("a mistake on the command line is not hidden by there being no change", () => {
  expect(reasons("no such name")).toContain("net does not compile");
});
