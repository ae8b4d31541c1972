import { describe, expect, test } from "@jest/globals";
import { innerTypes, type SchemaField, type SchemaType, type Type } from "@ubx/ir";
import { openRegistry } from "../src/index.ts";

const registry = openRegistry();

const objectsIn = (type: Type): string[] => (type.kind === "named" ? [type.name] : innerTypes(type).flatMap(objectsIn));

/** Follows a dotted path of ubx names. */
function field(type: SchemaType | undefined, side: "inputs" | "outputs", path: string): SchemaField | undefined {
  let key = type?.[side];
  let found: SchemaField | undefined;
  for (const name of path.split(".")) {
    found = key === undefined ? undefined : registry.object(key).fields.find((candidate) => candidate.name === name);
    key = found && objectsIn(found.type)[0];
  }
  return found;
}

const resource = (name: string): SchemaType | undefined => registry.type("resource", name);

describe("types", () => {
  test.each([
    ["aws_db_instance", "aws_rds_instance"],
    ["aws_instance", "aws_ec2_instance"],
    ["aws_lb", "aws_lb_load_balancer"],
    ["aws_alb", "aws_lb_load_balancer"],
    ["aws_elb", "aws_elb_load_balancer"],
    ["aws_s3_object", "aws_s3_bucket_objectv2"],
    ["google_project_iam_member", "gcp_projects_iam_member"],
    ["google_service_account", "gcp_serviceaccount_account"],
    ["azurerm_eventhub_namespace", "azure_eventhub_event_hub_namespace"],
    ["azurerm_role_assignment", "azure_authorization_assignment"],
    ["kubernetes_namespace", "kubernetes_core_v1_namespace"],
    ["kubernetes_namespace_v1", "kubernetes_core_v1_namespace"],
    ["kubernetes_ingress_v1", "kubernetes_networking_v1_ingress"],
    ["random_pet", "random_random_pet"],
  ])("%s is %s", (terraform, name) => {
    expect(resource(terraform)?.name).toBe(name);
    expect(resource(terraform)).toBe(resource(name));
  });

  test("of several Terraform names, the type holds the main one", () => {
    expect(resource("aws_alb")?.terraform).toBe("aws_lb");
  });

  test.each(["aws_s3_bucket", "aws_s3_bucket_versioning", "aws_s3_bucket_lifecycle_configuration"])(
    "%s is the current type, and its deprecated twin knows that Terraform name",
    (name) => {
      expect(resource(name)?.deprecated).toBeUndefined();
      expect(resource(`${name}_v2`)).toMatchObject({ deprecated: true, terraform: name });
    },
  );

  test("a lookup is named without get", () => {
    expect(registry.type("lookup", "aws_vpc")).toMatchObject({ name: "aws_ec2_vpc", member: ["ec2", "getVpc"] });
    expect(registry.type("lookup", "aws_caller_identity")?.member).toEqual(["getCallerIdentity"]);
  });

  test("a package and its provider answer to either name", () => {
    expect(registry.package("azurerm")).toBe(registry.package("azure"));
    expect(registry.type("provider", "google")?.token).toBe("pulumi:providers:gcp");
    expect(registry.names("resource", "google")).toEqual(
      expect.arrayContaining(["gcp_pubsub_topic", "google_pubsub_topic"]),
    );
  });

  test.each(["", "aws", "aws_", "aws_a", "aws_zzz", "aws_sqs_queue ", "aws_é", "__proto__", "nowhere_thing"])(
    "%j is no resource",
    (name) => expect(resource(name)).toBeUndefined(),
  );

  test.each([
    ["kubernetes_helm_v3_release", "chart"],
    ["kubernetes_kustomize_v2_directory", "directory"],
    ["kubernetes_yaml_v2_config_file", "file"],
    ["kubernetes_apiextensions_custom_resource", "api_version"],
    ["ubx_file", "path"],
    ["ubx_password", "length"],
  ])("%s requires %s", (name, attribute) => {
    expect(field(resource(name), "inputs", attribute)?.required).toBe(true);
  });
});

