// Small valid stacks that between them hold every kind of block. The fuzzer damages them.

export type Stack = Readonly<Record<string, string>>;

const values: Stack = {
  "main.iac": `input "size" {
  type    = int
  default = 2
  validation {
    condition     = input.size > 0
    error_message = "not \${input.size}"
  }
}
input "users" {
  type    = map(object({ admin = optional(bool, false), ports = list(number) }))
  default = { ann = { ports = [80] } }
}
input "token" { sensitive = true; default = "t" }
input "anything" { type = any }
local "names" { value = [for name, user in input.users : upper(name) if !user.admin] }
local "groups" { value = { for n in range(3) : "g\${n % 2}" => n... } }
unit "ubx_password" "key" { length = 8 * input.size }
unit "ubx_file" "note" {
  for_each = toset(local.names)
  path     = "out/\${each.key}"
  content  = <<-EOT
    %{ for name in local.names ~}
    \${name} %{ if input.size > 1 }\${~unit.ubx_password.key.result}%{ else }none%{ endif }
    %{ endfor }
  EOT
  depends_on = [unit.ubx_password.key]
}
output "sums" { value = values(~unit.ubx_file.note)[*].sha256; description = "all" }
output "text" { value = templatefile("note.tpl", { names = local.names }); when = true }
output "hidden" { value = try(secret("env", "A", "b"), input.token) ?? "none"; sensitive = true }
interface "files" {
  output "text" { type = string }
}
`,
  "note.tpl": "%{ for name in names }${name}%{ endfor }",
  "inputs.yaml": "size: 3\nusers:\n  bo: { admin: false, ports: [1, 2] }\n",
  "main.test.iac": `test "notes" {
  inputs = { size = 1, anything = 1 }
  mocks  = { "unit.ubx_password.key" = { result = "x" } }
  before { inputs = { size = 2, anything = 1 } }
  assert { resource = "ubx_password.key"; attributes = { length = 8 }; action = "update" }
  assert { condition = output.text != ""; message = "empty" }
}
test "refusal" { source = "local \\"a\\" {}"; expect_error = "invalid-block" }
`,
};

const cloud: Stack = {
  "main.iac": `provider "aws" { alias = "west"; region = "eu-west-1"; version = "~> 7.0" }
data "aws_availability_zones" "all" { state = "available" }
unit "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
  tags       = { Name = input.env }
  provider   = provider.aws.west
  lifecycle { prevent_destroy = true; ignore_changes = [tags] }
  timeouts { create = "5m" }
}
unit "aws_security_group" "web" {
  when   = input.env == "dev"
  vpc_id = ~unit.aws_vpc.main.id
  dynamic "ingress" {
    for_each = [80, 443]
    iterator = port
    content { from_port = port.value; to_port = port.value; protocol = "tcp" }
  }
  egress { from_port = 0; to_port = 0; protocol = "-1" }
}
component "net" {
  source = "./net"
  count  = 2
  vpc    = ~unit.aws_vpc.main.id
  zone   = ~data.aws_availability_zones.all.names[count.index]
}
import "aws_vpc" "main" { id = "vpc-1" }
moved { from = unit.aws_subnet.old; to = component.net[0].unit.aws_subnet.one }
removed { from = unit.aws_vpc.gone }
policy "tagged" {
  severity = "warn"
  except   = { "unit.aws_security_group.web" = "old" }
  rule { resource = ["aws_*"]; when = tags != null; condition = "tags.Team == 'core'"; message = "no team" }
}
output "subnets" { value = [for part in ~component.net : part.id] }
`,
  "net/main.iac": `input "vpc" {}
input "zone" { type = string }
unit "aws_subnet" "one" { vpc_id = input.vpc; availability_zone = input.zone; cidr_block = cidrsubnet("10.0.0.0/16", 8, 1) }
output "id" { value = ~unit.aws_subnet.one.id }
`,
  "envs/dev/more.iac": `extend "unit" "aws_vpc" "main" {
  tags = { Name = null, Tier = "low" }
  lifecycle { prevent_destroy = false }
}
extend "component" "net" { count = 1 }
`,
  "ubx.yaml": "project: cloud\ndefault_tags:\n  Team: core\n  Env: ${input.env}\n",
};

const cluster: Stack = {
  "main.iac": `remote "dns" { source = "git.example.invalid/a/b//dns"; stack = "prod" }
unit "kubernetes_core_v1_namespace" "apps" { metadata = { name = "apps", labels = { zone = ~@dns.zone } } }
deploy "helm" "web" { chart = "nginx"; namespace = ~unit.kubernetes_core_v1_namespace.apps.metadata.name; values = { a = { b = [1] } } }
deploy "manifest" "extra" { file = "extra.yaml" }
sync "argocd" "shop" { repo = "https://git.example.invalid/shop"; path = "."; prune = true; values = { a = { b = 1 } } }
sync "flux" "blog" { repo = "https://git.example.invalid/blog"; path = "."; for_each = ["a"]; values = { a = each.key } }
extend "deploy" "helm" "web" { env = ["dev"]; values = { c = yamldecode(file("extra.yaml")) } }
output "status" { value = ~deploy.helm.web.status }
`,
  "extra.yaml": "kind: ConfigMap\n",
};

export const seedStacks: readonly Stack[] = [values, cloud, cluster];
