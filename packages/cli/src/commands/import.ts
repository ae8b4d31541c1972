import { lstatSync } from "node:fs";
import path from "node:path";
import { prepareStack } from "@ubx/deploy";
import { isIdentifier } from "@ubx/parser";
import { requireWritable, writeWhole } from "@ubx/plugin-sdk/storage";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { runOnStack } from "../deploy/run-on-stack.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { adoptingBlocks, sourceFor, type Subject } from "../import/blocks.ts";
import { isInAddedFile, stackWith, withoutHarmless } from "../import/stack-with.ts";
import { compileOptions, printFindings, stackSettings } from "../stack/compile-stack.ts";

const existsError = (file: string): UserError =>
  new UserError(`${file} already exists`, "name a new file, or leave out --out to have the blocks printed");

function subjectOf({ type, name, id, alias }: Arguments<"import">): Subject {
  for (const word of [type, name, alias])
    if (word !== undefined && !isIdentifier(word))
      throw new UserError(
        `${JSON.stringify(word)} is not a name`,
        "use letters, digits, `_` and `-`, and start with a letter",
      );
  if (id === "") throw new UserError("the id is empty");
  return { type, name, id };
}

export async function run(args: Arguments<"import">, context: CommandContext): Promise<ExitCode> {
  const named = subjectOf(args);
  const out = args.out === undefined ? undefined : { name: args.out, file: path.resolve(context.cwd, args.out) };
  if (out && lstatSync(out.file, { throwIfNoEntry: false })) throw existsError(out.name);
  if (out) requireWritable(out.file, "the new blocks");
  const settings = stackSettings(args, context);
  if (!settings) return exitCodes.failed;
  const options = compileOptions({ ...args, strict: false }, context);
  const compileWith = (text: string) => stackWith(text, settings.directory, options);

  let compiled = withoutHarmless(compileWith(adoptingBlocks(named)));
  if (!printFindings(compiled, args, context) || !compiled.checked) return exitCodes.failed;
  const { resources, schema, inputs } = compiled.checked.program;
  const unit = resources.find(({ location }) => isInAddedFile(location));
  const type = schema.types.find(({ kind, name }) => kind === "resource" && name === unit?.type);
  if (!unit || !type) throw new Error("the unit is missing from its program");
  const subject = { ...named, provider: args.alias && `provider.${type.path[0]}.${args.alias}` };
  if (subject.provider) compiled = withoutHarmless(compileWith(adoptingBlocks(subject)));

  return runOnStack(await prepareStack(compiled, context.env), {}, context, async (stackRun, _, display) => {
    const found = await stackRun.readObject(unit.address);
    const surroundings = { objects: schema.objects, inputs: type.inputs, takenInputs: inputs.map(({ name }) => name) };
    const { text, secretInputs } = sourceFor(subject, found, surroundings);
    const findings = compileWith(text).diagnostics.filter(({ span }) => isInAddedFile(span));

    if (!out) context.stdout.write(text);
    else if (writeWhole(out.file, text, { mode: 0o644, overwrite: false })) context.stdout.line(`Wrote ${out.name}.`);
    else throw existsError(out.name);
    for (const { message, code } of findings)
      display.say("warning", `\`ubx validate\` will report ${code}: ${message}`);
    for (const name of secretInputs)
      display.say(
        "info",
        `input "${name}" stands for a secret. Before you plan, set UBX_INPUT_${name} to its present value`,
      );
    const folders = [settings.directory, path.join(settings.directory, "envs", settings.environment)];
    if (out && !(folders.includes(path.dirname(out.file)) && out.file.endsWith(".iac")))
      display.say("warning", `${out.name} is not part of the stack, which has the .iac files in ${settings.directory}`);
    return exitCodes.done;
  });
}
