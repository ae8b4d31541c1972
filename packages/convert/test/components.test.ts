// A Terraform module as a component of a stack that is written in ubx.
import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import {
  compile,
  disk,
  wantedSchemas,
  withTexts,
  type Compilation,
  type CompileOptions,
  type ModuleSupport,
} from "@ubx/compiler";
import { convertModule } from "../src/modules/index.ts";
import { written } from "./support.ts";

type Files = Readonly<Record<string, string>>;

const modules: ModuleSupport = {
  build: () => "test",
  convert: convertModule,
  host: () => {
    throw new Error("no test here names a registry");
  },
};

const call = (args = "", name = "m"): string => `component "${name}" {\n  source = "../m"\n${args}\n}\n`;
const result = (name = "m"): string => `output "${name}" { value = ~component.${name}.o }\n`;

/** Compiles `stack/` of a directory that `written` made. */
const compileIn = (directory: string, more: Partial<CompileOptions> = {}): Compilation =>
  compile({
    directory: path.join(directory, "stack"),
    variables: { UBX_HOME: path.join(directory, "home") },
    modules,
    ...more,
  });

const use = (stack: string, module: string | Files, more?: Partial<CompileOptions>): Compilation =>
  compileIn(
    written({ "stack/main.iac": stack, ...(typeof module === "string" ? { "m/main.tf": module } : module) }),
    more,
  );

/** Each as `FILE:LINE SEVERITY CODE TEXT`. */
function problems({ diagnostics, source }: Compilation): string[] {
  return diagnostics.map(({ span, severity, code }) => {
    const file = span && source(span.file);
    const text = file?.text.slice(span?.start, span?.end);
    return `${span?.file}:${file?.position(span?.start ?? 0).line} ${severity} ${code} ${text}`;
  });
}

function outputs(compilation: Compilation): Record<string, unknown> {
  expect(problems(compilation)).toEqual([]);
  return Object.fromEntries(compilation.checked?.evaluation.outputs ?? []);
}

const addresses = ({ checked }: Compilation): string[] =>
  checked?.evaluation.instances.map(({ address, logicalName }) => `${address} ${logicalName}`).sort() ?? [];

// Users' state holds these names. Never change one to make this test pass.
test.each(["pulumi", "opentofu"])("the addresses inside a module are Terraform's own, on %s", (engine) => {
  const compilation = use(
    call(),
    {
      "m/main.tf": `
        variable "create" { default = true }
        resource "aws_sqs_queue" "switched" {
          count = var.create ? 1 : 0
          name  = "a"
        }
        resource "aws_vpc" "keyed" {
          for_each   = toset([1, "b"])
          cidr_block = "10.0.0.0/16"
        }
        data "aws_region" "here" { count = var.create ? 1 : 0 }
        resource "terraform_data" "run" {
          count = var.create ? 1 : 0
          provisioner "local-exec" { command = "echo 1" }
          provisioner "local-exec" { command = "echo 2" }
        }
        module "inner" {
          source = "./inner"
          count  = var.create ? 1 : 0
        }`,
      "m/inner/main.tf": 'resource "random_pet" "this" { count = true ? 1 : 0 }',
    },
    { engine },
  );
  expect(addresses(compilation)).toEqual([
    "component.m m",
    "component.m.component.inner[0] m-inner-0",
    "component.m.component.inner[0].unit.random_random_pet.this[0] m-inner-0-this-0",
    "component.m.data.aws_region.here[0] m-here-0",
    'component.m.unit.aws_ec2_vpc.keyed["1"] m-keyed-1',
    'component.m.unit.aws_ec2_vpc.keyed["b"] m-keyed-b',
    "component.m.unit.aws_sqs_queue.switched[0] m-switched-0",
    "component.m.unit.terraform_data.run[0] m-run-0",
    "component.m.unit.ubx_command.run[0] m-run-0",
    "component.m.unit.ubx_command.run_2[0] m-run_2-0",
  ]);
});