describe("fields", () => {
  test.each([
    ["aws_lambda_function", "name", "function_name", undefined],
    ["aws_cloudwatch_metric_alarm", "name", "alarm_name", undefined],
    ["aws_api_gateway_stage", "rest_api", "rest_api_id", undefined],
    ["aws_dynamodb_table", "attributes", "attribute", "block"],
    ["aws_security_group", "ingress", "ingress", undefined],
    ["aws_instance", "root_block_device", "root_block_device", "list_block"],
    ["kubernetes_deployment", "spec.template.spec.containers.ports", "port", "block"],
    ["kubernetes_daemonset", "spec.update_strategy", "strategy", "list_block"],
  ])("%s.%s is Terraform's %s", (type, path, terraform, form) => {
    const found = field(resource(type), "inputs", path);
    expect([found?.terraform, found?.terraform_form]).toEqual([terraform, form]);
  });

  test("a Terraform name that is another field's ubx name loses", () => {
    expect(field(resource("kubernetes_secret"), "inputs", "data")?.terraform).toBe("binary_data");
    expect(field(resource("kubernetes_secret"), "inputs", "string_data")).not.toHaveProperty("terraform");
  });

  test("secrets are marked in resources, inside their objects, and in lookups", () => {
    const lookup = registry.type("lookup", "aws_secretsmanager_secret_version");
    expect(field(lookup, "outputs", "secret_string")?.secret).toBe(true);
    expect(field(resource("random_password"), "outputs", "result")?.secret).toBe(true);
    expect(field(resource("ubx_password"), "outputs", "result")?.secret).toBe(true);
    expect(field(resource("google_container_cluster"), "outputs", "master_auth.client_key")?.secret).toBe(true);
  });

  test("a policy is text, and an instance type may be one that the SDK does not list", () => {
    expect(field(resource("aws_iam_role"), "inputs", "assume_role_policy")?.type).toEqual({ kind: "string" });
    expect(field(resource("aws_instance"), "inputs", "instance_type")).toMatchObject({
      type: { kind: "string" },
      suggestions: expect.arrayContaining(["t3.micro"]),
    });
  });
});

test("every name leads to a type, and in every object each spelling is a plain name of one field", () => {
  const faults: string[] = [];
  const keys = new Set<string>();
  for (const info of registry.packages()) {
    for (const kind of ["resource", "lookup", "provider"] as const) {
      for (const name of registry.names(kind, info.name)) {
        const type = registry.type(kind, name);
        if (type) keys.add(type.inputs).add(type.outputs);
        else faults.push(name);
      }
    }
  }
  for (const key of keys) {
    const { fields } = registry.object(key);
    const spellings = fields.flatMap(({ name, terraform = name }) => [...new Set([name, terraform])]);
    if (new Set(spellings).size < spellings.length || spellings.some((name) => !/^[a-z][a-z\d_]*$/.test(name)))
      faults.push(`${key}: ${spellings.join(" ")}`);
    for (const inner of fields.flatMap(({ type }) => objectsIn(type))) keys.add(inner);
  }
  expect(faults).toEqual([]);
  expect(keys.size).toBeGreaterThan(20_000);
});

test("an attribute that is also an output has one ubx name on both sides, at every depth", () => {
  const faults: string[] = [];
  const compared = new Set<string>();
  function compare(inputs: string | undefined, outputs: string | undefined): void {
    if (inputs === undefined || outputs === undefined || compared.has(inputs + outputs)) return;
    compared.add(inputs + outputs);
    for (const input of registry.object(inputs).fields) {
      const output = registry.object(outputs).fields.find(({ pulumi }) => pulumi === input.pulumi);
      if (output && output.name !== input.name) faults.push(`${inputs}: ${input.name}, ${output.name}`);
      if (output) compare(objectsIn(input.type)[0], objectsIn(output.type)[0]);
    }
  }
  for (const info of registry.packages())
    for (const name of registry.names("resource", info.name)) compare(resource(name)?.inputs, resource(name)?.outputs);
  expect(faults).toEqual([]);
});
