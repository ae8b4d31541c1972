import { lockProviderVersions } from "@ubx/compiler";
import type { Program } from "@ubx/ir";
import type { CommandContext } from "../context.ts";
import { UserError } from "../exit.ts";
import { compileStack, type CompiledStack, type StackArguments } from "../stack/compile-stack.ts";

async function publishedVersions(name: string, cwd: string, { env }: CommandContext): Promise<string[]> {
  const { execa } = await import("execa");
  const npm = await execa("npm", ["view", "--json", "--", name, "versions"], {
    cwd,
    env,
    extendEnv: false,
    stdin: "ignore",
    reject: false,
  });
  if (npm.failed)
    throw new UserError(
      `npm could not list the versions of ${name}: ${npm.stderr.split("\n")[0]}`,
      "check the network and npm's registry, or pin an exact version",
    );
  return [JSON.parse(npm.stdout)].flat().map(String);
}

/** The program with an exact version for each pinned provider, which `ubx.lock` then holds. */
export async function withLockedVersions(program: Program, root: string, context: CommandContext): Promise<Program> {
  const locked = await lockProviderVersions(program, root, (name) => publishedVersions(name, root, context));
  if (locked.problem !== undefined) throw new UserError(locked.problem);
  return locked.program;
}

/** `compileStack`, with every required input given and every version exact. */
export async function compileToDeploy(
  args: StackArguments,
  context: CommandContext,
): Promise<CompiledStack | undefined> {
  const stack = compileStack(args, context, { requireInputs: true });
  if (!stack) return undefined;
  const program = await withLockedVersions(stack.checked.program, stack.settings.root, context);
  return { ...stack, checked: { ...stack.checked, program } };
}
