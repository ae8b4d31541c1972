import { expect } from "@jest/globals";
import { programTests } from "../support/programs.ts";

const { runs, stops } = programTests();

const queue = 'unit "aws_sqs_queue" "jobs" { name = "jobs"; fifo_queue = false }\n';

runs(
  "a lone reference is a property, one in an expression an apply, and several a pulumi.all",
  `${queue}
  unit "aws_sns_topic" "news" { name = ~unit.aws_sqs_queue.jobs.name }
  output "one" { value = upper(~unit.aws_sqs_queue.jobs.arn) }
  output "both" { value = "\${~unit.aws_sqs_queue.jobs.id} \${~unit.aws_sns_topic.news.arn}" }`,
  ({ code, outputs }) => {
    expect(outputs).toEqual({ one: "JOBS-ARN", both: "jobs-id news-arn" });
    expect(code).toContain("name: jobs.name,");
    expect(code).toContain("export const one = jobs.arn.apply((arn) => upper(arn));");
    expect(code).toContain("export const both = pulumi.all([jobs.id, news.arn]).apply(([id, arn]) => `${id} ${arn}`);");
  },
);

runs(
  "unify waits for a value that is Pending as a whole, and keeps the keys of one that is partly so",
  `${queue}
  local "all" { value = unify({ name = ~unit.aws_sqs_queue.jobs.name, port = 80 }) }
  unit "aws_sns_topic" "each" { for_each = local.all; name = "\${each.key}-\${each.value}" }
  output "partly" { value = [local.all, jsonencode(local.all)] }
  output "left" { value = jsonencode(unify([~unit.aws_sqs_queue.jobs.fifo_queue, 1, "a"])) }
  output "wholly" { value = unify(jsondecode(jsonencode([~unit.aws_sqs_queue.jobs.fifo_queue, "a"]))) }
  output "text" { value = tostrings([~unit.aws_sqs_queue.jobs.fifo_queue, 1]) }`,
  ({ outputs }) =>
    expect(outputs).toEqual({
      partly: [{ name: "jobs", port: "80" }, '{"name":"jobs","port":"80"}'],
      left: '[false,"1","a"]',
      wholly: ["false", "a"],
      text: ["false", "1"],
    }),
);

runs(
  "the functions for time, encodings and regrouping run on Pending values",
  `${queue}
  local "name" { value = ~unit.aws_sqs_queue.jobs.name }
  local "when" { value = timeadd("2030-01-31T23:00:00Z", "\${strlen(local.name)}h") }
  output "time" { value = [formatdate("EEE D MMM, h", local.when), timecmp(local.when, "2030-01-01T00:00:00Z")] }
  output "text" { value = urldecode(textdecodebase64(textencodebase64("\${local.name}%21", "UTF-16"), "UTF-16")) }
  output "rest" { value = [try(base64gunzip(local.name), "no"), strlen(uuidv5("dns", local.name))] }
  output "maps" { value = deepmerge({ jobs = ["x"], a = { b = 1 } }, transpose({ k = [local.name] })) }
  output "found" { value = matchkeys([cidrcontains("10.0.0.0/8", "10.0.0.\${strlen(local.name)}")], [local.name], ["jobs"]) }`,
  ({ outputs }) =>
    expect(outputs).toEqual({
      time: ["Fri 1 Feb, 3", 1],
      text: "jobs!",
      rest: ["no", 36],
      maps: { jobs: ["k"], a: { b: 1 } },
      found: [true],
    }),
);

runs(
  "a branch that a Pending condition does not take is never evaluated",
  `${queue}
  unit "aws_sns_topic" "spare" { count = 1 }
  output "index" { value = ~unit.aws_sqs_queue.jobs.fifo_queue ? ~unit.aws_sns_topic.spare[5].id : "none" }
  output "secret" { value = ~unit.aws_sqs_queue.jobs.fifo_queue ? secret("env", "ABSENT") : "none" }
  output "caught" { value = try(upper(~unit.aws_sns_topic.spare[5].id), ~unit.aws_sns_topic.spare[0].id) }`,
  ({ outputs }) => expect(outputs).toEqual({ index: "none", secret: "none", caught: "spare-0-id" }),
);

