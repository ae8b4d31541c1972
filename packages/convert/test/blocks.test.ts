import { describe, expect, test } from "@jest/globals";
import { format } from "@ubx/formatter";
import { attempt, convert, convertCleanly } from "./support.ts";

const QUEUES = `# The queues of the shop
variable "names" {
  type = set(string) // one queue each
  default = ["orders"]
}

locals {
  # Who is paged
  team = "core" # for now
  tags = {
    Team = local.team
  }
}

/* One for each name */
resource "aws_sqs_queue" "jobs" {
  for_each = var.names
  name = "\${each.key}-jobs"
  tags = local.tags
}

output "urls" { value = [for queue in aws_sqs_queue.jobs : queue.url] }
`;

describe("the text", () => {
  test("keeps its comments, order and file name, and is formatted", () => {
    const { files } = convertCleanly({ "queues.tf": QUEUES });
    expect(files).toEqual({
      "ubx.yaml": expect.stringContaining("refresh: true\n"),
      "queues.iac": `# The queues of the shop
input "names" {
  type    = set(string) // one queue each
  default = ["orders"]
}

# Who is paged
local "team" { value = "core" } # for now

local "tags" {
  value = {
    Team = local.team
  }
}

/* One for each name */
unit "aws_sqs_queue" "jobs" {
  for_each = input.names
  name     = "\${each.key}-jobs"
  tags     = local.tags
}

output "urls" { value = [for queue in ~unit.aws_sqs_queue.jobs : queue.url] }
`,
    });
    expect(format(files["queues.iac"] ?? "").text).toBe(files["queues.iac"]);
  });

  test("is the same from a file with a BOM and CRLF", () => {
    expect(convert(`\uFEFF${QUEUES.replaceAll("\n", "\r\n")}`).files).toEqual(convert(QUEUES).files);
  });

  test("keeps a heredoc in a local byte for byte", () => {
    const stack = convertCleanly(
      `locals {\n  script = <<-EOT\n    echo café\n      $\${HOME}\n  EOT\n}\noutput "s" { value = local.script }`,
    );
    expect(stack.outputs()).toEqual({ s: "echo café\n  ${HOME}\n" });
  });

  test("may have the list and map functions of early versions", () => {
    const stack = convertCleanly(
      `locals { k = "b" }\noutput "o" { value = [list(), list("a", 1), map("a", 1, local.k, 2), map()] }`,
    );
    expect(stack.outputs()).toEqual({ o: [[], ["a", "1"], { a: 1, b: 2 }, {}] });
  });

  test("with a syntax error is refused, with the place", () => {
    expect(attempt(`locals {\n  a = 1 +\n}`).result).toMatchObject({
      kind: "refused",
      problems: [{ position: { line: 2 } }],
    });
  });

  test("must be there", () => {
    expect(attempt({ "notes.txt": "" }).result).toMatchObject({ problems: [{ message: "there is no .tf file here" }] });
  });
});

describe("what ubx cannot say", () => {
  test.each([
    [
      "a remote provisioner",
      `provisioner "remote-exec" {\n inline = ["true"]\n}`,
      "only local-exec",
      `# provisioner "remote-exec" {`,
    ],
    ["a timeout for reading", `timeouts { read = "1m" }`, "only for create", `# read = "1m"`],
    [
      "an ignored output",
      `lifecycle { ignore_changes = [tags_all, tags] }`,
      "tags_all is left out",
      "ignore_changes = [tags]",
    ],
  ])("%s is kept as a comment, marked and listed", (_, statement, reason, kept) => {
    const { notes, text, valid } = convert(`resource "aws_vpc" "v" {\n${statement}\n}`);
    expect(notes).toEqual([expect.stringMatching(new RegExp(`^main.tf:2 .*${reason}`))]);
    expect(text).toContain("# CONVERT:");
    expect(text).toContain(kept);
    expect(valid).toBe(true);
  });

  test.each([
    [
      "a registry module",
      `module "m" {\n source = "acme/net/aws"\n}`,
      "main.tf:2 the module acme/net/aws is not converted",
    ],
    ["an unknown provider", `\nresource "acme_thing" "t" {}`, "main.tf:2 ubx has no type acme_thing"],
    ["a function that ubx lacks", `locals {\n a = 1\n kind = type(1)\n}`, 'main.tf:3 there is no function "type"'],
    [
      "a count that depends on what a provider computes",
      `resource "aws_vpc" "a" {}\nresource "aws_vpc" "v" {\n count = length(aws_vpc.a.tags_all)\n}`,
      "main.tf:3 count must be known before apply",
    ],
  ])("%s stays an error, and is listed once at its Terraform line", (_, source, note) => {
    const { notes, text, valid } = convert(source);
    expect(notes).toEqual([expect.stringContaining(note)]);
    expect(text).toContain("# CONVERT:");
    expect(valid).toBe(false);
  });

  test("a name that Pulumi would make up is listed, unless it has a prefix", () => {
    const { notes } = convert(`resource "aws_s3_bucket" "a" {}\nresource "aws_sqs_queue" "b" { name_prefix = "x" }`);
    expect(notes).toEqual([expect.stringContaining('main.tf:1 "bucket" is left out')]);
  });

  test("a backend and a check are set aside", () => {
    const { notes, valid } = convert(`terraform {\n backend "s3" { bucket = "state" }\n}\ncheck "up" {\n}`);
    expect(notes).toEqual([
      expect.stringContaining("main.tf:2 ubx keeps a state"),
      expect.stringContaining("main.tf:4 ubx has no check"),
    ]);
    expect(valid).toBe(true);
  });

  test("a mark never lands inside a heredoc", () => {
    const stack = convert(`output "o" {\n value = <<EOT\nfirst\n\${path.cwd}\nEOT\n}`);
    expect(stack.notes).toHaveLength(1);
    expect(stack.outputs()).toEqual({ o: expect.stringMatching(/^first\n\/.*\/stack\n$/) });
  });
});

