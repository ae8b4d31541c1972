// Arguments that the providers refuse. Each would cost a run of ubx, so they are given to the built-in provider directly.
import { openRegistry } from "@ubx/schema";
import { smallLookups, smallResourceTypes } from "../../../packages/engine-pulumi/src/built-in/small/table.ts";
import type { Project } from "../../support/cli.ts";
import type { Web } from "./web.ts";

type Case = readonly [type: string, args: object, reason: string];

const TIME = "2020-01-01T00:00:00Z";
const zip = { type: "zip", output_path: "out/a.zip" };
const part = [{ content: "a" }];

export const refusedCases = ({ url, secureUrl, files }: Web): readonly Case[] => [
  ["time_static", { rfc3339: "2021-02-29T00:00:00Z" }, "rfc3339 must be a time"],
  ["time_static", { rfc3339: "2021-01-01" }, "rfc3339 must be a time"],
  ["time_offset", { base_rfc3339: TIME }, "set one of offset_years, "],
  ["time_offset", { offset_days: 1.5 }, "offset_days must be a whole number"],
  ["time_rotating", { rfc3339: TIME }, "set one of rotation_years, "],
  ["time_rotating", { rotation_days: 0 }, "rotation_days must be a whole number of at least 1"],
  ["time_sleep", {}, "set one of create_duration, destroy_duration"],
  ["time_sleep", { create_duration: "1m30s" }, "create_duration must be a number and then"],
  ["local_file", { filename: "a" }, "set one of content, "],
  ["local_file", { filename: "a", content: "", source: "binary" }, "set only one of content, source"],
  ["local_file", { filename: "a", content: "", file_permission: "1777" }, "file_permission must be octal"],
  ["local_file", { filename: "a", content_base64: "YQ" }, "content_base64 must be Base64"],
  ["local_file", { filename: "src", content: "" }, "cannot write src: "],
  ["local_sensitive_file", { filename: "a", source: "none" }, "cannot read none: no such file"],
  ["cloudinit_config", { part, base64_encode: false }, "base64_encode must be true"],
  ["archive_file", { ...zip, source: [] }, "set one of source, "],
  ["data.local_file", { filename: "none" }, "cannot read none: no such file"],
  ["data.local_command", { command: "false" }, "exited with code 1"],
  ["data.cloudinit_config", {}, "at least one part"],
  ["data.cloudinit_config", { part, boundary: "a;" }, "boundary must be"],
  ["data.cloudinit_config", { part: [{ content: "a", content_type: "" }] }, "empty content_type"],
  ["data.archive_file", { ...zip, type: "tar", source_dir: "src" }, 'type must be "zip" or "tar.gz"'],
  ["data.archive_file", { ...zip, source_dir: "src", source_file: "binary" }, "set only one of"],
  ["data.archive_file", { ...zip, source_file: "binary", excludes: ["a"] }, "set only one of"],
  ["data.archive_file", { ...zip, source_file: "none" }, "cannot read none: no such file"],
  ["data.archive_file", { ...zip, source_dir: "binary" }, "it is not a directory"],
  ["data.archive_file", { ...zip, source_dir: "src", excludes: ["**"] }, "the archive would be empty"],
  ["data.archive_file", { ...zip, source_dir: "src", excludes: ["[a"] }, "well-formed patterns"],
  ["data.archive_file", { ...zip, source_file: "binary", output_file_mode: "0999" }, "output_file_mode must be"],
  ["data.external", { program: [""] }, "program must name a program"],
  ["data.external", { program: ["./none"] }, "cannot be started"],
  ["data.external", { program: ["no-such-program"] }, "cannot be started"],
  ["data.external", { program: ["true"], working_dir: "none" }, '"none" is not a directory'],
  ["data.external", { program: ["sh", "-c", "echo why >&2; exit 2"] }, "exited with code 2: why"],
  ["data.external", { program: ["true"] }, "it printed nothing"],
  ["data.external", { program: ["echo", '{"a":1}'] }, 'the value of "a" is no string'],
  ["data.http", { url: "file:///a" }, "url must be an http:// or https:// URL"],
  ["data.http", { url, method: "PUT" }, "method must be"],
  ["data.http", { url, retry: { min_delay_ms: 2, max_delay_ms: 1 } }, "retry.max_delay_ms must be"],
  ["data.http", { url, ca_cert_pem: "text" }, "ca_cert_pem must hold a certificate"],
  ["data.http", { url, ca_cert_pem: files["cert.pem"], insecure: false }, "set only one of"],
  ["data.http", { url, client_cert_pem: files["cert.pem"] }, "set both"],
  ["data.http", { url: `${url}?status=500` }, "the request failed: the server answered with status 500"],
  ["data.http", { url: `${url}?status=429`, retry: { attempts: 1, min_delay_ms: 0 } }, "failed 2 times"],
  ["data.http", { url: `${url}?status=302&to=` }, "redirected 10 times"],
  ["data.http", { url: `${url}/never`, request_timeout_ms: 50 }, "longer than request_timeout_ms"],
  ["data.http", { url: secureUrl, retry: { attempts: 3 } }, "the request failed: self"],
];

/** Gives the message, or says that there was none. */
export async function refusalOf({ directory }: Project, type: string, args: object): Promise<string> {
  const camelCase = (key: string): string => key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const inputs = JSON.parse(JSON.stringify(args).replace(/"\w+":/g, camelCase));
  const { token = "" } =
    openRegistry().type(type.startsWith("data.") ? "lookup" : "resource", type.replace("data.", "")) ?? {};
  const resource = smallResourceTypes(directory).get(token);
  try {
    await (resource
      ? resource.create("", resource.check("", {}, inputs))
      : smallLookups(directory).get(token)?.(inputs));
    return "it was accepted";
  } catch (error) {
    return String(error);
  }
}