stops(
  "an unset attribute in text stops the run",
  `${queue}output "o" { value = "k\${~unit.aws_sqs_queue.jobs.kms_master_key_id}" }`,
  /null/,
);

stops(
  "an unset attribute in arithmetic stops the run",
  `${queue}output "o" { value = ~unit.aws_sqs_queue.jobs.delay_seconds + 1 }`,
  /null/,
);

stops(
  "a missing key of a Pending map stops the run",
  { source: `${queue}output "o" { value = ~unit.aws_sqs_queue.jobs.tags_all.team }`, mocks: { jobs: { tagsAll: {} } } },
  /no such key/,
);

stops(
  "a path through an unset output stops the run",
  `unit "aws_ecr_repository" "images" {}
  output "o" { value = ~unit.aws_ecr_repository.images.image_scanning_configuration.scan_on_push }`,
  /scan_on_push.*null/,
);

stops(
  "a Pending null stops the run where an attribute is required",
  `${queue}unit "aws_sqs_queue_policy" "p" { queue_url = "u"; policy = ~unit.aws_sqs_queue.jobs.kms_master_key_id }`,
  /attribute "policy" is required/,
);

runs(
  "a path that cannot be null is a plain property access",
  `unit "kubernetes_namespace" "apps" { metadata { generate_name = "apps-" } }
  output "prefix" { value = ~unit.kubernetes_namespace.apps.metadata.generate_name }`,
  ({ code, outputs }) => {
    expect(code).toContain("export const prefix = apps.metadata.generateName;");
    expect(outputs).toEqual({ prefix: "apps-" });
  },
);

runs(
  "a lookup's attribute that an Output's own member hides is still read",
  {
    source: `data "aws_resourceexplorer_search" "all" { query_string = "q" }
    output "first" { value = ~data.aws_resourceexplorer_search.all.resources[0].resource_type }`,
    calls: { "aws:resourceexplorer/search:Search": { resources: [{ resourceType: "queue" }] } },
  },
  ({ outputs }) => expect(outputs).toEqual({ first: "queue" }),
);

runs(
  "only the fields of schema objects are renamed, and a null is unset there but kept in a free-form value",
  `input "note" { type = string; default = null }
  local "rules" { value = [{ from_port = 1, to_port = 2, protocol = "tcp", description = input.note }] }
  unit "aws_security_group" "web" { ingress = local.rules; tags = { from_port = 1, note = input.note } }
  deploy "helm" "app" { chart = "app"; values = { from_port = { note = input.note } } }
  output "back" { value = jsonencode(~unit.aws_security_group.web.ingress) }`,
  ({ resource, outputs }) => {
    expect(resource("web").inputs).toMatchObject({ ingress: [{}], tags: {} });
    expect(resource("web").inputs["ingress"]).toEqual([{ fromPort: 1, toPort: 2, protocol: "tcp" }]);
    expect(resource("web").inputs["tags"]).toEqual({ from_port: "1" });
    expect(resource("app").inputs["values"]).toEqual({ from_port: { note: null } });
    expect(outputs).toEqual({ back: '[{"from_port":1,"protocol":"tcp","to_port":2}]' });
  },
);

runs(
  "a value of any type is renamed at every depth",
  `unit "aws_lb_listener" "web" {
    load_balancer_arn = "lb"
    default_actions   = jsondecode("[{\\"type\\":\\"forward\\",\\"forward\\":{\\"target_groups\\":[{\\"arn\\":\\"g\\"}]}}]")
  }`,
  ({ resource }) =>
    expect(resource("web").inputs["defaultActions"]).toEqual([
      { type: "forward", forward: { targetGroups: [{ arn: "g" }] } },
    ]),
);

runs(
  "tags that all cancel out are not set",
  {
    source: 'unit "aws_sqs_queue" "jobs" { tags = { Team = null } }',
    files: { "ubx.yaml": "default_tags: { Team: core }" },
  },
  ({ resource }) => expect(resource("jobs").inputs).toEqual({}),
);

