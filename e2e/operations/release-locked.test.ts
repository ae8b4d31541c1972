// A ubx.lock with all that it pins, and the JSON of the commands that need no state.
import { deployable, lendPackages } from "../support/deploy.ts";
import { replay } from "../release/replay.ts";

replay("locked", async () => {
  const stack = await deployable({});
  // The release had installed them under .ubx/, and a fixture does not store them.
  await lendPackages(stack.directory);
  return stack;
});
