import type { Rule } from "../../../frame/rule.ts";

/** A Kafka cluster has the same number of brokers in each of its subnets. */
export const brokerCount: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/msk/1.0/apireference/clusters.html",
  types: ["aws_msk_cluster"],
  check(cluster, report) {
    const [brokers, subnets] = [
      cluster.get("number_of_broker_nodes"),
      cluster.get("broker_node_group_info.client_subnets"),
    ];
    if (brokers.number !== undefined && subnets.count && brokers.number % subnets.count !== 0)
      report(brokers, `the number of brokers must be a multiple of the number of subnets, which is ${subnets.count}`, {
        with: [[subnets, "the subnets are here"]],
      });
  },
};
