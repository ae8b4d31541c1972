import { describe, expect, test } from "@jest/globals";
import { convert, convertCleanly } from "./support.ts";

const ECHO = (variable: string, name = "x"): string =>
  `variable "${name}" {\n${variable}\n}\noutput "got" { value = var.${name} }`;
const call = (name: string, args = ""): string =>
  `module "${name}" {\n source = "./m"\n ${args}\n}\noutput "${name}" { value = module.${name}.got }\n`;

describe("a module's arguments", () => {
  test("are converted to the variable's type", () => {
    const stack = convertCleanly({
      "main.tf": call("a", 'x = [{ port = "80", name = 5 }]'),
      "m/main.tf": ECHO("type = list(object({ port = number, name = string, zone = optional(string, 1) }))"),
    });
    expect(stack.outputs()).toEqual({ a: [{ port: 80, name: "5", zone: "1" }] });
  });

  test("stay null when they are null, and other callers keep the default", () => {
    const stack = convertCleanly({
      "main.tf": `variable "maybe" {\n type = string\n default = null\n}\n${call("a", "x = var.maybe")}${call("b")}`,
      "m/main.tf": ECHO('type = string\ndefault = "usual"'),
    });
    expect(stack.outputs()).toEqual({ a: null, b: "usual" });
  });

  test("give the default for null where the variable is not nullable", () => {
    const stack = convertCleanly({
      "main.tf": call("a", "x = null"),
      "m/main.tf": ECHO('type = string\ndefault = "usual"\nnullable = false'),
    });
    expect(stack.outputs()).toEqual({ a: "usual" });
  });

  test.each(["env", "timeouts", "when"])("may be named %s", (name) => {
    const stack = convertCleanly({
      "main.tf": call("a", `${name} = "mine"`),
      "m/main.tf": ECHO("type = string", name),
    });
    expect(stack.outputs()).toEqual({ a: "mine" });
  });

  test("of type any can decide a count although a part of them is Pending", () => {
    const stack = convertCleanly({
      "main.tf": `resource "aws_vpc" "v" {}
        module "m" {\n source = "./m"\n queues = { a = { tag = aws_vpc.v.id }, b = { create = false }, c = {} }\n}`,
      "m/main.tf": `variable "queues" {\n type = any\n default = {}\n}
        resource "aws_sqs_queue" "q" {\n for_each = { for k, v in var.queues : k => v if try(v.create, true) }\n name = each.key\n}`,
    });
    expect(Object.keys(stack.props())).toEqual(["v", "m", "m-q-a", "m-q-c"]);
  });
});

describe("a list(any) or a map(any)", () => {
  test("gives its elements one type, in a default, an argument and a .tfvars file", () => {
    const stack = convertCleanly({
      "main.tf": `${ECHO("type = list(map(any))")}\n${call("a")}${call("b", "x = { a = { n = 1 }, b = { n = local.s } }")}${call("c", "x = { a = 1, b = 2 }")}locals { s = "s" }`,
      "m/main.tf": ECHO('type = map(any)\ndefault = { port = 80, on = true, name = "x" }'),
      "terraform.tfvars": 'x = [{ port = 80 }, { name = "x" }]',
    });
    expect(stack.outputs()).toEqual({
      got: [{ port: "80" }, { name: "x" }],
      a: { port: "80", on: "true", name: "x" },
      b: { a: { n: "1" }, b: { n: "s" } },
      c: { a: 1, b: 2 },
    });
  });

  test.each([
    ["", '["a", 1]', ["a", 1]],
    ["type = any", '{ a = ["a", 1] }', { a: ["a", 1] }],
    [
      "type = list(any)",
      '[["a", 1], [2, 3]]',
      [
        ["a", 1],
        ["2", 3],
      ],
    ],
    [
      "type = object({ m = map(any), t = any })",
      '{ m = { a = 1, b = "x" }, t = [1, "x"] }',
      { m: { a: "1", b: "x" }, t: [1, "x"] },
    ],
    [
      "type = map(any)",
      '{ a = { n = 1, s = "x" }, b = { n = 2, s = "y" } }',
      { a: { n: 1, s: "x" }, b: { n: 2, s: "y" } },
    ],
    ["type = map(any)", '{ a = { n = 1 }, b = { s = "y" } }', { a: { n: "1" }, b: { s: "y" } }],
  ])("with `%s`, %s is what Terraform makes of it", (type, value, got) => {
    expect(convertCleanly(ECHO(`${type}\ndefault = ${value}`)).outputs()).toEqual({ got });
    expect(convertCleanly({ "main.tf": ECHO(type), "terraform.tfvars": `x = ${value}` }).outputs()).toEqual({ got });
  });
});

