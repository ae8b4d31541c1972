import type { Rule } from "../../../frame/rule.ts";
import { needs, pick } from "../../../values/presence.ts";

/** Fine-grained access control needs encryption everywhere, and most node types need a volume. */
export const searchOptions: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/opensearch-service/latest/APIReference/API_CreateDomain.html",
  types: ["aws_opensearch_domain", "aws_elasticsearch_domain"],
  check(domain, report) {
    if (domain.isAdopted) return;
    const [security, type, volume] = [
      domain.get("advanced_security_options.enabled"),
      domain.get("cluster_config.instance_type"),
      domain.get("ebs_options.ebs_enabled"),
    ];
    if (security.bool)
      needs(
        report,
        [security, "fine-grained access control"],
        pick(domain, "encrypt_at_rest.enabled", "node_to_node_encryption.enabled"),
      );
    if (/^(t[23]|[mcr][4-7]g?|[mcr]7i)\./.test(type.text ?? ""))
      needs(report, [type, `the node type ${type.text}`], [volume]);
    if (volume.bool) needs(report, [volume, "an EBS volume"], [domain.get("ebs_options.volume_size")]);
  },
};