describe("a resource that gains or loses count keeps its first object", () => {
  const moves = (stack: string, module: string): string[] => {
    const compilation = use(stack, module);
    expect(problems(compilation)).toEqual([]);
    const all = compilation.checked?.program.moves ?? [];
    return all.map(({ from, to }) => `${from} ${to}`.replaceAll(/component\.|unit\.terraform_data\./g, "")).sort();
  };
  const unit = (name: string, body = ""): string => `resource "terraform_data" "${name}" { ${body} }\n`;

  test("in a module, and not in the stack", () => {
    const module = unit("a") + unit("b", "count = 2") + unit("c", 'for_each = toset(["0"])');
    expect(moves(`${call()}unit "terraform_data" "own" {}`, module)).toEqual(["m.a[0] m.a", "m.b m.b[0]"]);
  });

  test("unless a move names the resource, or another has that name in state", () => {
    const moved = "moved {\nfrom = terraform_data.a\nto = terraform_data.a[1]\n}\n";
    expect(moves(call(), unit("a", "count = 2") + moved + unit("b") + unit("b-0"))).toEqual([
      "m.a m.a[1]",
      "m.b-0[0] m.b-0",
    ]);
  });

  test("while the component is renamed", () => {
    const stack = `${call()}moved { from = component.old; to = component.m }`;
    expect(moves(stack, unit("a"))).toEqual(["m.a[0] m.a", "old m", "old.a m.a", "old.a[0] m.a"]);
  });

  test("which does not make it pass for one that exists", () => {
    const module = 'resource "aws_cognito_user_pool" "p" {\nname = "p"\nmfa_configuration = "ON"\n}\n';
    const moved = "moved {\nfrom = aws_cognito_user_pool.old\nto = aws_cognito_user_pool.p\n}";
    expect(use(call(), module).diagnostics.map(({ code }) => code)).toEqual(["invalid-combination"]);
    expect(problems(use(call(), module + moved))).toEqual([]);
  });
});

describe("arguments", () => {
  test("they are checked against the variables, and outputs have their types", () => {
    const module = `
      variable "size" { type = number }
      variable "name" { type = string }
      output "o" { value = [var.size] }`;
    const stack = `${call('size = "big"\nnmae = "a"')}output "a" { value = upper(~component.m.o) }\noutput "b" { value = ~component.m.p }`;
    expect(problems(use(stack, module))).toEqual([
      'main.iac:3 error type-mismatch "big"',
      "main.iac:4 error unknown-input nmae",
      "main.iac:6 error type-mismatch ~component.m.o",
      "main.iac:7 error unknown-output p",
    ]);
  });

  test("null stays null unless the variable forbids it, and a caller that gives nothing gets the default", () => {
    const module = `
      variable "a" { default = "A" }
      variable "b" {
        type     = string
        default  = "B"
        nullable = false
      }
      variable "c" { type = list(any) }
      output "o" { value = [var.a, var.b, var.c] }`;
    const stack = [
      'input "none" { type = string; default = null }\n',
      call("a = input.none\nb = null\nc = null", "given") + result("given"),
      call('c = [1, "x"]', "omitted") + result("omitted"),
    ];
    expect(outputs(use(stack.join(""), module))).toEqual({ given: [null, "B", null], omitted: ["A", "B", ["1", "x"]] });
  });

  test("a variable without a type takes other values than its default", () => {
    const module = 'variable "a" { default = "x" }\nvariable "b" {}\noutput "o" { value = [var.a, upper(var.b)] }';
    expect(outputs(use(call("a = [1]\nb = true") + result(), module))).toEqual({ m: [[1], "TRUE"] });
  });

  test("a partly Pending value of type any still decides a for_each", () => {
    const module = `
      variable "rules" { type = any }
      output "o" { value = try(jsondecode(var.rules), var.rules) }
      resource "aws_sqs_queue" "q" {
        for_each = { for key, rule in var.rules : key => rule if try(rule.create, true) }
        name     = each.value.name
      }`;
    const args = 'rules = { a = { name = ~unit.random_pet.p.id }, b = { name = "b", create = false } }';
    const compilation = use(`unit "random_pet" "p" {}\n${call(args)}`, module);
    expect(problems(compilation)).toEqual([]);
    expect(addresses(compilation).filter((one) => one.includes("queue"))).toEqual([
      'component.m.unit.aws_sqs_queue.q["a"] m-q-a',
    ]);
  });

  test("env and timeouts reach the variables of those names", () => {
    const module = `
      variable "env" { type = string }
      variable "timeouts" { default = {} }
      output "o" { value = [var.env, var.timeouts, terraform.workspace] }`;
    const stack = call('env = "qa"\ntimeouts = { create = "5m" }') + result();
    expect(outputs(use(stack, module))).toEqual({ m: ["qa", { create: "5m" }, "dev"] });
    expect(use(call(), module).diagnostics[0]?.message).toContain('"env" is missing');
  });

  test("a whole resource for a variable of type any is a warning", () => {
    const stack = `unit "random_pet" "p" {}\n${call("pet = ~unit.random_pet.p")}`;
    expect(problems(use(stack, 'variable "pet" {}'))).toEqual([
      "main.iac:4 warning module-difference ~unit.random_pet.p",
    ]);
  });

  test("a directory that is used both by a module and by the stack serves each", () => {
    const files = {
      "m/main.tf": 'module "i" {\n  source = "./i"\n  a = "text"\n}\noutput "o" { value = module.i.o }',
      "m/i/main.tf": 'variable "a" {}\noutput "o" { value = var.a }',
    };
    const stack = `${call()}${result()}component "i" { source = "../m/i"; a = [1] }\n${result("i")}`;
    expect(outputs(use(stack, files))).toEqual({ m: "text", i: [1] });
  });
});

