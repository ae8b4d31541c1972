// State, a key, an export and saved plans of the Pulumi engine.
import { deployable } from "../support/deploy.ts";
import { replay } from "../release/replay.ts";

replay("pulumi", () => deployable({}));
