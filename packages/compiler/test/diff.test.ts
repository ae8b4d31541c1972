import { describe, expect, test } from "@jest/globals";
import { editsBetween } from "../src/changes/compare.ts";
import type { Slot } from "../src/changes/slot.ts";
import { disk, findWorkspace, withTexts } from "../src/index.ts";
import { diff, type StackDiff } from "../src/internal.ts";
import { folder } from "./scratch.ts";

type Texts = Readonly<Record<string, string>>;
type Result = NonNullable<StackDiff["result"]>;

const filesOf = (version: string | Texts): Texts => (typeof version === "string" ? { "main.iac": version } : version);

/** The later version is the earlier one, with these files laid over it. */
function stacksOf(before: string | Texts, after: string | Texts): readonly StackDiff[] {
  const directory = folder(filesOf(before));
  const texts = new Map(Object.entries(filesOf(after)).map(([file, text]) => [`${directory}/${file}`, text]));
  const options = { directory, fileSystem: withTexts(disk, texts), variables: { UBX_CHECKS: "cloud=off" } };
  return diff(
    options,
    { fileSystem: disk, isTracked: (file) => !file.includes("/dist") },
    findWorkspace(options).workspace,
  ).stacks;
}

function resultOf(before: string | Texts, after: string | Texts): Result {
  const [{ result, findings, earlierErrors }] = stacksOf(before, after);
  expect(
    [findings, earlierErrors].flatMap((one) => one?.diagnostics.filter(({ severity }) => severity === "error") ?? []),
  ).toEqual([]);
  return result;
}

/** For a source in which `«a|b»` is `a` before and `b` after. */
const versions = (source: string): [string, string] => [
  source.replace(/«(.*?)\|.*?»/gs, "$1"),
  source.replace(/«.*?\|(.*?)»/gs, "$1"),
];
const edit = (source: string): Result => resultOf(...versions(source));
const brief = ({ changes }: Result): string[] =>
  changes.map(({ action, address }) => `${action} ${address.replace(/^unit\.\w+\./, "")}`).sort();
const caveats = ({ caveats: all }: Result): string =>
  all.map(({ address, message }) => `${address}: ${message}`).join("\n");

const VPC = 'unit "aws_vpc" "main" { cidr_block = "10.0.0.0/«16|17»" }\n';
const tagged = (name: string, value: string): string => `unit "aws_sqs_queue" "${name}" { tags = { A = ${value} } }\n`;

describe("a Pending value", () => {
  const ID = "~unit.aws_vpc.main.id";
  const uses = [
    `split("-", ${ID})[1]`,
    `jsondecode(${ID}).key`,
    `${ID} == "" ? "a" : "b"`,
    `join(",", [for part in split("-", ${ID}) : upper(part) if part != ""])`,
    `try(${ID}, "")`,
    `"\${length(~unit.aws_vpc.main.arn) + 1}"`,
    `${"lower(".repeat(40)}${ID}${")".repeat(40)}`,
  ];
  const readers = uses.map((use, at) => tagged(`q${at}`, use)).join("");

  test("stays the same through any function while its unit does, and changes when that is replaced", () => {
    expect(edit(`unit "aws_vpc" "main" { tags = { A = "«a|b»" } }\n${readers}`)).toMatchObject({
      changes: [{ action: "update" }],
      caveats: [],
    });
    expect(brief(edit(VPC + readers))).toEqual(["replace main", ...uses.map((_, at) => `update q${at}`)]);
  });

  test.each([
    `split("«-|_»", ${ID})[1]`,
    `split("-", ${ID})[«0|1»]`,
    `${ID} «==|!=» "" ? "a" : "b"`,
    `${ID} == "" ? "a" : "«b|c»"`,
    `join(",", [for part in split("-", ${ID}) : «upper|lower»(part)])`,
    `~unit.aws_vpc.main.«id|arn»`,
    `secret("env", "«A|B»")`,
  ])("changes with its expression: %s", (use) => {
    expect(brief(edit(`unit "aws_vpc" "main" {}\n${tagged("q", use)}`))).toEqual(["update q"]);
  });

  test("does not change when it moves into a local, or its unit is renamed", () => {
    const result = edit(`
      unit "aws_vpc" "«old|new»" {}
      «|moved { from = unit.aws_vpc.old; to = unit.aws_vpc.new }
      local "half" { value = "a-\${upper(~unit.aws_vpc.new.id)}" }»
      ${tagged("q", '«"a-${upper(~unit.aws_vpc.old.id)}-b"|"${local.half}-b"»')}`);
    expect(result.changes).toEqual([expect.objectContaining({ action: "move", movedFrom: "unit.aws_ec2_vpc.old" })]);
  });

  test("does not change when it is put into a try that cannot fail", () => {
    expect(brief(edit(`unit "aws_vpc" "main" {}\n${tagged("q", `«${ID}|try(${ID}, "")»`)}`))).toEqual([]);
  });

  test("is the value that the source sets, also inside a block, and the old one where that is ignored", () => {
    const result = edit(`
      unit "kubernetes_namespace_v1" "n" { metadata { name = "shop"; labels = { a = "«1|2»" } } }
      unit "kubernetes_config_map_v1" "c" { metadata { namespace = ~unit.kubernetes_namespace_v1.n.metadata.name } }
      unit "aws_sns_topic" "t" { display_name = "«a|b»"; lifecycle { ignore_changes = [display_name] } }
      ${tagged("q", "~unit.aws_sns_topic.t.display_name")}`);
    expect(brief(result)).toEqual(["update n"]);
  });

  test("comes through a long chain of locals", () => {
    const chain = Array.from(
      { length: 3000 },
      (_, at) => `local "l${at + 1}" { value = "\${local.l${at}}\${local.l${at}}" }`,
    );
    expect(
      brief(edit(`${VPC}local "l0" { value = ${ID} }\n${chain.join("\n")}\n${tagged("q", "local.l3000")}`)),
    ).toEqual(["replace main", "update q"]);
  });
});