describe("diagnostics", () => {
  const module = `# Größe
locals {
  days = var.days
}
variable "days" { type = string }
resource "aws_sqs_queue" "jobs" {
  name                      = "jobs"
  message_retention_seconds = local.days * 86400
}
`;

  test.each([
    ["as it is", module],
    ["with a BOM and CRLF", `\uFEFF${module.replaceAll("\n", "\r\n")}`],
  ])("the cloud's rules and the stack's policies point into the .tf file, %s", (_, text) => {
    const policy = 'policy "named" { rule { resource = "aws_sqs_queue"; condition = name == "mail" } }';
    expect(problems(use(call('days = "30"') + policy, text))).toEqual([
      '../m/main.tf:6 error policy-violation resource "aws_sqs_queue" "jobs"',
      "../m/main.tf:8 error invalid-value local.days * 86400",
    ]);
  });

  test("a module cannot exempt itself from a policy, and the stack can exempt it", () => {
    const exempt = '# ubx:ignore policy-violation: trust us\nresource "aws_sqs_queue" "jobs" { name = "jobs" }';
    const policy = (more = ""): string =>
      `${call()}policy "named" {\n${more}\nrule { resource = "aws_sqs_queue"; condition = name == "mail" }\n}`;
    const refused = use(policy(), exempt);
    expect(problems(refused)).toEqual(['../m/main.tf:2 error policy-violation resource "aws_sqs_queue" "jobs"']);
    expect(refused.diagnostics[0]?.related?.at(-1)?.message).toContain("cannot exempt itself");
    const except = 'except = { "component.m.unit.aws_sqs_queue.jobs" = "judged" }';
    expect(problems(use(policy(except), exempt))).toEqual([]);
  });

  test("CRLF is a difference only where Terraform would keep it in a value", () => {
    const text = `variable "v" {
      default = 1
      description = <<-EOT
        prose
      EOT
    }
    output "a" {
      value = <<-EOT
        script
      EOT
    }
    output "b" { value = templatefile("\${path.module}/t", {}) }`;
    expect(problems(use(call(), { "m/main.tf": text, "m/t": "a\n" }))).toEqual([]);
    const saved = { "m/main.tf": `\uFEFF${text.replaceAll("\n", "\r\n")}`, "m/t": "a\r\n" };
    expect(problems(use(call(), saved))).toEqual([
      "../m/main.tf:8 warning module-difference <",
      "../m/main.tf:12 warning module-difference templatefile",
    ]);
  });

  test("a syntax error is at its line", () => {
    expect(problems(use(call(), "\nlocals { a = [1 2] }\n"))).toEqual(["../m/main.tf:2 error invalid-source 2"]);
  });

  test("a call that cannot be followed is an error at its source", () => {
    expect(problems(use(call(), 'module "gone" {\n  source = "./gone"\n}'))).toEqual([
      '../m/main.tf:2 error invalid-source "./gone"',
    ]);
  });

  test("modules that call each other are a cycle", () => {
    const files = {
      "m/main.tf": 'module "i" { source = "./i" }',
      "m/i/main.tf": 'module "m" { source = "../" }',
    };
    expect(problems(use(call(), files))).toEqual(['../m/i/main.tf:1 error dependency-cycle "../"']);
  });

  const lossy = `terraform {
      required_providers {
        random = { source = "hashicorp/random", version = "~> 2.0" }
      }
    }
    resource "random_pet" "p" {
      provisioner "remote-exec" { inline = ["true"] }
    }
    check "sane" {}`;

  test("what the converter would leave as a comment is an error, or a warning that strict lets pass", () => {
    expect(problems(use(call(), lossy, { strict: true }))).toEqual([
      "../m/main.tf:3 warning module-difference random",
      "../m/main.tf:7 error module-unsupported provisioner",
      "../m/main.tf:9 warning module-difference check",
    ]);
  });

  test("both can be ignored where the module is used", () => {
    const ignores = "# ubx:ignore module-unsupported: off\n# ubx:ignore module-difference: judged\n";
    expect(problems(use(ignores + call(), lossy))).toEqual([]);
  });

  test("an ignore at one call does not hide them for another", () => {
    const stack = `# ubx:ignore module-unsupported: off\n${call("", "a")}${call("", "b")}`;
    expect(problems(use(stack, lossy))).toContain("../m/main.tf:7 error module-unsupported provisioner");
  });

  test("a provider that the stack lacks is named with its source", () => {
    const module = `terraform {
      required_providers {
        acme = { source = "example/acme" }
      }
    }
    resource "acme_thing" "a" {}`;
    const { diagnostics } = use(call(), module, { engine: "opentofu" });
    expect(diagnostics.map(({ code }) => code)).toEqual(["module-difference", "unknown-type"]);
    expect(diagnostics[0]?.message).toContain('write provider "acme" { source = "example/acme" } in the stack');
  });
});

