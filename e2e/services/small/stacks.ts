// The source that both sides run. It has one block on each line.
import { chmodSync, symlinkSync } from "node:fs";
import type { Files, Project } from "../../support/cli.ts";
import type { Web } from "./web.ts";

const LONG = "long".repeat(20);
const prose = (count: number): string => Array.from({ length: count }, (_, at) => `line ${(at * at) % 977}\n`).join("");

export const FILES: Files = {
  "src/index.js": prose(20_000),
  "src/run.sh": '#!/bin/sh\nprintf \'{"folder":"%s","query":"%s"}\' "${PWD##*/}" "$(base64 | tr -d "\\n")"\n',
  "src/empty": "",
  "src/.hidden": "hidden",
  "src/a/b/deep.txt": "deep",
  "src/a/b/deep.log": "log",
  "src/a-b/é~.txt": "accent",
  "src/tests/one.js": "test",
  [`src/${LONG}/${LONG}`]: "split",
  [`src/${LONG}/${LONG}${LONG}`]: "too long",
  "src/z.txt": "last",
  "shared/linked.txt": "linked",
  binary: Uint8Array.from([0, 1, 2, 127]),
};

/** What a list of files cannot say. */
export function finishFiles(folder: Project): void {
  chmodSync(folder.path("src/run.sh"), 0o755);
  chmodSync(folder.path("src/empty"), 0o444);
  symlinkSync("../shared", folder.path("src/link"));
  symlinkSync("../binary", folder.path("src/file-link"));
}

const archives = (type: string): string =>
  [
    'source_dir = "src"',
    'source_dir = "./src/"; excludes = ["tests", "**/*.log", "*.{js,sh}", "a-?/**", "[!a-y].txt"]; output_file_mode = "0666"',
    'source_dir = "src"; excludes = ["index.js"]; exclude_symlink_directories = true',
    'source_file = "src/run.sh"',
    'source_file = "src/run.sh"; output_file_mode = "420"',
    'source_content = "text"; source_content_filename = "in/side.txt"; output_file_mode = "0755"',
    'source { filename = "b"; content = "1" }; source { filename = "a"; content = "2" }; source { filename = "c/"; content = "" }',
  ]
    .map((source, at) => {
      const name = `${type.slice(0, 3)}${at}`;
      return `data "archive_file" "${name}" { type = "${type}"; output_path = "out/${name}"; ${source} }`;
    })
    .join("\n");

export const lookups = ({ url, secureUrl }: Web): string => `
  ${archives("zip")}
  ${archives("tar.gz")}
  data "null_data_source" "plain" { inputs = { a = "1" } }
  data "local_file" "binary" { filename = "./binary" }
  data "local_sensitive_file" "text" { filename = "src/a-b/é~.txt" }
  data "local_command" "echo" { command = "cat"; arguments = ["-", "z.txt"]; stdin = "in "; working_directory = "src" }
  data "local_command" "fails" { command = "sh"; arguments = ["-c", "echo no >&2 && exit 3"]; allow_non_zero_exit_code = true }
  data "external" "query" { program = ["src/run.sh", ""]; query = { b = "<é&>", a = "1", "10" = "x", "9" = "y" } }
  data "external" "within" { program = ["sh", "run.sh"]; working_dir = "src" }
  data "external" "nothing" { program = ["echo", jsonencode({ a = null })] }
  data "cloudinit_config" "packed" { part { content = file("src/index.js") } }
  data "cloudinit_config" "plain" { gzip = false; base64_encode = false; boundary = "//"; part { content = "é" }; part { content = "b"; content_type = "text/x-shellscript"; filename = "b.sh"; merge_type = "list(append)" } }
  data "http" "get" { url = "${url}/a?b=c"; request_headers = { x-own = "é", Host = "other.test" } }
  data "http" "post" { url = "${url}"; method = "POST"; request_body = "é" }
  data "http" "head" { url = "${url}"; method = "HEAD" }
  data "http" "missing" { url = "${url.replace("//", "//me:p%40ss@")}?status=404" }
  data "http" "packed" { url = "${url}/gzip" }
  data "http" "flaky" { url = "${url}/flaky"; retry { attempts = 2; min_delay_ms = 1 } }
  data "http" "moved" { url = "${url}?status=302&to=/there"; method = "POST"; request_body = "a"; request_headers = { Authorization = "x" } }
  data "http" "away" { url = "${url}?status=307&to=http://far.test/"; method = "POST"; request_body = "a"; request_headers = { Authorization = "x", X-Own = "y" } }
  data "http" "trusted" { url = "${secureUrl}"; ca_cert_pem = file("cert.pem"); client_cert_pem = file("cert.pem"); client_key_pem = file("key.pem") }
  data "http" "insecure" { url = "${secureUrl}"; insecure = true }
  data "http" "tunnelled" { url = "https://far.test/a"; ca_cert_pem = file("cert.pem") }`;