test("the order of a set's elements is no change", () => {
  const slot: Slot = { isSecret: false, holdsSecret: false, isUnordered: true, part: () => slot };
  expect(editsBetween(["a", "b", "c"], ["c", "a", "b"], slot)).toEqual([]);
  expect(editsBetween(["a", "b", "c"], ["c", "d", "a"], slot)).toMatchObject([{ old: "b", next: "d" }]);
});

test("a key that is ignored is no change, even as the first of its map", () => {
  const result = edit(`
    unit "aws_sqs_queue" "q" { «|tags = { Owner = "x" };» lifecycle { ignore_changes = [tags["Owner"]] } }`);
  expect(result.changes).toEqual([]);
});

test("what leaves is deleted or forgotten, and what an import names is imported", () => {
  const result = edit(`«
    unit "aws_sns_topic" "deleted" {}
    unit "aws_sns_topic" "removed" { lifecycle { prevent_destroy = true } }
    unit "aws_sns_topic" "retained" { lifecycle { retain_on_delete = true } }|
    removed { from = unit.aws_sns_topic.removed }
    unit "aws_vpc" "found" {}
    import "aws_vpc" "found" { id = "vpc-12345678" }»`);
  expect(brief(result)).toEqual(["delete deleted", "forget removed", "forget retained", "import found"]);
  expect(result.refusals).toEqual([]);
});

test("a file that a unit uploads changes it by its content", () => {
  const files = {
    "main.iac": `
      unit "aws_lambda_function" "f" { role = "arn:aws:iam::123456789012:role/r"; runtime = "nodejs22.x"; handler = "a.b"; code = filearchive("fn") }
      data "archive_file" "zip" { type = "zip"; source_dir = "fn"; output_path = "out.zip" }
      ${tagged("zipped", "~data.archive_file.zip.output_sha256")}
      ${tagged("secret", 'secret("file", "fn/a.js")')}
      deploy "helm" "web" { chart = "./chart" }
      deploy "kustomize" "app" { path = "./overlay" }`,
    "fn/a.js": "1",
    "chart/Chart.yaml": "name: web",
    "overlay/kustomization.yaml": "resources:\n  - ../base\n",
    "base/service.yaml": "a: 1",
  };
  expect(brief(resultOf(files, { "fn/a.js": "2" }))).toEqual(["update f", "update secret", "update zipped"]);
  expect(brief(resultOf(files, { "chart/values.yaml": "", "base/service.yaml": "a: 2" }))).toEqual([
    "update deploy.helm.web",
    "update deploy.kustomize.app",
  ]);
  expect(brief(resultOf(files, { "README.md": "" }))).toEqual([]);
});

