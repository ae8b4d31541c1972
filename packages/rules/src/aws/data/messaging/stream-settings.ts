import type { Rule } from "../../../frame/rule.ts";
import { excludes, needs } from "../../../values/presence.ts";

/** A provisioned stream needs shards, one on demand has none, and KMS encryption needs a key. */
export const streamSettings: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/kinesis/latest/APIReference/API_CreateStream.html",
  types: ["aws_kinesis_stream"],
  check(stream, report) {
    const [mode, shards, encryption] = [
      stream.get("stream_mode_details.stream_mode"),
      stream.get("shard_count"),
      stream.get("encryption_type"),
    ];
    if (mode.or("PROVISIONED") === "PROVISIONED" && !stream.isAdopted)
      needs(report, [mode, "a provisioned stream"], [shards]);
    if (mode.text === "ON_DEMAND") excludes(report, [mode, "a stream on demand"], [shards]);
    if (encryption.text === "KMS") needs(report, [encryption, "encryption with KMS"], [stream.get("kms_key_id")]);
  },
};
