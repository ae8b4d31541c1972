import { describe, expect, test } from "@jest/globals";
import { convert, convertCleanly } from "./support.ts";

const output = (value: string, name = "o"): string => `output "${name}" { value = ${value} }\n`;
const VARIABLES = `
  variable "names" {
    type    = map(string)
    default = { a = "x" }
  }
  variable "open" {
    type    = any
    default = [80, "8080-8090"]
  }
  variable "zones" {
    type    = set(string)
    default = ["b", "a"]
  }
`;
const GIVEN =
  '{ ports = [80, 443], on = "true", names = var.names, open = var.open, zones = var.zones, o = { a = "x" } }';
const files = (template: string): Record<string, string> => ({
  "main.tf": VARIABLES + output(`templatefile("\${path.module}/t/a.tftpl", ${GIVEN})`),
  "t/a.tftpl": template,
});

describe("a template gets Terraform's conversions", () => {
  test.each<[template: string, o: string]>([
    ['${join(",", ports)}', "80,443"],
    ['\uFEFF${join(",", ports)}\n$${x} é', "80,443\n${x} é"],
    ['%{ if "true" }a%{ endif }%{ if on }b%{ endif }', "ab"],
    ['${jsonencode([lookup(names, "b", 1), lookup(o, "b", 1)])}', '["1",1]'],
    ["${jsonencode(toset(open))}", '["80","8080-8090"]'],
    ['%{ for port in ports ~}\n${upper(port)}:${port + "1"} %{ endfor }', "80:81 443:444 "],
    ['${jsonencode(on ? 1 : "a")}', '"1"'],
    ["%{ if false }${o.missing}%{ endif }.", "."],
    ["${can(tobool(ports[0] - 79))}.", "false."],
  ])("%j gives %j", (template, o) => {
    const stack = convertCleanly(files(template));
    expect(stack.outputs()).toEqual({ o });
    expect(stack.text).toContain('templatefile("t/a.converted.tftpl"');
  });

  test("one that needs none is only copied", () => {
    const stack = convertCleanly(files("%{ for key, zone in zones }${key}=${upper(zone)} %{ endfor }${jsonencode(o)}"));
    expect(stack.outputs()).toEqual({ o: 'a=A b=B {"a":"x"}' });
    expect(stack.text).toContain('templatefile("t/a.tftpl"');
    expect(Object.keys(stack.files).sort()).toEqual(["main.iac", "ubx.yaml"]);
  });

  test("each call gets those of its own variables, and the file keeps its text for other readers", () => {
    const template = '${jsonencode(lookup(m, "b", "1"))}';
    const calls = ["tomap({ a = 2 })", "{ a = 2 }", "tomap({ a = 3 })"].map((m) => `templatefile("t", { m = ${m} })`);
    const stack = convertCleanly({ "main.tf": output(`[${calls.join(", ")}, file("t")]`), t: template });
    expect(stack.outputs()).toEqual({ o: ["1", '"1"', "1", template] });
    expect(Object.keys(stack.files).sort()).toEqual(["main.iac", "t.converted", "ubx.yaml"]);
  });

  test("so does the text of a templatestring", () => {
    const stack = convertCleanly(
      `locals { t = "$\${join(\\",\\", l)}." }\n${output("templatestring(local.t, { l = [1, 2] })")}`,
    );
    expect(stack.outputs()).toEqual({ o: "1,2." });
  });

  test("what may differ inside it is listed at the call", () => {
    expect(convert(files("a\n${ports[0] / 3}")).notes).toEqual([
      expect.stringMatching(/^main.tf:14 in line 2 of a.tftpl, where this division/),
    ]);
  });
});

test.each([".", "m"])("of the templates that %s reads by a computed path, those that may differ are listed", (home) => {
  const call = 'templatefile("${path.module}/t/${name}.tftpl", { m = tomap({ a = "x" }) })';
  const stack = convert({
    "main.tf": 'module "m" { source = "./m" }',
    [home === "." ? "main.tf" : "m/main.tf"]: output(`[for name in ["plain", "odd"] : ${call}]`),
    [`${home}/t/plain.tftpl`]: '${upper(lookup(m, "b", "y"))}.',
    [`${home}/t/odd.tftpl`]: '${jsonencode(lookup(m, "b", 1))}.',
  });
  expect(stack.notes).toEqual([expect.stringContaining("main.tf:1 t/odd.tftpl may rely on Terraform's conversions")]);
});
