import { COMMAND_TYPE } from "../child/protocol.ts";
import { resourcesOf, type Deployment, type StateResource } from "./deployment.ts";
import { forget } from "./edits.ts";

export const hasCommands = (state: Deployment | undefined): boolean =>
  resourcesOf(state).some(({ type }) => type === COMMAND_TYPE);

/**
 * State without the commands that a replacement has destroyed and not yet created again, or the same state if it has
 * none. Pulumi would run such a command's `destroy` a second time when it replaces what the command reads. Before 3.131
 * it would also damage the state, if anything depends on the command.
 */
export function withoutDestroyedCommands(state: Deployment): Deployment {
  const destroyed = resourcesOf(state).filter((one) => one.type === COMMAND_TYPE && one.pendingReplacement);
  if (destroyed.length === 0) return state;

  // What came after such a command still comes after all that the command needed.
  const needs = new Map<string, readonly string[]>();
  const resources = resourcesOf(state).map((resource): StateResource => {
    const dependencies = [...new Set(resource.dependencies?.flatMap((urn) => needs.get(urn) ?? urn))];
    if (destroyed.includes(resource)) needs.set(resource.urn, dependencies);
    return { ...resource, dependencies };
  });
  return forget({ ...state, resources }, destroyed).state;
}