test("a set keeps its keys as an argument of type any", () => {
  const stack = convertCleanly({
    "main.tf": call("a", 'x = toset(["k"])'),
    "m/main.tf": 'variable "x" { type = any }\noutput "got" { value = [for key, _ in var.x : key] }',
  });
  expect(stack.outputs()).toEqual({ a: ["k"] });
});

test("a whole resource as an argument of type any is listed, since nothing checks what is read of it", () => {
  const { notes } = convert({
    "main.tf": `resource "aws_vpc" "v" {}\n${call("a", "x = { vpc = aws_vpc.v }")}${call("b", "x = { id = aws_vpc.v.id }")}`,
    "m/main.tf": ECHO("type = any"),
  });
  expect(notes).toEqual([expect.stringContaining("main.tf:4 a whole resource or block has Pulumi's names")]);
});

test("a value that holds up a module's counts is listed once, where it is read", () => {
  const { notes, valid } = convert({
    "main.tf": `resource "aws_vpc" "v" {}\n${call("a", "x = keys(aws_vpc.v.tags_all)")}`,
    "m/main.tf": `${ECHO("type = list(string)")}
      resource "aws_vpc" "a" { count = length(var.x) }\nresource "aws_vpc" "b" { count = length(var.x) }`,
  });
  expect([valid, notes]).toEqual([
    false,
    [expect.stringContaining("main.tf:4 this is known only during apply, but m needs")],
  ]);
});

test("Terraform's tests are listed", () => {
  const { notes } = convert({ "main.tf": "", "tests/a.tftest.hcl": "" });
  expect(notes).toEqual([expect.stringContaining("tests/a.tftest.hcl: Terraform's tests are not converted")]);
});

describe("a variable without a type", () => {
  test("takes that of all its values", () => {
    const { text } = convertCleanly(`variable "n" { default = 2 }\noutput "o" { value = var.n }`);
    expect(text).toContain('input "n" { type = number default = 2 }');
  });

  test("takes the one that all its uses convert it to", () => {
    const { text } = convertCleanly(
      `variable "name" {}\nresource "aws_sqs_queue" "q" {\n name = var.name\n tags = { Name = var.name }\n}`,
    );
    expect(text).toContain('input "name" { type = string }');
    expect(text).not.toContain("tostring");
  });

  test("is otherwise any, and takes what its default is not", () => {
    const stack = convertCleanly(ECHO("default = {}"));
    expect(stack.outputs({ x: [1, "a"] })).toEqual({ got: [1, "a"] });
  });
});

describe("a module's directory", () => {
  test("goes under modules/ if it lies outside the root", () => {
    const stack = convertCleanly({
      "main.tf": call("a", "x = 1").replace("./m", "../shared/echo"),
      "../shared/echo/main.tf": call("got", "x = var.x").replace("./m", "./inner") + 'variable "x" {}',
      "../shared/echo/inner/main.tf": ECHO(""),
    });
    expect(Object.keys(stack.files)).toEqual([
      "main.iac",
      "modules/echo/main.iac",
      "modules/echo/inner/main.iac",
      "ubx.yaml",
    ]);
    expect(stack.outputs()).toEqual({ a: 1 });
  });

  test("may be the copy that terraform init has downloaded", () => {
    const stack = convert({
      "main.tf": call("a", 'version = "1.2.0"\nx = 1').replace("./m", "acme/echo/aws"),
      ".terraform/modules/modules.json": JSON.stringify({
        Modules: [{ Key: "a", Source: "registry.terraform.io/acme/echo/aws", Dir: ".terraform/modules/a" }],
      }),
      ".terraform/modules/a/main.tf": ECHO(""),
    });
    expect(stack.outputs()).toEqual({ a: 1 });
    expect(stack.notes).toEqual([expect.stringContaining("a converted copy of acme/echo/aws 1.2.0")]);
  });

  test("is converted once for each release, and keeps its place in its package, with the package's files", () => {
    const entry = (Key: string, Version: string) => ({
      Key,
      Version,
      Source: "registry.terraform.io/acme/echo/aws//modules/inner",
      Dir: `.terraform/modules/${Key}/modules/inner`,
    });
    const download = (key: string, text: string) => ({
      [`.terraform/modules/${key}/modules/inner/main.tf`]: `locals { file = "\${path.module}/../../texts/a.txt" }
        output "got" { value = [file(local.file), file("\${path.module}/../../texts/a.txt")] }`,
      [`.terraform/modules/${key}/texts/a.txt`]: text,
    });
    const remote = (name: string) => call(name).replace("./m", "acme/echo/aws//modules/inner");
    const stack = convert({
      "main.tf": call("a") + call("b") + remote("got") + remote("same"),
      "m/main.tf": remote("got"),
      ".terraform/modules/modules.json": JSON.stringify({
        Modules: [entry("a.got", "1.0.0"), entry("b.got", "1.0.0"), entry("got", "2.0.0"), entry("same", "2.0.0")],
      }),
      ...download("a.got", "old"),
      ...download("b.got", "old"),
      ...download("got", "new"),
      ...download("same", "new"),
    });
    expect(stack.outputs()).toEqual({
      a: ["old", "old"],
      b: ["old", "old"],
      got: ["new", "new"],
      same: ["new", "new"],
    });
    expect(stack.copies).toEqual(["modules/got/texts/a.txt", "modules/got_2/texts/a.txt"]);
  });

  test("keeps its name as a value, although the stack lies elsewhere", () => {
    const stack = convert(`output "o" { value = [basename(path.cwd), "x-\${basename(abspath(path.root))}"] }`);
    expect(stack.outputs()).toEqual({ o: ["terraform", "x-terraform"] });
  });

  test("that includes itself is listed", () => {
    expect(convert(`module "again" { source = "./" }`).notes).toEqual([expect.stringContaining("includes itself")]);
  });
});

