import type { Rule } from "../../../frame/rule.ts";

/** An instance has its cluster's engine, and a serverless one needs the cluster's scaling settings. */
export const clusterMember: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonRDS/latest/AuroraUserGuide/aurora-serverless-v2.create.html",
  types: ["aws_rds_cluster_instance"],
  check(instance, report) {
    const cluster = instance.get("cluster_identifier").target("aws_rds_cluster");
    if (!cluster) return;
    const [engine, theirs, size] = [instance.get("engine"), cluster.get("engine"), instance.get("instance_class")];
    if (engine.text && theirs.text && engine.text !== theirs.text)
      report(engine, `the instance's engine is ${engine.text}, and its cluster's is ${theirs.text}`, {
        with: [[theirs, "the cluster's is here"]],
      });
    const [mode, scaling] = [cluster.get("engine_mode"), cluster.get("serverlessv2_scaling_configuration")];
    if (mode.text === "serverless")
      report(instance, 'a cluster with engine_mode = "serverless" has no instances', {
        with: [[mode, "the mode is here"]],
        help: 'Serverless v2 uses the mode "provisioned"',
      });
    else if (size.text === "db.serverless" && scaling.isUnset && !cluster.isAdopted)
      report(size, "a serverless instance needs serverlessv2_scaling_configuration on its cluster", {
        with: [[scaling, "this cluster has none"]],
      });
  },
};