test("a part of the other branch that fails leaves the rest of that branch its type", () => {
  const module = `
    variable "first" { default = false }
    variable "none" { default = [] }
    variable "v" {}
    variable "lists" {}
    output "o" { value = [
      var.first ? [element(var.none, 0), "text"] : var.v,
      var.first ? [matchkeys(["a"], var.none, []), ["text"]] : var.lists,
    ] }`;
  const m = [
    [80, "9"],
    [[80], ["9"]],
  ];
  expect(outputs(use(call("v = [80, 9]\nlists = [[80], [9]]") + result(), module))).toEqual({ m });
});

test("paths name the files that they name in Terraform", () => {
  const files = {
    "m/main.tf": `output "o" {
      value = [path.module, file("\${path.module}/a"), file("a"), file("\${path.root}/a"), templatefile("\${path.module}/t", { n = 1 })]
    }`,
    "m/a": "module",
    "m/t": "n=${n}",
    "stack/a": "stack",
  };
  expect(outputs(use(call() + result(), files))).toEqual({ m: ["../m", "module", "stack", "stack", "n=1"] });
});

test("a module's template gets Terraform's conversions", () => {
  const files = {
    "m/main.tf": 'output "o" { value = templatefile("${path.module}/t", { l = [1, 2], m = tomap({ a = "x" }) }) }',
    "m/t": '"${join(",", l)}" \\n $${x}\n${jsonencode(lookup(m, "b", 1))}',
  };
  expect(outputs(use(call() + result(), files))).toEqual({ m: '"1,2" \\n ${x}\n"1"' });
});

