import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import type { CompletionItem, CompletionList, SignatureHelp } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { project } from "../support/cli.ts";
import { Editor, type Place } from "../support/editor.ts";

const demo = project({
  "workspace.xcl": 'workspace "w" {\n  stack "app" { path = "./app" }\n  stack "net" { path = "./net" }\n}',
  "net/main.iac": 'output "vpc_id" { value = "v" }\noutput "shape" { value = { cidr = "10.0.0.0/8" } }',
  "site/main.iac": `
    input "domain" {}
    input "limits" { type = object({ cpu = number, memory = optional(number) }); default = null }
    output "url" { value = input.domain }`,
  "app/main.iac": `
    input "größe" { default = 1 }
    local "zones" { value = { a = { cidr = "10.0.0.0/24", public = true } } }
    provider "aws" { alias = "east" }
    unit "aws_sqs_queue" "jobs" {}
    unit "aws_subnet" "private" {
      for_each = local.zones
      vpc_id   = "v"
    }
    unit "aws_instance" "web" { count = 2 }
    component "site" { source = "../site"; domain = "a" }`,
});
const editor = new Editor(demo.directory, demo.env);
beforeAll(() => editor.start());
afterAll(async () => {
  await editor.stop();
  expect(editor.errors).toEqual([]);
});

const DRAFT = "app/draft.iac";

/** Types the text with CRLF, below a line that is not ASCII, and asks at its `|` without waiting for diagnostics. */
async function at<Result>(feature: string, marked: string, file = DRAFT): Promise<Result> {
  const text = `# ünï 🙂\n${marked}`.replaceAll("\n", "\r\n");
  const published = editor.type(file, text.replace("|", ""));
  const place: Place = {
    textDocument: { uri: editor.uri(file) },
    position: editor.document(file).positionAt(text.indexOf("|")),
  };
  return (await Promise.all([editor.ask<Result>(feature, place), published]))[0];
}

async function offers(marked: string, file?: string): Promise<CompletionItem[]> {
  return (await at<CompletionList | null>("completion", marked, file))?.items ?? [];
}

const labels = async (marked: string, file?: string): Promise<string[]> =>
  (await offers(marked, file)).map(({ label }) => label);

async function accept(label: string, marked: string): Promise<string> {
  const item = (await offers(marked)).find((offer) => offer.label === label);
  if (!item?.textEdit || !("range" in item.textEdit)) throw new Error(`${label} is not offered`);
  const text = TextDocument.applyEdits(editor.document(DRAFT), [item.textEdit, ...(item.additionalTextEdits ?? [])]);
  return text.replaceAll("\r\n", "\n").replace(/.*\n/, "");
}

