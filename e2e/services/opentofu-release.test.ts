// State, a key, an export and saved plans that earlier releases wrote with the OpenTofu engine.
import { replay } from "../release/replay.ts";
import { onOpenTofu } from "./support/opentofu.ts";

replay("opentofu", () => onOpenTofu({}));