test("a directory that also has .iac files uses only those", () => {
  const files = { "m/main.tf": 'output "o" { value = "tf" }', "m/main.iac": 'output "o" { value = "iac" }' };
  expect(outputs(use(call() + result(), files))).toEqual({ m: "iac" });
});

test("a module's aliased provider is a slot for the caller to fill", () => {
  const module = `terraform {
    required_providers {
      aws = { source = "hashicorp/aws", configuration_aliases = [aws.dns] }
    }
  }
  resource "aws_sqs_queue" "q" {
    provider = aws.dns
    name     = "q"
  }`;
  const stack = `provider "aws" { alias = "east"; region = "us-east-1" }\n${call('providers = { "aws.dns" = provider.aws.east }')}`;
  const compilation = use(stack, module);
  expect(problems(compilation)).toEqual([]);
  expect(compilation.checked?.evaluation.instances.at(-1)?.providers[0]?.address).toBe("provider.aws.east");
});

test("a module is read from the file system that the compile is given, as a comparison of revisions needs", () => {
  const directory = written({ "stack/main.iac": call() + result(), "m/main.tf": 'output "o" { value = "disk" }' });
  const json = JSON.stringify({ output: { o: { value: "${local.text}" } } });
  const other = { "m/main.tf": 'locals { text = "revision" }', "m/more.tf.json": json };
  const texts = new Map(Object.entries(other).map(([file, text]) => [path.join(directory, file), text]));
  expect(outputs(compileIn(directory, { fileSystem: withTexts(disk, texts) }))).toEqual({ m: "revision" });
  expect(outputs(compileIn(directory))).toEqual({ m: "disk" });
});

test("schema sync learns of the providers that only a module names", () => {
  const directory = written({ "stack/main.iac": call(), "m/main.tf": 'resource "cloudflare_zone" "a" {}' });
  const options = {
    directory: path.join(directory, "stack"),
    variables: { UBX_HOME: path.join(directory, "home") },
    modules,
  };
  expect([...wantedSchemas(options, { version: 1 }).sdks.keys()]).toEqual(["@pulumi/cloudflare"]);
});

test("a conversion is kept until a file, a template, a called module or ubx itself changes", () => {
  const directory = written({
    "stack/main.iac": call() + result(),
    "m/main.tf":
      'module "i" { source = "./i" }\noutput "o" { value = [module.i.o, templatefile("${path.module}/t", { n = 1 })] }',
    "m/t": "n${n}",
    "m/i/main.tf": 'output "o" { value = 1 }',
  });
  let [conversions, build] = [0, "1"];
  const counting = {
    ...modules,
    build: () => build,
    convert: (request) => (conversions++, convertModule(request)),
  } satisfies ModuleSupport;
  const after = (files: Files): unknown[] => {
    for (const [file, text] of Object.entries(files)) writeFileSync(path.join(directory, file), text);
    return [outputs(compileIn(directory, { modules: counting })).m, conversions];
  };
  expect(after({})).toEqual([[1, "n1"], 1]);
  expect(after({ "stack/main.iac": `# edited\n${call()}${result()}` })).toEqual([[1, "n1"], 1]);
  expect(after({ "m/i/main.tf": 'output "o" { value = 2 }' })).toEqual([[2, "n1"], 2]);
  expect(after({ "m/i/override.tf": 'output "o" { value = 3 }' })).toEqual([[3, "n1"], 3]);
  expect(after({ "m/t": "${n}" })).toEqual([[3, 1], 4]);
  build = "2";
  expect(after({})).toEqual([[3, 1], 5]);
  const [stored] = readdirSync(path.join(directory, "home/cache/modules"));
  expect(after({ [`home/cache/modules/${stored}`]: '{"build' })).toEqual([[3, 1], 6]);
});