describe("in half-typed text, completion offers", () => {
  test.each([
    ["block keywords", "un|", ["unit", "moved", "policy"]],
    ["types in a string that is still open", 'unit "aws_sq|', ["aws_sqs_queue"]],
    ["both spellings of a type", 'unit "instance aws|" "a" {}', ["aws_db_instance", "aws_rds_instance"]],
    ["lookups", 'data "aws_caller|" "a" {}', ["aws_caller_identity"]],
    ["providers", 'provider "|" {}', ["aws", "gcp", "google"]],
    ["the kinds of deploy", 'deploy "|"', ["helm", "manifest"]],
    ["what can be extended", 'extend "unit" "aws_ec2_subnet" "|', ["private"]],
    ["attributes in a block with no end", 'unit "aws_sqs_queue" "a" {\n  del|', ["delay_seconds", "for_each"]],
    ["Terraform's attribute names", 'unit "aws_lambda_function" "a" {\n  |\n}', ["name", "function_name"]],
    ["the fields of a nested block", 'unit "aws_security_group" "a" {\n  ingress {\n    |\n  }\n}', ["from_port"]],
    [
      "the fields of an object in a list",
      'unit "aws_security_group" "a" { ingress = [{ to_port = 1, | }] }',
      ["from_port"],
    ],
    [
      "the fields of an object in a for",
      'unit "aws_security_group" "a" { ingress = [for p in [1] : { | }] }',
      ["protocol"],
    ],
    [
      "the fields of a dynamic block",
      'unit "aws_security_group" "a" {\n dynamic "ingress" {\n  content { | }\n }\n}',
      ["protocol"],
    ],
    ["the label of a dynamic block", 'unit "aws_security_group" "a" {\n dynamic "|"\n}', ["egress"]],
    [
      "fields at depth",
      'unit "kubernetes_apps_v1_deployment" "a" { spec { template = { spec = { containers = [{ | }] } } } }',
      ["image"],
    ],
    ["attributes in an extend", 'extend "unit" "aws_sqs_queue" "jobs" {\n  |\n}', ["env", "delay_seconds"]],
    ["the fields of ubx's own blocks", 'unit "ubx_file" "a" { lifecycle { | } }', ["prevent_destroy"]],
    ["attribute paths", 'unit "aws_sqs_queue" "a" { lifecycle { ignore_changes = [|] } }', ["tags"]],
    ["the fields of a Helm release", 'deploy "helm" "a" { | }', ["chart", "repo"]],
    ["an enum's values", 'unit "aws_instance" "a" { instance_type = "t3.|" }', ["t3.micro"]],
    ["the values that a provider allows", 'unit "aws_dynamodb_table" "a" { billing_mode = "|" }', ["PAY_PER_REQUEST"]],
    ["the numbers that it allows", 'unit "aws_cloudwatch_log_group" "a" { retention_in_days = | }', ["14", "365"]],
    ["the values of ubx's own fields", 'policy "a" { severity = | }', ["warn"]],
    ["the types of an input", 'input "a" { type = list(|) }', ["string", "object"]],
    ["a component's arguments", 'component "a" {\n  source = "../site"\n  |\n}', ["domain", "limits"]],
    ["the fields of a component's argument", 'extend "component" "site" { limits = { | } }', ["cpu"]],
    ["a component's source", 'component "a" { source = "|" }', ["../site"]],
    ["roots and functions", 'local "a" { value = | }', ["input", "local", "unit", "@net", "cidrsubnet"]],
    ["inputs in an open interpolation", 'local "a" {\n  value = "é${upper(input.|\n}', ["größe", "env"]],
    ["inputs in an open interpolation of a heredoc", 'local "a" {\n  value = <<EOT\n${input.|\nEOT\n}', ["größe"]],
    ["declared types", 'local "a" { value = ~unit.| }', ["aws_sqs_queue", "aws_subnet"]],
    ["names, by the other spelling", 'local "a" { value = true ? ~unit.aws_ec2_subnet.| }', ["private"]],
    ["outputs, in an open call", 'local "a" {\n  value = join(",", ~unit.aws_sqs_queue.jobs.|\n}', ["arn", "url"]],
    ["outputs after an index", 'local "a" { value = ~unit.aws_subnet.private["a"].| }', ["cidr_block"]],
    ["outputs after a splat", 'local "a" { value = ~unit.aws_instance.web[*].root_block_device.| }', ["volume_id"]],
    ["outputs after a call", 'local "a" { value = values(~unit.aws_subnet.private)[0].| }', ["id"]],
    ["a component's outputs", 'local "a" { value = ~component.site.| }', ["url"]],
    ["other stacks", 'local "a" { value = ~@| }', ["net"]],
    ["another stack's outputs", 'local "a" { value = ~@net.| }', ["vpc_id"]],
    ["the fields of such an output", 'local "a" { value = ~@net.shape.| }', ["cidr"]],
    ["the fields of each.value", 'unit "ubx_file" "a" {\n  path = each.value.|\n  for_each = local.zones\n}', ["cidr"]],
    [
      "the each of the block that is extended",
      'extend "unit" "aws_subnet" "private" { vpc_id = each.value.| }',
      ["public"],
    ],
    ["loop variables", 'local "a" { value = { for key, zone in local.zones : k| } }', ["key", "zone"]],
    ["the fields of a loop variable", 'local "a" {\n  value = [for zone in local.zones : zone.|\n}', ["cidr"]],
    ["a template's loop variable", 'local "a" { value = "%{ for z in local.zones }${z.|}%{ endfor }" }', ["cidr"]],
    [
      "an iterator",
      'unit "aws_security_group" "a" { dynamic "ingress" { for_each = local.zones; content { protocol = ingress.value.| } } }',
      ["cidr"],
    ],
    ["a provider's aliases", 'unit "aws_vpc" "a" { provider = provider.aws.| }', ["east"]],
    [
      "a rule's attributes",
      'policy "a" { rule { resource = "aws_db_instance"; condition = "stor|" } }',
      ["storage_encrypted"],
    ],
    ["a rule's fields", 'policy "a" { rule { | } }', ["resource", "data", "needs", "forbid"]],
    ["the actions to forbid", 'policy "a" { rule { forbid = ["replace", "|"] } }', ["delete", "forget"]],
    [
      "the types that a rule needs",
      'policy "a" { rule { needs = "aws_s3_bucket_pub|" } }',
      ["aws_s3_bucket_public_access_block"],
    ],
    ["the lookups of a rule", 'policy "a" { rule { data = "aws_iam_policy_d|" } }', ["aws_iam_policy_document"]],
    ["a lookup's arguments in a rule", 'policy "a" { rule { data = "aws_ami"; condition = own| } }', ["owners"]],
    ["the backends of a secret", 'local "a" { value = secret("|") }', ["vault"]],
  ])("%s", async (_, marked, expected) => {
    expect(await labels(marked)).toEqual(expect.arrayContaining(expected));
  });
});

