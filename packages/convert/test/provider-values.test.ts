import { describe, expect, test } from "@jest/globals";
import { convert, convertCleanly } from "./support.ts";

const NULLABLE = 'variable "given" {\n type = string\n default = null\n}\n';

describe("a Kubernetes secret", () => {
  const SECRET = `resource "kubernetes_secret" "s" {\n metadata { name = "s" }
    data = { user = "root" }\n binary_data = { key = "AAE=" }\n lifecycle { ignore_changes = [data] }\n}\n`;

  test("keeps plain text and base64 apart", () => {
    const stack = convertCleanly(SECRET);
    expect(stack.text).toContain('string_data = { user = "root" } binary_data = { key = "AAE=" }');
    expect(stack.text).toContain("ignore_changes = [string_data]");
  });

  test("is read back as plain text", () => {
    const { text } = convertCleanly(`${SECRET}output "one" { value = kubernetes_secret.s.data["user"] }
      output "all" { value = kubernetes_secret.s.data }`);
    expect(text).toContain('value = base64decode(~unit.kubernetes_secret.s.data["user"])');
    expect(text).toContain("value = { for key, value in ~unit.kubernetes_secret.s.data : key => base64decode(value) }");
  });
});

describe("the Kubernetes provider keeps its cluster", () => {
  test("where a file names it", () => {
    const { text } = convertCleanly(`provider "kubernetes" {\n config_path = "~/.kube/a"\n config_context = "b"\n}`);
    expect(text).toContain('kubeconfig = "~/.kube/a" config_context = "b"');
  });

  test("where its address and credentials are written out", () => {
    const stack = convert(`variable "ca" { default = "Q0E=" }
      provider "kubernetes" {\n host = "https://127.0.0.1:6443"\n cluster_ca_certificate = base64decode(var.ca)\n client_key = "key"
      exec {\n api_version = "v"\n command = "login"\n args = ["-q"]\n env = { TRIES = 2 }\n}\n}`);
    expect(stack.notes).toEqual([expect.stringContaining("main.tf:3 the cluster's address and credentials")]);
    expect(stack.valid).toBe(true);
    expect(stack.text).toContain(
      'cluster = { server = "https://127.0.0.1:6443" certificate-authority-data = input.ca }',
    );
    expect(stack.text).toContain(
      'user = { client-key-data = base64encode("key") exec = { apiVersion = "v" command = "login"',
    );
    expect(stack.text).not.toMatch(/host|exec \{/);
  });
});

test("a block that cannot repeat loses its index when it is named in brackets too", () => {
  const { text } = convertCleanly(`resource "kubernetes_service" "s" {\n metadata { name = "s" }\n}
    output "o" { value = kubernetes_service.s["status"][0]["load_balancer"][0]["ingress"][0]["ip"] }`);
  expect(text).toContain('~unit.kubernetes_service.s["status"]["load_balancer"]["ingress"][0]["ip"]');
});

test("a Kubernetes port in digits is a number, and any other is a name", () => {
  const ports = ['"8080"', '"http"', "81", "var.given"].map((port) => `port {\n port = 80\n target_port = ${port}\n}`);
  const stack = convertCleanly(
    `${NULLABLE}resource "kubernetes_service" "s" {\n metadata { name = "s" }\n spec {\n${ports.join("\n")}\n}\n}`,
  );
  const targeting = (last: unknown): unknown => ({
    s: { spec: { ports: [8080, "http", 81, last].map((port) => ({ target_port: port })) } },
  });
  expect([stack.props({ given: "90" }), stack.props({ given: "web" })]).toMatchObject([
    targeting(90),
    targeting("web"),
  ]);
});

test("a Kubernetes file mode is octal", () => {
  const volumes = ['"0644"', "400", "var.given"].map(
    (mode) => `volume {\n name = "v"\n secret { default_mode = ${mode} }\n}`,
  );
  const stack = convertCleanly(`${NULLABLE}resource "kubernetes_pod" "p" {\n metadata { name = "p" }
    spec {\n container { name = "c" }\n${volumes.join("\n")}\n}\n}`);
  expect(stack.props({ given: "0755" })).toMatchObject({
    p: { spec: { volumes: [0o644, 0o400, 0o755].map((mode) => ({ secret: { default_mode: mode } })) } },
  });
});

test("a website's routing rules stay JSON text", () => {
  const stack = convertCleanly(
    `resource "aws_s3_bucket_website_configuration" "w" {\n bucket = "b"\n routing_rules = jsonencode([])\n}`,
  );
  expect(stack.props()).toEqual({ w: { bucket: "b", routing_rule_details: "[]" } });
});

test("a default that Pulumi does not share is written out, so that an adopted security group is not replaced", () => {
  const stack = convertCleanly(`${NULLABLE}resource "aws_security_group" "unset" { name = "a" }
    resource "aws_security_group" "maybe" {\n name = "b"\n description = var.given\n}
    resource "aws_route53_zone" "own" {\n name = "c"\n comment = "Ours"\n}`);
  const usual = { description: "Managed by Terraform" };
  expect(stack.props()).toMatchObject({ unset: usual, maybe: usual, own: { comment: "Ours" } });
  expect(stack.props({ given: "Web" })).toMatchObject({ maybe: { description: "Web" } });
});
