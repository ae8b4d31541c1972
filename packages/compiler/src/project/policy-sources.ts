import type { Span } from "@ubx/diagnostics";
import type { Placement } from "../workspace/placement.ts";
import type { Config } from "./config.ts";

/** One entry of a `policies` list. */
export interface PolicySource {
  readonly source: string;
  /** The directory that a relative source starts from, itself relative to the stack's. */
  readonly from: string;
  readonly span: Span;
}

/** The workspace's packs, and then the stack's. Like every path in a `ubx.yaml`, a stack's start from its directory. */
export function policySources({ reader, workspace }: Placement, config: Config): PolicySource[] {
  const root = (workspace && reader.relative(workspace.directory)) || ".";
  return [
    ...(workspace?.policies ?? []).map(({ value, span }) => ({ source: value, from: root, span })),
    ...config.policies.map(({ value, span }) => ({ source: value, from: ".", span })),
  ];
}