test("no secret is in the result, whichever version says that it is one", () => {
  const result = edit(`
    input "key" { sensitive = true; default = "marker-«1|2»" }
    input "later" { «|sensitive = true;» default = "marker-«3|4»" }
    input "keys" { sensitive = true; default = { "marker-«a|b»" = "x" } }
    unit "aws_vpc" "main" {}
    unit "ubx_file" "direct" { path = "a"; content = input.key }
    unit "ubx_file" "read" { path = "b"; content = ~unit.ubx_file.direct.content }
    unit "ubx_file" "marked" { path = "c"; content = input.later }
    unit "ubx_file" "hashed" { path = "d"; content = nonsensitive(jsonencode([input.key, ~unit.aws_vpc.main.id])) }
    unit "aws_secretsmanager_secret_version" "by_schema" { secret_id = "s"; secret_string = "marker-«5|6»" }
    unit "aws_mq_broker" "nested" {
      engine_type = "ActiveMQ"; engine_version = "5.18"; host_instance_type = "mq.t3.micro"
      users = [{ username = "a", password = "marker-password-«7|8»" }«|, { username = "b", password = "marker-password-9" }»]
    }
    unit "null_resource" "by_key" { triggers = input.keys }
    unit "terraform_data" "shifted" { input = [«"plain", |»input.key] }
    «|unit "terraform_data" "created" { input = { a = [input.key], b = "shown" } }»
    output "o" { value = "marker-«10|11»"; «|sensitive = true» }`);
  expect(result.changes).toHaveLength(9);
  expect(JSON.stringify({ ...result, forbidden: undefined })).not.toContain("marker");
  expect(JSON.stringify(result.changes)).toContain("shown");
});

describe("a plan would be refused", () => {
  test.each([
    'unit "aws_vpc" "main" { cidr_block = "10.0.0.0/«16|17»"; lifecycle { prevent_destroy = «true|false» } }',
    'unit "aws_vpc" "main" { cidr_block = "10.0.0.0/«16|17»"; lifecycle { prevent_destroy = «false|true» } }',
    'unit "aws_vpc" "main" { count = «2|1»; lifecycle { prevent_destroy = «false|true» } }',
    '«unit "aws_vpc" "main" { lifecycle { prevent_destroy = true } }|»',
  ])("by prevent_destroy: %s", (source) => {
    expect(edit(source).refusals).toEqual([
      expect.objectContaining({ message: expect.stringMatching(/prevent_destroy.*aws_ec2_vpc.main/) }),
    ]);
  });

  test("by a pack's forbid, also for a replacement that another one causes", () => {
    const [before, after] = versions(`${VPC}unit "aws_subnet" "a" { vpc_id = ~unit.aws_vpc.main.id }`);
    const pack = {
      "ubx.yaml": "policies: [./rules]",
      "rules/main.iac": 'policy "keep" { rule { resource = "aws_subnet"; forbid = ["replace"] } }',
    };
    expect(resultOf({ ...pack, "main.iac": before }, after).forbidden?.diagnostics).toMatchObject([
      { severity: "error", message: expect.stringContaining("replace unit.aws_ec2_subnet.a") },
    ]);
  });
});

