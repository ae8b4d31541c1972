// OpenTofu's state does not say whose it is. So an export or a backup says that in a key of ubx's, which OpenTofu passes over.
import { EngineError, type StackMeta } from "@ubx/plugin-sdk";
import { foreignStateError } from "@ubx/plugin-sdk/rules";
import * as z from "zod";
import { ENCRYPTED_MARK } from "../versions.ts";
import { projectOf } from "./backend.ts";
import { parseRecord } from "./records.ts";

const labelled = z.object({
  ubx: z.object({ version: z.literal(1), project: z.string(), env: z.string() }).optional(),
});

export function withOwner(encrypted: string, meta: StackMeta): string {
  const ubx = { version: 1, project: projectOf(meta), env: meta.env };
  return `${JSON.stringify({ ...JSON.parse(encrypted), ubx })}\n`;
}

/** What the first release exported, and what OpenTofu could not save, has no such key. */
export function requireOwnExport(text: string, meta: StackMeta): void {
  if (!text.includes(ENCRYPTED_MARK))
    throw new EngineError(
      "this is not a state that the OpenTofu engine exported",
      "if Terraform or OpenTofu wrote it, add --from terraform",
    );
  const { ubx: owner } = parseRecord(labelled, () => text);
  const own = { project: projectOf(meta), env: meta.env };
  if (owner && (owner.project !== own.project || owner.env !== own.env)) throw foreignStateError(owner, own);
}
