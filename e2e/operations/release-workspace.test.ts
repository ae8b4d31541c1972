// The state of two stacks, one of which reads a secret output of the other.
import { deployable, lendPackages } from "../support/deploy.ts";
import { replay } from "../release/replay.ts";

replay("workspace", async () => {
  const workspace = await deployable({});
  for (const stack of ["keys", "app"]) await lendPackages(workspace.path(stack));
  return workspace;
});
