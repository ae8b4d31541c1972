import type { Rule } from "../frame/rule.ts";

/** The first element of a command's list is its program. An empty `destroy` only means that nothing is to be run. */
export const commandProgram: Rule = {
  code: "invalid-value",
  refusedBy: "provider",
  docs: "docs/commands.md",
  types: ["ubx_command"],
  check(unit, report) {
    const help = 'list the program and then its arguments, as in ["./migrate", "up"]';
    const create = unit.get("create");
    if (create.count === 0) report(create, "create is empty, and must name a program", { help });
    for (const [program] of [create.items, unit.get("destroy").items])
      if (program?.text === "") report(program, `${program.label} is empty, and must name a program`, { help });
    for (const word of [...create.items, ...unit.get("destroy").items])
      if (word.isUnset) report(word, `${word.label} is null, and must be text`);
    for (const [name, value] of unit.get("environment").entries)
      if (!value.isUnset && !/^[^=]+$/.test(name)) report(value, 'a name in environment is empty, or holds "="');
  },
};
