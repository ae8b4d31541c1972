// A ubx.lock with all that it pins, and the JSON of the commands that need no state.
import { deployable } from "../support/deploy.ts";
import { replay } from "../release/replay.ts";

replay("locked", () => deployable({}));