test("a test file gets the stack's inputs, addresses and attributes", async () => {
  const file = "app/tests/a.test.iac";
  expect(await labels("|", file)).toEqual(["test"]);
  expect(await labels('test "a" { inputs = { | } }', file)).toEqual(["größe"]);
  expect(await labels('test "a" { assert { resource = "|" } }', file)).toContain("unit.aws_sqs_queue.jobs");
  expect(await labels('test "a" { assert { resource = "aws_sqs_queue.jobs"; attributes = { | } } }', file)).toContain(
    "name",
  );
});

test("required attributes come first, and those that are set are left out in both spellings", async () => {
  const found = await labels('unit "aws_lambda_function" "a" {\n  function_name = "f"\n  |\n  timeout = 3\n}');
  expect(found[0]).toBe("role");
  expect(found.filter((label) => ["name", "function_name", "timeout"].includes(label))).toEqual([]);
  expect(await labels('unit "aws_security_group" "a" {\n  ingress {}\n  |\n}')).toContain("ingress");
  expect(await labels('unit "aws_security_group" "a" {\n  ingress = []\n  |\n}')).not.toContain("ingress");
});

test("accepting a reference adds the ~ only where one is needed", async () => {
  expect(await accept("unit", 'local "🙂" { value = un| }')).toBe('local "🙂" { value = ~unit. }');
  expect(await accept("unit", 'local "a" { value = ~un| }')).toBe('local "a" { value = ~unit. }');
  expect(await accept("url", 'local "a" { value = component.site.u| }')).toBe(
    'local "a" { value = ~component.site.url }',
  );
  expect(await accept("jobs", 'output "a" { depends_on = [unit.aws_sqs_queue.|] }')).toContain(
    "[unit.aws_sqs_queue.jobs]",
  );
});

test("accepting writes what follows a name, unless it is there already", async () => {
  expect(await accept("aws_sqs_queue", 'unit "aws_sq|')).toBe('unit "aws_sqs_queue"');
  expect(await accept("tags", 'unit "aws_vpc" "a" { ta| }')).toBe('unit "aws_vpc" "a" { tags = {\n\t$1\n} }');
  expect(await accept("tags", 'unit "aws_vpc" "a" { ta|g = {} }')).toBe('unit "aws_vpc" "a" { tags = {} }');
  expect(await accept("required attributes", 'unit "ubx_file" "a" {|}')).toMatch(/\{\w+ = \$1\n\w+ = \$2\}/);
});

test("comments, text and numbers get nothing", async () => {
  for (const marked of [
    "# un|",
    'local "a" { value = "input.|" }',
    'local "a" { value = "${1} in|" }',
    'local "a" { value = 1.| }',
  ])
    expect(await labels(marked)).toEqual([]);
});

test("the list of types is cut short, and a type is described when it is chosen", async () => {
  const list = await at<CompletionList>("completion", 'unit "aws_|" "a" {}');
  expect(list.isIncomplete).toBe(true);
  expect(list.items.length).toBeLessThanOrEqual(300);
  const subnet = list.items.find(({ label }) => label === "aws_subnet");
  expect(subnet?.documentation).toBeUndefined();
  const resolved = await editor.connection.sendRequest<CompletionItem>("completionItem/resolve", subnet);
  expect(resolved.documentation).toMatchObject({ value: expect.stringContaining("Required: `vpc_id`") });
});

test("a block that was typed along with the question is known", async () => {
  expect(await labels('local "fresh" { value = 1 }\nlocal "a" { value = local.| }')).toContain("fresh");
});

test("signature help follows the argument, in a call with no end", async () => {
  const help = await at<SignatureHelp>("signatureHelp", 'local "a" {\n  value = cidrsubnet(join("é,", [1, 2]), |\n}');
  expect(help.signatures[0]?.label).toMatch(/^cidrsubnet\(\w+: string, .*\): string$/);
  expect(help.activeParameter).toBe(1);
});
