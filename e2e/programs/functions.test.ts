// The functions that need more of the generated program than a call of the library.
import { constants, generateKeyPairSync, publicEncrypt } from "node:crypto";
import { expect } from "@jest/globals";
import { base64gzip } from "@ubx/stdlib";
import { compareSync } from "bcryptjs";
import { programTests } from "../support/programs.ts";

const { runs } = programTests();

const queue = 'unit "aws_sqs_queue" "jobs" { name = "jobs" }\nlocal "name" { value = ~unit.aws_sqs_queue.jobs.name }\n';
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

runs(
  "each call of uuid gives its own value, and a local keeps one",
  `${queue}
  local "id" { value = uuid() }
  output "same" { value = [local.id, "\${local.id}"] }
  output "all" { value = concat(
    [uuid(), try(uuid(), "no"), local.name == "jobs" ? uuid() : "no"],
    [for n in [1, 2] : uuid()],
    [for letter in split("", local.name) : uuid()],
    split(" ", "\${element([uuid()], 0)} \${element([uuid()], 0)}"),
    values({ (uuid()) = uuid() }),
    [for entry in (uuid() == "" ? [] : [{ id = uuid() }]) : entry.id],
  ) }
  output "year" { value = tonumber(formatdate("YYYY", timestamp())) }`,
  ({ outputs: { same, all, year } }) => {
    expect(new Set(same as string[]).size).toBe(1);
    expect([...new Set(all as string[])]).toEqual(Array(13).fill(expect.stringMatching(UUID)));
    expect(year).toBeGreaterThanOrEqual(2025);
  },
);

runs(
  "a preview knows no result of these functions, but knows a branch that has none",
  {
    source: `${queue}
    unit "aws_sns_topic" "news" {
      name         = local.name == "jobs" ? "known" : uuid()
      display_name = try(timestamp(), "failed")
      policy       = "\${local.name}\${bcrypt("a", 4)}"
    }`,
    preview: true,
  },
  ({ resource }) =>
    expect(resource("news").inputs).toEqual({ name: "known", displayName: "(unknown)", policy: "(unknown)" }),
);

runs(
  "the hash of a secret is secret, and the project gets the library for it",
  {
    source: `input "password" { sensitive = true; type = string }
    output "hash" { value = bcrypt(input.password, 4) }
    output "read" { value = bcrypt(secret("env", "WORD"), 4) }
    output "open" { value = bcrypt("a", 4) }`,
    inputs: { password: "hush" },
    variables: { WORD: "word" },
  },
  ({ outputs, secretOutputs, files }) => {
    expect([compareSync("hush", String(outputs.hash)), compareSync("word", String(outputs.read))]).toEqual([
      true,
      true,
    ]);
    expect(secretOutputs.toSorted()).toEqual(["hash", "read"]);
    expect(JSON.parse(files.get("package.json") ?? "").dependencies).toHaveProperty("bcryptjs");
  },
);

const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 1024 });
const ciphertext = publicEncrypt({ key: publicKey, padding: constants.RSA_PKCS1_PADDING }, Buffer.from("plain"));

runs(
  "rsadecrypt, base64gzip, templatestring and the path functions take Pending values",
  {
    source: `${queue}
    input "key" { sensitive = true; type = string }
    input "text" { default = "$\${n}!" }
    output "plain" { value = rsadecrypt("${ciphertext.toString("base64")}", input.key) }
    output "zipped" { value = base64gzip(local.name) }
    output "texts" { value = [templatestring("<$\${n}>", { n = local.name }), templatestring(input.text, { n = 1 })] }
    output "paths" { value = [abspath("a/../jobs") == abspath(local.name), pathexpand("~/jobs") == pathexpand("~/\${local.name}/")] }
    output "whole" { value = [abspath("/a/\${local.name}/.."), pathexpand(local.name)] }`,
    inputs: { key: String(privateKey.export({ format: "pem", type: "pkcs1" })) },
  },
  ({ outputs, secretOutputs, code }) => {
    expect(outputs).toEqual({
      plain: "plain",
      zipped: base64gzip("jobs"),
      texts: ["<jobs>", "1!"],
      paths: [true, true],
      whole: ["/a", "jobs"],
    });
    expect(secretOutputs).toEqual(["plain"]);
    expect(code).toContain("function renderText(");
  },
);

