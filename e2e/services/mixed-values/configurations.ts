// A small random configuration with one output, whose values pass through variables, locals and modules.
import { writeExpression, type Writer } from "./expressions.ts";
import { declare, Dice, hcl, randomShape, type Shape } from "./values.ts";

export interface Case {
  readonly seed: number;
  readonly files: Readonly<Record<string, string>>;
  /** The values in `terraform.tfvars`. */
  readonly assigned: Readonly<Record<string, unknown>>;
  /** The values that are given only after the conversion. */
  readonly later: Readonly<Record<string, unknown>>;
}

/** A module that is being written. `supply` gives a variable its value from outside, or says that it needs a default. */
interface Home {
  readonly directory: string;
  readonly blocks: string[];
  supply(name: string, shape: Shape, value: (exact: boolean) => unknown): boolean;
}

interface Visible {
  readonly name: string;
  readonly shape: Shape;
}

export function randomCase(seed: number): Case {
  const dice = new Dice(seed);
  const files: Record<string, string> = {};
  const assigned: Record<string, unknown> = {};
  const later: Record<string, unknown> = {};
  let names = 0;

  function variable(shape: Shape, home: Home): string {
    const name = `v${names++}`;
    const { type, value } = declare(dice, shape);
    const untyped = type === "any" && dice.oneIn(3);
    const settings = untyped ? [] : [`type = ${type}`];
    if (!home.supply(name, shape, value)) settings.push(`default = ${hcl(value(false))}`);
    home.blocks.push(`variable "${name}" {\n${settings.map((line) => `  ${line}\n`).join("")}}`);
    return `var.${name}`;
  }

  function local(text: string, home: Home): string {
    const name = `l${names++}`;
    home.blocks.push(`locals { ${name} = ${text} }`);
    return `local.${name}`;
  }

  function write(home: Home, output: string): void {
    files[`${home.directory}main.tf`] = [...home.blocks, `output "o" { value = ${output} }\n`].join("\n");
  }

  function call(shape: Shape, caller: Home, depth: number): string {
    const name = `m${names++}`;
    const settings = [`source = "./${name}"`];
    const home: Home = {
      directory: `${caller.directory}${name}/`,
      blocks: [],
      supply(input, wanted, value) {
        if (dice.oneIn(6)) return false;
        settings.push(`${input} = ${dice.oneIn(3) ? hcl(value(false)) : expression(wanted, caller, depth, [])}`);
        return true;
      },
    };
    const repeats = dice.oneIn(4);
    if (repeats) settings.push(`for_each = try(toset(${expression({ list: "scalar" }, caller, depth, [])}), [])`);
    write(home, dice.oneIn(2) ? variable(shape, home) : expression(shape, home, 1, []));
    caller.blocks.push(`module "${name}" {\n${settings.map((line) => `  ${line}\n`).join("")}}`);
    return repeats ? `values(module.${name})[0].o` : `module.${name}.o`;
  }

  function writer(home: Home, depth: number, visible: readonly Visible[]): Writer {
    return {
      dice,
      of: (shape) => expression(shape, home, dice.oneIn(3) ? 0 : depth, visible),
      inLoop(shape, body) {
        const [key, value] = [`k${names++}`, `x${names++}`];
        const inside = [...visible, { name: value, shape }];
        return body(key, value, writer(home, depth, inside));
      },
      local: (text) => local(text, home),
      file(text) {
        const name = `t${names++}.tftpl`;
        files[home.directory + name] = text;
        return `"\${path.module}/${name}"`;
      },
    };
  }

  function expression(shape: Shape, home: Home, depth: number, visible: readonly Visible[]): string {
    const fitting = visible.filter((other) => JSON.stringify(other.shape) === JSON.stringify(shape));
    if (depth === 0 && fitting.length > 0 && !dice.oneIn(4)) return dice.pick(...fitting).name;
    if (dice.oneIn(8)) return local(expression(shape, home, depth, []), home);
    if (depth === 0) return dice.oneIn(2) ? variable(shape, home) : hcl(declare(dice, shape, true).value(false));
    if (dice.oneIn(8)) return call(shape, home, depth - 1);
    return writeExpression(shape, writer(home, depth - 1, visible));
  }

  const root: Home = {
    directory: "",
    blocks: [],
    supply(name, _, value) {
      const way = dice.pick("default", "assigned", "later", "later");
      if (way === "assigned") assigned[name] = value(false);
      // ubx refuses a value of the wrong type that its user gives to an input, and null for a required one.
      if (way === "later") later[name] = value(true) ?? "a";
      return way !== "default";
    },
  };
  write(root, expression(randomShape(dice), root, dice.pick(1, 1, 2, 2, 3), []));
  const lines = Object.entries(assigned).map(([name, value]) => `${name} = ${hcl(value)}\n`);
  if (lines.length > 0) files["terraform.tfvars"] = lines.join("");
  return { seed, files, assigned, later };
}
