// One program in which each kind of block can be made to fail, once a resource has given its value.
import type { Files } from "./cli.ts";

/** `two` is a Pending number that turns out to be 2. `unit` writes the start of a unit, and names a text attribute. */
export function failingLate(
  two: { readonly block: string; readonly value: string },
  unit: { readonly type: string; readonly start: string; readonly attribute: string },
): Files {
  return {
    "main.iac": `input "failing" { type = string }
${two.block}
local "few" { value = slice(["x", "y", "z"], 0, ${two.value}) }
local "one" {
  value = local.few[input.failing == "local" ? 2 : 0]
}
component "c" {
  for_each = { eu = "none", us = input.failing }
  source   = "./c"
  name     = "\${each.key}\${local.one}"
  zones    = local.few
  failing  = each.value
  extra    = local.few[each.value == "argument" ? 2 : 0]
}
output "o" {
  value = local.few[input.failing == "output" ? 2 : 0]
}`,
    "c/main.iac": `input "zones" { type = list(string) }
input "failing" { type = string }
input "extra" { type = string }
input "name" { type = string }
local "zone" { value = input.zones[input.failing == "inner" ? 2 : 0] }
unit "${unit.type}" "z" {
  count = input.failing == "unit" ? 3 : 2
  ${unit.start}
  ${unit.attribute} = "\${input.zones[count.index]}\${local.zone}\${input.extra}\${input.name}"
}`,
  };
}

/** By the value of the input `failing`, how the error starts. */
export const LATE_ERRORS: readonly (readonly [string, RegExp])[] = [
  ["unit", /^error: c\/main\.iac:9:3 component\.c\["us"\]\.unit\.\w+\.z\[2\]: (the|Invalid) index/m],
  ["local", /^error: main\.iac:5:3 local\.one: (the|Invalid) index/m],
  ["argument", /^error: main\.iac:13:3 component\.c\["us"\]: (the|Invalid) index/m],
  ["inner", /^error: c\/main\.iac:5:16 component\.c\["us"\]\.local\.zone: (the|Invalid) index/m],
  ["output", /^error: main\.iac:16:3 output\.o: (the|Invalid) index/m],
];
