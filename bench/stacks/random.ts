// Stacks on the `random` provider, which is so small that OpenTofu's time goes to the stack and not to the provider.
import { repeat } from "./stack.ts";

export const RESOURCES_IN_A_GROUP = 5;

export const SHARED: string = `input "stage" {
  type    = string
  default = "dev"
}

input "zones" {
  type    = list(string)
  default = ["a", "b", "c"]
}

local "keepers" {
  value = { team = "core", stage = input.stage }
}
`;

const prefixes: readonly ((n: number) => string)[] = [
  (n) => `"\${input.stage}-${n}"`,
  (n) => `format("%s-%04d", input.stage, ${n})`,
  (n) => `input.stage == "prod" ? "live-${n}" : "test-${n}"`,
  (n) => `join("-", [lower(input.stage), input.zones[${n % 3}], "${n}"])`,
];

const pet = (n: number): string => `unit "random_pet" "name_${n}" {
  prefix  = ${prefixes[n % prefixes.length]?.(n)}
  length  = ${2 + (n % 3)}
  keepers = ${n % 3 === 0 ? `merge(local.keepers, { group = "${n}" })` : "local.keepers"}
}
`;

export const group = (n: number): string => `${pet(n)}
unit "random_integer" "port_${n}" {
  min  = ${1024 + n}
  max  = ${1024 + n} + 100
  seed = ~unit.random_pet.name_${n}.id
}

unit "random_id" "suffix_${n}" {
  byte_length = ${4 + (n % 5)}
  prefix      = "\${~unit.random_pet.name_${n}.id}:\${~unit.random_integer.port_${n}.result}-"
}

unit "random_password" "secret_${n}" {
  length  = max(16, ${n % 40})
  special = input.stage != "dev"

  lifecycle {
    ignore_changes = [length]
  }
}

unit "random_shuffle" "zones_${n}" {
  input        = [for zone in input.zones : "eu-west-1\${zone}"]
  result_count = 2
  keepers      = { suffix = ~unit.random_id.suffix_${n}.hex }
}
`;

export const petStack = (resources: number): string => `${SHARED}\n${repeat(resources, pet)}`;

export const randomStack = (resources: number): string =>
  `${SHARED}\n${repeat(resources / RESOURCES_IN_A_GROUP, group)}`;