runs(
  "a whole instance reads as the object of its attributes",
  {
    source: `unit "aws_sqs_queue" "jobs" { for_each = ["a"]; delay_seconds = 3 }
    unit "aws_sns_topic" "pick" { name = "a" }
    component "part" { source = "./part" }
    output "picked" { value = ~unit.aws_sqs_queue.jobs[~unit.aws_sns_topic.pick.name].delay_seconds }
    output "part" { value = jsonencode(~component.part) }`,
    files: { "part/main.iac": 'output "first_name" { value = "n" }\noutput "urn" { value = null }' },
  },
  ({ outputs }) => expect(outputs).toEqual({ picked: 3, part: '{"first_name":"n","urn":null}' }),
);

runs(
  "the key __proto__ survives a wait",
  `${queue}output "json" { value = jsonencode(merge({ "__proto__" = ~unit.aws_sqs_queue.jobs.id }, { a = 1 })) }`,
  ({ outputs }) => expect(outputs).toEqual({ json: '{"__proto__":"jobs-id","a":1}' }),
);

const names = ["default", "queue-id", "__esModule", "then", "pulumi", "class"];
runs(
  "outputs have exactly their names",
  names.map((name) => `output "${name}" { value = "${name}" }`).join("\n"),
  ({ outputs }) => expect(outputs).toEqual(Object.fromEntries(names.map((name) => [name, name]))),
);

runs(
  "text and descriptions stay text",
  String.raw`output "script" {
    description = "*/ throw 1 /* \u2028 @ts-nocheck"
    value       = "a ${"`"}b${"`"}  \n$${"$"}{c} \\ \r\n\u202e ${"$"}{"$"}${"$"}{"{"}"
  }`,
  ({ outputs, code }) => {
    expect(outputs).toEqual({ script: "a `b`  \n${c} \\ \r\n\u202e ${" });
    expect(code).not.toMatch(/[\r\u2028\u202e]/);
  },
);

runs(
  "inputs reach the program through its configuration, each with its type",
  {
    source: `input "word" { default = "x" }
    input "loose" { type = any }
    input "zones" { type = set(string) }
    input "db" { type = object({ port = optional(number, 5432) }) }
    output "all" { value = jsonencode([input.word, input.loose, input.zones, input.db]) }`,
    files: { "inputs.yaml": 'word: "no"\nloose: "5"\nzones: [b, a]\ndb: {}' },
  },
  ({ outputs, files }) => {
    expect(outputs).toEqual({ all: '["no","5",["a","b"],{"port":5432}]' });
    expect(files.get("Pulumi.dev.yaml")).toContain('demo:word: "no"');
  },
);

stops(
  "a program refuses to run as another environment",
  { source: queue, stack: "prod" },
  /compiled for the environment dev/,
  ({ resources }) => expect(resources).toEqual([]),
);

stops(
  "a validation also holds for configuration that ubx never saw",
  {
    source: `local "most" { value = 9 }
    input "size" {
      default = 1
      validation { condition = input.size <= local.most; error_message = "At most \${local.most}." }
    }`,
    config: { size: "10" },
  },
  /input "size" is not valid: At most 9\./,
);

runs(
  "files and templates are in the project as they were at compile time, and paths lead back to the stack",
  {
    source: `${queue}
    unit "aws_s3_object" "site" { for_each = fileset("site", "*.txt"); bucket = "b"; source = fileasset("site/\${each.key}"); content = file("site/\${each.key}") }
    output "page" { value = templatefile("page.tpl", { id = ~unit.aws_sqs_queue.jobs.id, ports = [1, 2] }) }
    output "absent" { value = try(file("nothing.txt"), "none") }`,
    files: { "site/a.txt": "one\ntwo\n", "page.tpl": "${id}\n%{ for p in ports }${p}\n%{ endfor }" },
  },
  ({ resource, outputs, files }) => {
    expect(resource("site-a.txt").inputs).toMatchObject({ content: "one\ntwo\n", source: { path: "../site/a.txt" } });
    expect(outputs).toEqual({ page: "jobs-id\n1\n2\n", absent: "none" });
    expect([...files.values()].join("")).not.toContain("/demo/");
  },
);