runs(
  "ephemeralasnull and issensitive decide anew for each use of a component",
  {
    source: `
    input "token" { ephemeral = true; type = string }
    input "password" { sensitive = true; type = string }
    input "login" { ephemeral = true; type = object({ user = string }); default = { user = "u" } }
    component "a" { source = "./c"; word = input.token }
    component "b" { source = "./c"; word = input.password }
    component "c" { source = "./c"; word = "open" }
    local "login" { value = ephemeralasnull(input.login) }
    output "parts" { value = ephemeralasnull({ list = [for n in [1] : [n, input.token]], kept = "k" }).list[0][0] }
    output "user" { value = local.login == null ? "nobody" : local.login.user }`,
    files: {
      "c/main.iac": `input "word" { type = string }
      unit "aws_sns_topic" "t" { name = ephemeralasnull(input.word) ?? "none"; fifo_topic = issensitive(input.word) }`,
    },
    inputs: { token: "brief", password: "hush" },
  },
  ({ outputs, resources }) => {
    const topics = resources
      .filter(({ type }) => type.includes("Topic"))
      .toSorted((a, b) => (a.name < b.name ? -1 : 1));
    expect(topics.map(({ inputs }) => inputs)).toEqual([
      { name: "none", fifoTopic: true },
      { name: "hush", fifoTopic: true },
      { name: "open", fifoTopic: false },
    ]);
    expect(outputs).toEqual({ parts: 1, user: "nobody" });
  },
);

runs(
  "readfile reads a Pending path from the directory of its component",
  {
    source: `${queue}
    component "reader" { source = "./reader"; name = local.name }
    output "all" { value = ~component.reader.all }`,
    files: {
      "reader/jobs.txt": "abc",
      "reader/main.iac": `input "name" { type = string }
        local "path" { value = "\${input.name}.txt" }
        output "all" {
          value = [readfile(local.path), readfile(local.path, "base64"), readfile(local.path, "md5"), try(readfile("no"), "none")]
        }`,
    },
  },
  ({ outputs }) => expect(outputs.all).toEqual(["abc", "YWJj", "900150983cd24fb0d6963f7d28e17f72", "none"]),
);

runs(
  "decisions read single keys of a map, and the known parts of an argument of type any",
  {
    source: `${queue}
    unit "aws_sns_topic" "source" { tags = { Name = "upper", name = "lower", arn = ~unit.aws_sqs_queue.jobs.arn } }
    unit "aws_sns_topic" "keyed" { for_each = [~unit.aws_sns_topic.source.tags["Name"], ~unit.aws_sns_topic.source.tags["name"]] }
    component "all" {
      source = "./all"
      topics = [{ name = "a", policy = { arn = ~unit.aws_sqs_queue.jobs.arn } }, { name = "b", on = false }]
    }
    output "keys" { value = [keys(~unit.aws_sns_topic.keyed), ~component.all.names] }
    output "arns" { value = [~component.all.arn, ~unit.aws_sqs_queue.jobs.arn] }`,
    files: {
      "all/main.iac": `input "topics" { type = any }
        input "extras" { type = list(any); default = [] }
        unit "aws_sns_topic" "t" {
          for_each     = { for topic in concat(input.topics, input.extras) : topic.name => topic if try(topic.on, true) }
          display_name = try(each.value.policy.arn, null)
        }
        output "names" { value = keys(~unit.aws_sns_topic.t) }
        output "arn" { value = ~unit.aws_sns_topic.t["a"].display_name }`,
    },
  },
  ({ outputs }) => {
    expect(outputs.keys).toEqual([["lower", "upper"], ["a"]]);
    expect(new Set(outputs.arns as string[]).size).toBe(1);
  },
);
