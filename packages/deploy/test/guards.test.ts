import { expect, test } from "@jest/globals";
import { compile } from "@ubx/compiler";
import { guardsForDestroy } from "@ubx/plugin-sdk/storage";
import { project } from "./support.ts";

const password = (more: string): string => `unit "ubx_password" "a" {\n length = 8\n ${more}\n}\n`;
const guard = (value: string): string => `lifecycle { prevent_destroy = ${value} }`;
const box = (more: string): string => `component "box" {\n source = "./box"\n ${more}\n}\n`;
const [OWN, INNER] = ["unit.ubx_password.a", "component.box[0].unit.ubx_password.a"];

test.each([
  [password(`count = input.n\n${guard("true")}`), "", `${OWN}[0]`, true],
  [password(`count = input.n\n${guard("false")}`), "", `${OWN}[0]`, false],
  [password("count = input.n"), "", `${OWN}[0]`, false],
  [password(`when = input.n > 0\n${guard('input.env == "dev"')}`), "", OWN, true],
  [password(guard("input.n > 0")), "", OWN, "refused"],
  [password(`count = input.n\n${guard("count.index == 0")}`), "", `${OWN}[0]`, "refused"],
  [box("count = input.n"), password(guard("true")), INNER, true],
  [box(`count = input.n\n${guard("true")}`), password(""), INNER, true],
  [box(`count = input.n\n${guard("true")}`), password(guard("false")), INNER, false],
  [box(`count = 1\n${guard("input.n > 0")}`), password(""), INNER, "refused"],
  [password(`count = input.n\n${guard("true")}`), "", "unit.ubx_password.renamed[0]", "refused"],
  [password(`count = input.n\n${guard("true")}`), "", "unit.ubx_file.other", false],
])("without its input, %j with %j guards %s: %s", (main, inner, address, expected) => {
  const { options } = project({ "main.iac": `input "n" { type = int }\n${main}`, "box/main.iac": inner });
  const { checked, diagnostics } = compile({ ...options, requireInputs: false });
  if (!checked || diagnostics.length > 0) throw new Error(JSON.stringify(diagnostics));
  const ask = () => guardsForDestroy(checked.program, checked.evaluation)("prevent_destroy", address);
  if (expected === "refused") expect(ask).toThrow("depends on an input that has no value");
  else expect(ask()).toBe(expected);
});