describe("it says that it cannot know", () => {
  const zones = 'data "aws_availability_zones" "z" {}\n';
  const perZone = (body: string): string =>
    `${zones}unit "aws_subnet" "s" { for_each = ~data.aws_availability_zones.z.names; ${body} }`;
  test.each([
    [
      'unit "kubernetes_deployment_v1" "d" { spec { replicas = «1|2»; selector {}; template {} } }',
      /not known whether a change to spec.replicas replaces/,
    ],
    [zones + tagged("q", "~data.aws_availability_zones.z.names[0]"), /lookups .*data.aws_availability_zones.z/],
    [
      `data "aws_vpc" "v" { id = "vpc-«1|2»2345678" }\n${tagged("q", "~data.aws_vpc.v.cidr_block")}`,
      /tags.A comes from a lookup/,
    ],
    [
      'unit "aws_vpc" "v" {}\nunit "aws_subnet" "s" { vpc_id = «"vpc-12345678"|~unit.aws_vpc.v.id» }',
      /vpc_id is a reference in one version/,
    ],
    [`input "n" {}\n${tagged("q", "input.n")}`, /inputs that have no value .*: n/],
    ['unit "aws_db_subnet_group" "g" { subnet_ids = [«"a", "b"|"b", "a"»] }', /only by the order/],
    [tagged("q", "timestamp()"), /at every apply/],
    [`provider "aws" { region = "«eu|us»-west-1" }\n${tagged("q", '"a"')}`, /provider.aws: a change to region/],
    [
      `local "id" { value = "vpc-«1|2»2345678" }\n${perZone("vpc_id = local.id")}`,
      /aws_ec2_subnet.s: its source changes/,
    ],
    [VPC + perZone("vpc_id = ~unit.aws_vpc.main.id"), /aws_ec2_subnet.s: it depends on unit.aws_ec2_vpc.main/],
    [
      'unit "null_resource" "a" { triggers = { a = "«1|2»", b = "b" } }\nunit "null_resource" "b" { triggers = { b = ~unit.null_resource.a.triggers.b } }',
      /null_resource.b: Pulumi replaces it too/,
    ],
  ])("%s", (source, expected) => {
    expect(caveats(edit(source))).toMatch(expected);
  });

  test("the instances of a block that a lookup decides, and lists none of them as deleted", () => {
    const result = edit(perZone('vpc_id = "vpc-12345678"').replace(/~data\S*names/, '«["a"]|$&»'));
    expect(result).toMatchObject({ changes: [], caveats: [{ mayChange: true }, { kind: "lookups" }] });
    expect(edit(`«|# A comment.»\n${perZone('vpc_id = "vpc-12345678"')}`).caveats).toMatchObject([
      { mayChange: false },
    ]);
  });

  test("what a file was that git does not track", () => {
    const result = resultOf({ "main.iac": tagged("q", 'filemd5("dist/a")'), "dist/a": "" }, {});
    expect(result.caveats).toMatchObject([{ kind: "files", message: expect.stringContaining("dist/a") }]);
  });

  test("where the state is, once the backend changes", () => {
    const result = resultOf({ "main.iac": "" }, { "ubx.yaml": "backend: s3://other" });
    expect(result.caveats).toMatchObject([{ kind: "state", mayChange: true }]);
  });
});

test("the earlier version need not pass its checks, but must be whole", () => {
  expect(
    brief(
      edit(
        'unit "aws_sqs_queue" "q" { delay_seconds = «9|1» }\npolicy "p" { rule { resource = "aws_sqs_queue"; condition = delay_seconds < 5 } }',
      ),
    ),
  ).toEqual(["update q"]);
  const [broken] = stacksOf(...versions('unit "aws_sqs_queue" "q" { delay_seconds = «local.gone|1» }'));
  expect(broken).toMatchObject({ earlierErrors: { diagnostics: [{ code: "unknown-reference" }] } });
  expect(broken?.result).toBeUndefined();
});

test("in a workspace, a replacement reaches the stacks that read its id, and a stack is known by its label", () => {
  const [vpc, otherVpc] = versions(`${VPC}output "id" { value = ~unit.aws_vpc.main.id }`);
  const workspace = (stacks: Texts): string =>
    `workspace "w" {\n${Object.entries(stacks)
      .map(([label, path]) => `stack "${label}" { path = "./${path}" }\n`)
      .join("")}}`;
  const app = 'unit "aws_subnet" "a" { vpc_id = ~@net.id }';
  const stacks = stacksOf(
    {
      "workspace.xcl": workspace({ app: "app", net: "net", old: "dns" }),
      "net/main.iac": vpc,
      "app/main.iac": app,
      "dns/main.iac": 'unit "aws_sns_topic" "t" {}',
    },
    {
      "workspace.xcl": workspace({ app: "moved", net: "net", dns: "dns" }),
      "net/main.iac": otherVpc,
      "moved/main.iac": app,
    },
  );
  expect(stacks.map(({ name, result }) => [name, brief(result), result?.caveats.map(({ kind }) => kind)])).toEqual([
    ["net", ["replace main"], []],
    ["app", ["replace a"], []],
    ["dns", ["create t"], []],
    ["old", ["delete t"], ["state"]],
  ]);
});
