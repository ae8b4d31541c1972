import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { findField } from "@ubx/ir";
import { openRegistry } from "@ubx/schema";
import fc from "fast-check";
import { allowedValuesOf, describeLimitsOf, limitsOf, replacementOf } from "../src/index.ts";
import { breachOf, compilePattern } from "../src/limits/breach.ts";
import { meantBy } from "../src/limits/near-miss.ts";
import { describeLimits } from "../src/limits/requirements.ts";
import { tableFile } from "../src/limits/tables.ts";

const registry = openRegistry();
const resource = (name: string) => registry.type("resource", name);

describe("what is known of an attribute", () => {
  test("its limits come as data, as values and as prose", () => {
    const lambda = resource("aws_lambda_function");
    expect(limitsOf(lambda, ["timeout"])).toEqual({ min: 1, max: 900 });
    expect(allowedValuesOf(lambda, ["tracing_config", "mode"])).toEqual(["Active", "PassThrough"]);
    expect(describeLimitsOf(lambda, ["timeout"])).toEqual(["Must be from 1 to 900"]);
    expect(describeLimitsOf(resource("aws_sqs_queue"), ["name"])).toEqual(["Cannot be set together with name_prefix"]);
  });

  test("a type without a table has none", () => {
    expect(describeLimitsOf(resource("ubx_file"), ["path"])).toEqual([]);
    expect(limitsOf(resource("aws_vpc"), ["constructor"])).toBeUndefined();
  });

  test.each([
    ["aws_vpc", ["cidr_block"], "replace"],
    ["aws_vpc", ["tags", "team"], "update-in-place"],
    ["aws_dynamodb_table", ["hash_key"], "replace"],
    ["aws_lambda_function", ["name"], "replace"],
    ["aws_lambda_function", ["memory_size"], "update-in-place"],
    ["aws_db_instance", ["storage_encrypted"], "replace"],
    ["aws_db_instance", ["instance_class"], "update-in-place"],
    ["azurerm_storage_account", ["location"], "replace"],
    ["azurerm_storage_account", ["min_tls_version"], "update-in-place"],
    ["azurerm_linux_virtual_machine", ["admin_ssh_keys", 0, "public_key"], "replace"],
    ["google_storage_bucket", ["location"], "replace"],
    ["google_pubsub_subscription", ["ack_deadline_seconds"], "update-in-place"],
    ["google_compute_subnetwork", ["ip_cidr_range"], "unknown"],
    ["random_password", ["length"], "replace"],
    ["kubernetes_namespace", ["metadata"], "unknown"],
  ])("a change to %s at %j gives %s", (type, path, expected) => {
    expect(replacementOf(resource(type), path)).toBe(expected);
  });
});

describe.each(["aws", "azure", "gcp", "random", "tls"])("the table of %s's provider", (name) => {
  const rows = readFileSync(tableFile(name, "provider"), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [key, json] = line.split("\t");
      return { type: registry.type(...key.split(" ")), ...JSON.parse(json) };
    });

  function exists(type, dotted: string) {
    let within = { kind: "named", name: type.inputs };
    return dotted.split(".").every((step) => {
      const object = within.element ?? within;
      const field = object.kind === "named" && findField(registry.object(object.name), step);
      within = field && field.type;
      return field && field.name === step;
    });
  }

  test("names only attributes that the registry has", () => {
    const strays = rows.flatMap(({ type, attributes, relations }) => {
      const members = relations.flatMap(([, within, ...paths]) => paths.map((one) => (within ? `${within}.${one}` : one)));
      return [...Object.keys(attributes), ...members].filter((path) => !exists(type, path));
    });
    expect(strays).toEqual([]);
  });

  test("has only limits that can be worded, and patterns that compile", () => {
    const all = rows.flatMap(({ attributes }) => Object.values(attributes));
    expect(all.filter((limits) => !/^(Must|Each) /.test(describeLimits(limits)))).toEqual([]);
    for (const { patterns = [] } of all.flatMap((limits) => limits.anyOf ?? limits)) patterns.forEach(compilePattern);
  });
});

test("a suggestion always meets the limits", () => {
  const limits = [
    limitsOf(resource("azurerm_key_vault"), ["name"]),
    limitsOf(resource("aws_lambda_function"), ["runtime"]),
    limitsOf(resource("aws_vpc"), ["cidr_block"]),
  ];
  const texts = fc.oneof(fc.string(), fc.ipV4().map((address) => `${address}/20`));
  fc.assert(
    fc.property(fc.constantFrom(...limits), texts, (one, text) => {
      const breach = breachOf(text, one);
      const meant = breach && meantBy(text, one, breach);
      expect(meant && breachOf(meant, one)).toBeUndefined();
    }),
    { seed: 1 },
  );
});