runs(
  "a project holds only the helpers and the packages that it uses",
  'output "o" { value = cidrhost("10.0.0.0/8", 1) }',
  ({ files }) => {
    expect(JSON.parse(files.get("package.json") ?? "").dependencies).toEqual({
      "@pulumi/pulumi": "3.248.0",
      "ipaddr.js": expect.stringMatching(/^\d+\.\d+\.\d+$/),
    });
    expect([...files.keys()].filter((name) => /yaml.*\.ts|secret|ubx/.test(name))).toEqual([]);
  },
);

runs(
  "a provider's unions and closed sets of strings take Resolved and Pending values",
  `input "protocol" { default = "TCP" }
  unit "aws_sqs_queue" "jobs" { name = "web"; delay_seconds = 80 }
  local "ports" { value = [{ port = ~unit.aws_sqs_queue.jobs.delay_seconds, target_port = ~unit.aws_sqs_queue.jobs.name }] }
  unit "kubernetes_service" "web" {
    spec { ports = concat(local.ports, [{ port = 1, target_port = 2, protocol = input.protocol }]); type = "ClusterIP" }
  }
  unit "aws_iam_role" "run" {
    assume_role_policy = ~unit.aws_sqs_queue.jobs.name
  }
  output "ports" { value = [for port in ~unit.kubernetes_service.web.spec.ports : port.target_port] }`,
  ({ outputs }) => expect(outputs).toEqual({ ports: ["web", 2] }),
);

runs(
  "a schema that holds itself is renamed to any depth",
  `unit "kubernetes_apiextensions_v1_custom_resource_definition" "things" {
    spec = {
      group    = "example.invalid"
      scope    = "Cluster"
      names    = { kind = "Thing", plural = "things" }
      versions = [{ name = "v1", served = true, storage = true, schema = yamldecode("open_api_v3_schema: { properties: { a_b: { all_of: [{ max_length: 1 }] } } }") }]
    }
  }`,
  ({ resource }) =>
    expect(resource("things").inputs).toMatchObject({
      spec: { versions: [{ schema: { openAPIV3Schema: { properties: { a_b: { allOf: [{ maxLength: 1 }] } } } } }] },
    }),
);

runs(
  "a TypeScript component gets its arguments, and gives its outputs, as they are written",
  `component "pet" { source = "npm:@pulumi/random"; version = "4.21.6"; class = "RandomPet"; prefix = "p" }
  output "prefix" { value = upper(~component.pet.prefix) }`,
  ({ outputs, files }) => {
    expect(outputs).toEqual({ prefix: "P" });
    expect(files.get("package.json")).toContain('"@pulumi/random": "4.21.6"');
  },
);

runs(
  "a component's default may hold nulls",
  {
    source: 'component "c" { source = "./c" }\noutput "o" { value = ~component.c.o }',
    files: {
      "c/main.iac": `input "names" { type = list(string); default = ["a", null] }
      input "tags" { type = map(string); default = { a = null } }
      output "o" { value = concat(compact(input.names), keys(input.tags)) }`,
    },
  },
  ({ outputs }) => expect(outputs).toEqual({ o: ["a", "a"] }),
);

runs(
  "an extend merges over a dynamic block that stands for one object, or for none",
  `unit "aws_lambda_function" "f" {
    for_each = { with = [1], without = [] }
    role     = "r"
    dynamic "environment" { for_each = each.value; content { variables = { A = "1" } } }
  }
  extend "unit" "aws_lambda_function" "f" { env = "dev"; environment { variables = { C = "3" } } }`,
  ({ resource }) => {
    expect(resource("f-with").inputs.environment).toEqual({ variables: { A: "1", C: "3" } });
    expect(resource("f-without").inputs.environment).toEqual({ variables: { C: "3" } });
  },
);
