import { diagnostic, type Diagnostic } from "@ubx/diagnostics";
import type { Block } from "@ubx/parser";
import type { Stack } from "../project/open-stack.ts";

/** For the blocks that stand beside a workspace, in a folder that is neither one of its stacks nor one of its packs. */
export function unreachedPolicies({ reader, workspace, member }: Stack, blocks: readonly Block[]): Diagnostic[] {
  if (!workspace?.members.length || member) return [];
  if (workspace.policies.some(({ value }) => reader.absolute(value) === reader.directory)) return [];
  const help = 'move it to a folder such as policies/, and write policies = ["./policies"] in the workspace block';
  return blocks
    .filter((block) => block.kind === "PolicyBlock")
    .map(({ header, name }) =>
      diagnostic("unreached-policy", header, `policy "${name.value}" reaches no stack of the workspace`, { help }),
    );
}
