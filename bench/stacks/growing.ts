// Stacks that grow in one direction each.
import { group, randomStack, SHARED } from "./random.ts";
import { repeat, type Files } from "./stack.ts";

export interface Growth {
  readonly subject: string;
  /** The smaller of the two sizes. */
  readonly size: number;
  stack(size: number): Files;
}

const eachFile = (count: number, entry: (index: number) => [string, string]): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => entry(index)));

const instances = (size: number): string => `${SHARED}
unit "random_pet" "name" {
  for_each = { for n in range(${size / 2}) : "pet-\${n}" => n }
  length   = 2 + each.value % 3
  keepers  = merge(local.keepers, { key = each.key })
}

unit "random_id" "suffix" {
  count       = ${size / 2}
  byte_length = 8
  prefix      = ~unit.random_pet.name["pet-\${count.index}"].id
}
`;

const call = (n: number): string => `component "part_${n}" {
  source = "./parts/${n}"
  stage  = ${n % 10 === 0 ? '"dev"' : `~component.part_${n - 1}.name`}
}
`;

const part = (n: number): string => `${SHARED}\n${group(n)}\noutput "name" { value = ~unit.random_pet.name_${n}.id }\n`;

const policy = (n: number): string => `policy "rule_${n}" {
  rule {
    resource  = "${n % 2 === 0 ? "random_pet" : "random_p*"}"
    condition = length > 1 && length < ${100 + n}
  }
}
`;

const link = (n: number): string =>
  `local "link_${n + 1}" { value = ${n % 2 === 0 ? `local.link_${n} + 1` : `max(local.link_${n}, ${n})`} }`;

const chain = (size: number): string => `unit "random_integer" "start" {
  min = 1
  max = 9
}
local "link_0" { value = ~unit.random_integer.start.result }
${repeat(size, link)}
output "end" { value = local.link_${size} }
`;

export const growths: readonly Growth[] = [
  { subject: "blocks", size: 2000, stack: (size) => ({ "main.iac": randomStack(size) }) },
  { subject: "instances", size: 10_000, stack: (size) => ({ "main.iac": instances(size) }) },
  {
    subject: "files",
    size: 300,
    stack: (size) => ({ "main.iac": SHARED, ...eachFile(size, (n) => [`group-${n}.iac`, group(n)]) }),
  },
  {
    subject: "components",
    size: 200,
    stack: (size) => ({ "main.iac": repeat(size, call), ...eachFile(size, (n) => [`parts/${n}/main.iac`, part(n)]) }),
  },
  {
    subject: "policies",
    size: 200,
    stack: (size) => ({ "main.iac": randomStack(500), "policies.iac": repeat(size, policy) }),
  },
  { subject: "references in a chain", size: 5000, stack: (size) => ({ "main.iac": chain(size) }) },
];
