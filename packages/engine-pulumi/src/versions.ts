// All that this engine takes from the words and habits of a version of Pulumi's CLI. Each entry was checked against the
// source of 3.125.0, which the tests run, and of 3.248.0, which ubx downloads. What the child takes from the SDK is pinned
// by test/sdk.test.ts instead, because the SDK has one version.
//
// It also relies on these:
// - The layout of a folder backend, and version 3 of its checkpoints (state/backend.ts). A checkpoint in any other form is
//   read through `pulumi stack export`.
// - Each file of a folder backend is renamed into place, but its `.attrs` is not (state/cut-short.ts).
// - `stack init` takes the lock before it sees that the stack exists. From 3.135 it first sets up a key (state/access.ts).
// - Before 3.174, an import that does not match is warned of. From then on, an update or a replacement follows the import
//   (changes/step-log.ts).
// - A source position is stored with its query, except on Windows (state/addresses.ts).
// - After 3.205, events come over gRPC and not in a file (child/event-feed.ts).
// - A targeted run may register a resource's old dependency twice (operations/stale-dependencies.ts).
// - For a provider that does not accept secrets, Pulumi marks what it returns under a secret input's name (child/secrecy.ts).
import type { EngineEvent } from "@pulumi/pulumi/automation/index.js";

export const OLDEST = "3.125.0";

/** `destroy` and `refresh` can run the program from 3.160, and an inline one, as ubx's is, from this version. */
export const RUNS_PROGRAM = "3.181.0";

/** What Pulumi says. */
export const SAYS = {
  wrongKey: /incorrect passphrase/,
  damagedState: /failed to load checkpoint/,
  noSuchStack: /no stack named/,
  stackExists: /stack '.*' already exists/,
  lockHolder: /created by (.+)@(\S+) \(pid (\d+)\) at (\S+)/g,
  /** An https:// backend names no holder. */
  updateInProgress: /Another update is currently in progress/,
  unknownStack: /unknown stack "[^/"]+\/([^/"]+)\/([^/"]+)"/,
  pendingOperations: /pending (CREATE )?operations/i,
  /** The first is from before 3.174. The second is about an import that would be replaced. */
  importMismatch: /importing this resource will fail|previously-imported resources that still specify an ID/,
  /** These say only that something else went wrong. */
  echo: /^(update|preview|refresh|destroy) (failed|canceled)|^(an unhandled error occurred: )?(rpc error: code = Unknown desc = )?One or more errors occurred/,
} as const satisfies Record<string, RegExp>;

/** An error without what Pulumi wraps it in. */
export function tidy(message: string): string {
  return message
    .replace(/^\s+at .*\n?/gm, "")
    .replace(/^error: /gm, "")
    .replace(/^(Preview failed: |Unhandled exception: (\w*Error: )?)/, "")
    .replace(/^(error serializing property ".*?": )+/, "")
    .replace(/^\S+ resource '.*' has a problem: /, "")
    .replace(/rpc error: code = \w+ desc = /g, "")
    .trim();
}

/** The provider that Pulumi is downloading. Only later versions send progress events, which the SDK's types lack. */
export function downloadIn(
  event: EngineEvent & { progressEvent?: { type: string; message: string } },
): string | undefined {
  const { diagnosticEvent, progressEvent } = event;
  const text = progressEvent?.type === "plugin-download" ? progressEvent.message : diagnosticEvent?.message;
  return /^Downloading (?:provider:|plugin) ([a-z][\w-]*?)(?:-v?\d+\.\S*)?\s*$/.exec(text ?? "")?.[1];
}