describe("files that are read", () => {
  test("come along, and each path names the file that it did", () => {
    const stack = convertCleanly({
      "main.tf": call("a"),
      "m/main.tf": `locals { own = "own" }
        output "got" { value = [
          file("\${path.module}/own.txt"), file("own.txt"), file("\${path.root}/own.txt"),
          templatefile("\${path.module}/t/\${local.own}.tftpl", { n = 1 }), filemd5("\${path.module}/own.txt"), path.module,
        ] }`,
      "own.txt": "root's",
      "unread.txt": "",
      "m/own.txt": "module's",
      "m/t/own.tftpl": "n=${n}",
    });
    expect(stack.copies).toEqual(["m/own.txt", "m/t/own.tftpl", "own.txt"]);
    expect(stack.outputs()).toEqual({
      a: ["module's", "root's", "root's", "n=1", expect.stringMatching(/^[0-9a-f]{32}$/), "m"],
    });
    expect(stack.files["m/main.iac"]).toContain('file("own.txt"), file("../own.txt"), file("../own.txt")');
  });

  test("keep a path that abspath or pathexpand makes absolute, and those two copy nothing by themselves", () => {
    const stack = convertCleanly({
      "main.tf": call("a"),
      "m/main.tf": `output "got" { value = [
          file(abspath("\${path.module}/own.txt")), basename(abspath(path.module)), basename(abspath("unread.txt")),
          pathexpand("plain"), templatestring("$\${n}", { n = issensitive(ephemeralasnull(1)) }), length([uuid(), timestamp()]),
        ] }
        locals { key = pathexpand("~/key.pub") }`,
      "m/own.txt": "module's",
      "unread.txt": "",
    });
    expect(stack.copies).toEqual(["m/own.txt"]);
    expect(stack.outputs()).toEqual({ a: ["module's", "m", "unread.txt", "plain", false, 2] });
  });

  test("are listed where they stay behind, and the stack would give another result without a word", () => {
    const { notes } = convert({
      "main.tf": `locals { name = "a.txt" }
        output "a" { value = fileexists(local.name) }
        output "b" { value = try(file("\${path.module}/\${local.name}"), "") }`,
      "a.txt": "",
    });
    expect(notes).toEqual([
      expect.stringContaining("main.tf:2 this path is computed"),
      expect.stringContaining("main.tf:3 this path is computed"),
    ]);
  });

  test("outside the configuration are listed, unless the same path still leads to them", () => {
    const { notes } = convert({
      "main.tf": `output "o" { value = fileexists("../shared/a.txt") }\n${call("a").replace("./m", "../shared/m")}`,
      "../shared/m/main.tf": 'output "got" { value = fileexists("${path.module}/../a.txt") }',
      "../shared/a.txt": "",
    });
    expect(notes).toEqual([expect.stringContaining("../shared/m/main.tf:1 ../a.txt lies outside the configuration")]);
  });

  test("may be named by a block that has become a switch", () => {
    const { text } =
      convert(`variable "on" { default = true }\nmodule "m" {\n source = "./m"\n count = var.on ? 1 : 0\n}
      resource "aws_s3_object" "o" {\n bucket = "b"\n key = "k"\n source = module.m[0].file\n}`);
    expect(text).toContain("source = ~component.m.file == null ? null : fileasset(~component.m.file)");
  });

  test("never include Terraform's state or variables", () => {
    const { copies } = convert({
      "main.tf": `output "o" { value = fileset(path.module, "*.json") }`,
      "a.json": "",
      "terraform.tfstate": "",
      "terraform.tfstate.backup": "",
      "prod.tfvars": "",
      ".env": "",
    });
    expect(copies).toEqual(["a.json"]);
  });

  test("Lambda's filename and an object's source become an archive and an asset", () => {
    const { text, copies } = convertCleanly({
      "main.tf": `resource "aws_lambda_function" "f" {\n function_name = "f"\n role = "r"\n filename = "\${path.module}/f.zip"
          lifecycle { ignore_changes = [filename] }\n}
        resource "aws_s3_object" "o" {\n bucket = "b"\n key = "k"\n source = "page.html"\n}`,
      "f.zip": "",
      "page.html": "",
    });
    expect(text).toContain('code = filearchive("f.zip") lifecycle { ignore_changes = [code] }');
    expect(text).toContain('source = fileasset("page.html")');
    expect(copies).toEqual(["f.zip", "page.html"]);
  });
});

