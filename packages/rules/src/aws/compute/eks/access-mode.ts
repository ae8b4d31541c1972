import type { Rule } from "../../../frame/rule.ts";

/** Access entries need a cluster that authenticates through the API. */
export const accessMode: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/eks/latest/userguide/access-entries.html",
  types: ["aws_eks_access_entry"],
  check(entry, report) {
    const mode = entry.get("cluster_name").target("aws_eks_cluster")?.get("access_config.authentication_mode");
    // The mode may have been changed outside the source.
    if (mode?.or("CONFIG_MAP") === "CONFIG_MAP")
      report(
        entry.get("cluster_name"),
        "an access entry needs a cluster with the authentication mode API or API_AND_CONFIG_MAP",
        { likely: mode.isUnset, with: [[mode, "this cluster's is CONFIG_MAP"]] },
      );
  },
};
