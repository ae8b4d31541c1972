import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { checkTerraform, type CheckOptions } from "../src/index.ts";
import { written, type Files } from "./support.ts";

function check(files: Files, options: (directory: string) => Partial<CheckOptions> = () => ({})) {
  const directory = written(files);
  const result = checkTerraform({
    directory,
    variables: { UBX_HOME: path.join(directory, "home") },
    ...options(directory),
  });
  const found = result.diagnostics.map(({ span, code, message, severity }) => {
    const source = span && result.source(span.file);
    return {
      at: span && `${path.relative(directory, span.file)}:${source?.position(span.start).line ?? ""}`,
      text: span && result.mayQuote(span) ? source?.text.slice(span.start, span.end) : undefined,
      code,
      message,
      severity,
    };
  });
  return { found, unchecked: result.unchecked };
}

const queue = (line: string) => `resource "aws_sqs_queue" "q" {\n name = "q"\n ${line}\n}\n`;
const DAYS = `${queue("message_retention_seconds = var.days * 86400")}variable "days" { default = 4 }\n`;
const needing = (entry: string) => `terraform {\n required_providers {\n${entry}\n}\n}\n`;

test.each([
  [
    "delay_second = 1",
    "unknown-attribute",
    "delay_second",
    'resource "q" (aws_sqs_queue) has no attribute "delay_second"',
  ],
  ["delay_seconds = var.wait", "unknown-reference", "var.wait", "var.wait is not declared"],
  ["delay_seconds = [1]", "type-mismatch", "[1]", "must be a number"],
  ["delay_seconds = 901", "invalid-value", "901", "(in aws_sqs_queue.q)"],
  ['policy = file("input.json")', "evaluation-failed", 'file("input.json")', '"input.json" does not exist'],
  ['policy = lowr("a")', "unknown-function", "lowr", "no function"],
])("%s is reported at its own text, in Terraform's words", (line, code, text, message) => {
  expect(check(queue(line)).found).toEqual([
    { at: "main.tf:3", code, text, message: expect.stringContaining(message), severity: "error" },
  ]);
});

test("a syntax error is reported at its line, also after accents and with CRLF", () => {
  expect(check("\uFEFF# é😀\r\nlocals {\r\n  é = = 1\r\n}\r\n").found[0]).toMatchObject({
    at: "main.tf:3",
    code: "syntax",
  });
});

test("a mistake in a module is reported in its file, also outside the directory, whose files it can read", () => {
  const { found } = check({
    "main.tf": 'module "a" {\n source = "../lib/m"\n wiat = 1\n}',
    "../lib/m/main.tf": `${queue('delay_seconds = file("${path.module}/${local.name}")')}locals { name = "n" }`,
    "../lib/m/n": "901",
    "../lib/m/main.iac": "not read",
  });
  expect(found).toMatchObject([
    { at: "main.tf:3", code: "unknown-input" },
    { at: "../lib/m/main.tf:3", message: expect.stringContaining("(in module.a.aws_sqs_queue.q)") },
  ]);
});

describe("values", () => {
  const codes = (...args: Parameters<typeof check>) => check(...args).found.map(({ code }) => code);

  test("come from TF_VAR_, then the automatic files, then those that are named, then --input", () => {
    const files = { "main.tf": DAYS, "bad.tfvars": "days = 30", "broken.tfvars": "= =" };
    const variables = { TF_VAR_days: "30", UBX_HOME: "/nonexistent" };
    const named = (directory: string) => ({ inputFiles: [path.join(directory, "bad.tfvars")] });
    expect(codes(files)).toEqual([]);
    expect(codes(files, () => ({ variables }))).toEqual(["invalid-value"]);
    expect(codes({ ...files, "terraform.tfvars": "days = 1\nother = 2" }, () => ({ variables }))).toEqual([]);
    expect(codes({ ...files, "terraform.tfvars": "days = 1", "a.auto.tfvars": "days = 30" })).toEqual([
      "invalid-value",
    ]);
    expect(codes({ ...files, "terraform.tfvars": "days = 1" }, named)).toEqual(["invalid-value"]);
    expect(codes(files, (directory) => ({ ...named(directory), inputs: [{ name: "days", text: "1" }] }))).toEqual([]);
  });

  test("that do not fit are reported at their line, which is not quoted, and a secret is not shown", () => {
    const { found } = check({
      "main.tf": `variable "pin" {\n type = number\n sensitive = true\n}`,
      "terraform.tfvars": '\npin = "hunter2"',
    });
    expect(found).toMatchObject([{ at: "terraform.tfvars:2", code: "invalid-input", text: undefined }]);
    expect(found[0]?.message).not.toContain("hunter2");
  });
});

describe("what may be right as Terraform is no error", () => {
  test("a provider without a schema and a module that is not downloaded are named", () => {
    expect(
      check(
        `resource "acme_thing" "t" { size = 1 }\nmodule "net" { source = "acme/net/aws" }\noutput "o" { value = [acme_thing.t.id, module.net.id] }`,
      ),
    ).toEqual({
      found: [],
      unchecked: { providers: ["acme"], modules: ["net"], places: [] },
    });
  });

  test.each([
    { "versions.tf": needing('aws = { version = "~> 4.0" }') },
    { ".terraform.lock.hcl": 'provider "registry.terraform.io/hashicorp/aws" { version = "4.67.0" }' },
  ])("another version of a provider may have other attributes: %j", (pin) => {
    const { found, unchecked } = check({
      "main.tf": `resource "aws_eip" "e" { vpc = true }\n${queue("delay_seconds = var.no")}`,
      ...pin,
    });
    expect(found).toMatchObject([{ code: "unknown-reference" }]);
    expect(unchecked.providers).toEqual(["aws"]);
  });

  test.each([`count = length(aws_vpc.v.tags_all)`, "tags_all = {}"])("%s is listed as not checked", (line) => {
    const { found, unchecked } = check(`${queue(line)}resource "aws_vpc" "v" { cidr_block = "10.0.0.0/16" }`);
    expect([found, unchecked.places]).toEqual([[], ["main.tf:3"]]);
  });
});

test("a template is checked with Terraform's conversions", () => {
  const main = 'output "o" { value = templatefile("t", { l = [1, 2] }) }';
  expect(check({ "main.tf": main, t: '${join(",", l)}.' })).toMatchObject({ found: [], unchecked: { places: [] } });
  expect(check({ "main.tf": main, t: '${join(",", l)} ${other}' }).found).toMatchObject([
    { at: "main.tf:1", message: expect.stringContaining('no variable "other"') },
  ]);
});