describe(".tfvars", () => {
  const MAIN = `variable "zip" { type = string }\nvariable "sizes" { type = any }\nvariable "pin" {\n type = string\n sensitive = true\n}
    variable "db" { default = {} }\noutput "o" { value = [var.zip, var.sizes] }`;

  test("become inputs.yaml in Terraform's order, and a named file an environment's", () => {
    const stack = convertCleanly({
      "main.tf": MAIN,
      "terraform.tfvars": `zip = "1"\n# Of each pool\nsizes = { a = [1, "007", "true"], b = -2 }`,
      "a.auto.tfvars.json": '{ "zip": "01234" }',
      "prod.tfvars": "zip = 99",
    });
    expect(stack.outputs()).toEqual({ o: ["01234", { a: [1, "007", "true"], b: -2 }] });
    expect(stack.evaluate({}, "prod").outputs.get("o")).toContain("99");
    expect(stack.files["inputs.yaml"]).toContain("# Of each pool\nsizes:");
  });

  test("leave behind what is sensitive, or seems to be", () => {
    const stack = convert({
      "main.tf": MAIN,
      "terraform.tfvars": `# pin = "hunter0"\nzip = "1"\npin = "hunter1" # was hunter2\ndb = { password = "hunter3" }\nstray = "hunter4"`,
    });
    expect(JSON.stringify([stack.files, stack.notes])).not.toContain("hunter");
    expect(stack.notes.map((note) => note.split(" ")[0])).toEqual([
      "terraform.tfvars:3",
      "terraform.tfvars:4",
      "terraform.tfvars:5",
    ]);
  });

  test("are listed where the path names no one environment", () => {
    const stack = convert({
      "main.tf": ECHO('default = "none"'),
      "eu/prod.tfvars": 'x = "eu"',
      "us/prod.tfvars": 'x = "us"',
      "us/test.tfvars": 'x = "test"',
      "envs/dev/terraform.tfvars": 'x = "dev"',
    });
    expect(Object.keys(stack.files).sort()).toEqual(["envs/test/inputs.yaml", "main.iac", "ubx.yaml"]);
    expect(stack.notes.map((note) => note.split(":")[0])).toEqual([
      "envs/dev/terraform.tfvars",
      "eu/prod.tfvars",
      "us/prod.tfvars",
    ]);
  });

  test("take db_pass for a secret, and bypass for none", () => {
    const stack = convert({
      "main.tf": 'variable "db_pass" {}\nvariable "bypass" {}',
      "terraform.tfvars": 'db_pass = "hunter1"\nbypass = "logs"',
    });
    expect(stack.files["inputs.yaml"]).not.toContain("hunter");
    expect(stack.files["inputs.yaml"]).toContain("bypass: logs");
  });

  test("give a variable named env its value under the new name", () => {
    const stack = convert({ "main.tf": ECHO("", "env"), "terraform.tfvars": 'env = "staging"' });
    expect(stack.outputs()).toEqual({ got: "staging" });
    expect(stack.notes).toEqual([expect.stringContaining('this variable is now "env_name"')]);
  });
});