describe("meta-arguments", () => {
  test("ignore_changes loses the index of a block that is one object", () => {
    const { text } = convertCleanly(`resource "aws_instance" "i" {
      lifecycle { ignore_changes = [root_block_device[0].volume_size, "ami", tags["Name"]] }\n}`);
    expect(text).toContain('ignore_changes = [root_block_device.volume_size, ami, tags["Name"]]');
  });

  test("conditions stay, and are judged", () => {
    const stack = convertCleanly(`variable "cidr" { default = "10.0.0.0/16" }
      resource "aws_instance" "i" {
        lifecycle {
          precondition {\n condition = endswith(var.cidr, "/16")\n error_message = "\${var.cidr} is too small"\n}
          postcondition {\n condition = self.root_block_device[0].encrypted\n error_message = "in clear"\n}
        }
      }`);
    expect(stack.text).toContain("condition = self.root_block_device.encrypted");
    expect(() => stack.evaluate({ cidr: "10.0.0.0/24" })).toThrow("10.0.0.0/24 is too small");
  });

  test("replace_triggered_by gets ubx's addresses, also of a block that is now a switch", () => {
    const { text } = convertCleanly(`variable "on" { default = true }
      resource "aws_vpc" "a" { count = var.on ? 1 : 0 }\nresource "aws_vpc" "b" { count = 2 }\nresource "terraform_data" "c" {}
      resource "aws_vpc" "d" {\n count = 2
        lifecycle { replace_triggered_by = [aws_vpc.a[0].id, aws_vpc.b[count.index], terraform_data.c] }\n}`);
    expect(text).toContain(
      "replace_triggered_by = [unit.aws_vpc.a.id, unit.aws_vpc.b[count.index], unit.terraform_data.c]",
    );
  });

  test("depends_on names whole blocks, without a sigil", () => {
    const { text } = convertCleanly(`resource "aws_vpc" "a" { count = 2 }\ndata "aws_region" "r" {}
      resource "aws_vpc" "b" { depends_on = [aws_vpc.a[0].id, data.aws_region.r] }`);
    expect(text).toContain("depends_on = [unit.aws_vpc.a, data.aws_region.r]");
  });

  test.each([`var.limits != null ? [var.limits] : []`, `var.limits[*]`])(
    "dynamic timeouts over %s are plain ones",
    (collection) => {
      const stack = convertCleanly(`variable "limits" {\n type = object({ create = string })\n default = null\n}
      resource "aws_security_group" "g" {\n name = "g"\n dynamic "timeouts" {\n for_each = ${collection}\n content {\n create = timeouts.value.create\n}\n}\n}`);
      expect(stack.evaluate().instances[0]?.timeouts).toEqual({});
      expect(stack.evaluate({ limits: { create: "5m" } }).instances[0]?.timeouts).toEqual({ create: "5m" });
    },
  );

  test("moved and removed get ubx's addresses, and a removal that destroys is set aside", () => {
    const { text, notes, valid } = convert(`resource "aws_vpc" "new" { for_each = toset(["a"]) }
      moved {\n from = aws_vpc.old[0]\n to = aws_vpc.new["a"]\n}
      removed {\n from = aws_vpc.kept\n lifecycle { destroy = false }\n}
      removed { from = aws_vpc.gone }`);
    expect(text).toContain(
      'moved { from = unit.aws_vpc.old[0] to = unit.aws_vpc.new["a"] } removed { from = unit.aws_vpc.kept }',
    );
    expect(notes).toEqual([expect.stringContaining("main.tf:10 this destroys the object")]);
    expect(valid).toBe(true);
  });
});

describe("other kinds of file", () => {
  test("an override is written into its block", () => {
    const stack = convert({
      "main.tf": `locals {\n a = 1\n b = 2\n}\nresource "aws_sqs_queue" "q" {\n name = "old"\n delay_seconds = local.a + local.b\n}`,
      "z_override.tf": `locals { b = 40 }\nresource "aws_sqs_queue" "q" {\n name = "new"\n fifo_queue = true\n}`,
    });
    expect(stack.props()).toEqual({ q: { name: "new", delay_seconds: 41, fifo_queue: true } });
    expect(Object.keys(stack.files)).toEqual(["main.iac", "ubx.yaml"]);
    expect(stack.notes).toHaveLength(2);
  });

  test("a .tf.json file is converted like any other", () => {
    const json = {
      variable: { ports: { type: "list(number)", default: [80] }, note: { default: "${kept}" } },
      resource: {
        aws_vpc: { v: {} },
        aws_security_group: {
          g: {
            "//": "Made by a script",
            name: 'web "${upper("x")}" ${var.note}',
            depends_on: ["aws_vpc.v"],
            lifecycle: { ignore_changes: ["tags"] },
            dynamic: {
              ingress: {
                for_each: "${var.ports}",
                content: { from_port: "${ingress.value}", to_port: "81", protocol: "tcp" },
              },
            },
          },
        },
      },
    };
    const stack = convertCleanly({ "main.tf.json": JSON.stringify(json) });
    expect(stack.props().g).toEqual({
      name: 'web "X" ${kept}',
      description: "Managed by Terraform",
      ingress: [{ from_port: 80, to_port: 81, protocol: "tcp" }],
    });
    expect(stack.text).toContain("# Made by a script");
  });
});