/** `at(before, after)` chooses what a version of the stack says. */
export const units = (at: (before: string, after: string) => string): string => `
  unit "terraform_data" "empty" {}
  unit "terraform_data" "same" { input = { list = [1, null], none = null } }
  unit "terraform_data" "updated" { input = ${at("{ a = null }", "{ b = null }")} }
  unit "terraform_data" "replaced" { input = "a"; triggers_replace = [${at("1", "2")}] }
  unit "terraform_data" "reads_id" { triggers_replace = ~unit.terraform_data.updated.id == "" }
  unit "terraform_data" "reads_unset" { input = ~unit.null_resource.bare.triggers }
  unit "terraform_data" "reads_name" { triggers_replace = ~unit.local_file.content.filename }
  unit "terraform_data" "reads_hash" { input = ~unit.local_file.content.id }
  unit "null_resource" "bare" {}
  unit "null_resource" "replaced" { triggers = { a = "${at("1", "2")}" } }
  unit "null_resource" "emptied" { triggers = ${at("null", "{}")} }
  unit "time_sleep" "updated" { create_duration = "${at("10ms", "1h")}"; destroy_duration = "0.01s" }
  unit "time_sleep" "replaced" { destroy_duration = "1ms"; triggers = { a = "${at("1", "2")}" } }
  unit "time_static" "zoned" { rfc3339 = "2020-02-29T23:30:05${at("+02:00", "-07:30")}" }
  unit "time_static" "unset" { rfc3339 = ${at('"2020-01-01T00:00:00.5+00:00"', "null")} }
  unit "time_offset" "all" { base_rfc3339 = "2020-01-30T23:59:59+01:00"; offset_years = 1; offset_months = ${at("1", "-2")}; offset_days = 1; offset_hours = -3; offset_minutes = 70; offset_seconds = 2 }
  unit "time_offset" "rebased" { base_rfc3339 = "${at("2020", "2021")}-01-31T00:00:00Z"; offset_months = 1 }
  unit "time_offset" "kept" { base_rfc3339 = ${at('"2020-01-01T00:00:00Z"', "null")}; offset_days = ${at("1", "2")} }
  unit "time_rotating" "updated" { rfc3339 = ${at('"2990-01-31T00:00:00Z"', "null")}; rotation_days = ${at("1", "2")} }
  unit "time_rotating" "several" { rfc3339 = "2990-01-31T00:00:00Z"; rotation_days = 1; rotation_minutes = 5; rotation_months = ${at("null", "1")} }
  unit "time_rotating" "fixed" { rfc3339 = "2020-01-01T00:00:00Z"; rotation_rfc3339 = "${at("2990", "2991")}-01-01T00:00:00+01:00" }
  unit "time_rotating" "due" { rfc3339 = "2020-01-01T00:00:00Z"; rotation_hours = 1 }
  unit "local_file" "content" { filename = "out/a/b.txt"; content = "${at("é", "other")}" }
  unit "local_file" "mode" { filename = "out/mode/file"; content_base64 = "AP8="; file_permission = "${at("0444", "600")}"; directory_permission = "0750" }
  unit "local_file" "moved" { filename = "./out/${at("here", "there")}"; source = "binary" }
  unit "local_file" "${at("old_name", "kept_name")}" { filename = "out/${at("old", "new")}"; sensitive_content = "" }
  unit "local_file" "edited" { filename = "out/edited"; content = "mine" }
  unit "local_sensitive_file" "deleted" { filename = "out/private/key"; content = "key" }
  unit "archive_file" "follows" { type = "zip"; source_dir = "shared"; output_path = "out/follows.zip"; excludes = [${at('"a", "b"', '"b", "a"')}] }
  unit "archive_file" "replaced" { type = "tar.gz"; output_path = "out/replaced.tgz"; source { filename = "a"; content = "${at("1", "2")}" } }
  unit "terraform_data" "reads_archive" { input = ~unit.archive_file.follows.output_sha256 }
  unit "cloudinit_config" "same" { part { content = "a"; content_type = ${at("null", '"text/plain"')} } }
  unit "cloudinit_config" "replaced" { gzip = false; part { content = "${at("a", "b")}" } }`;

/** Adds an output for each block, with all of its attributes as JSON. */
export function withOutputs(source: string): string {
  const outputs = [...source.matchAll(/^\s*(unit|data) "(\w+)" "(\w+)"/gm)].map(
    ([, ...address]) => `output "${address.join("_")}" { value = jsonencode(~${address.join(".")}); sensitive = true }`,
  );
  return [source, ...outputs, ""].join("\n");
}
