import type { Rule } from "../../frame/rule.ts";
import { inOrder } from "../../values/order.ts";
import { excludes, isGiven, pick } from "../../values/presence.ts";

/** A node pool's sizes are in order, and it belongs to a standard cluster in the same location. */
export const nodePool: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://cloud.google.com/kubernetes-engine/docs/reference/rest/v1/projects.locations.clusters.nodePools",
  types: ["google_container_node_pool"],
  check(pool, report) {
    const [scaling, location, spot] = [pool.get("autoscaling"), pool.get("location"), pool.get("node_config.spot")];
    for (const total of ["", "total_"])
      inOrder(
        report,
        ...pick(scaling, `${total}min_node_count`, `${total}max_node_count`).filter(({ number }) => number !== 0),
      );
    if (isGiven(scaling.get("total_max_node_count")))
      excludes(
        report,
        [scaling.get("total_max_node_count"), "a pool with a total maximum"],
        [scaling.get("max_node_count")],
      );
    if (isGiven(pool.get("node_count")))
      excludes(report, [pool.get("node_count"), "a pool with node_count"], [pool.get("initial_node_count")]);
    if (spot.bool === true) excludes(report, [spot, "a pool of spot machines"], [pool.get("node_config.preemptible")]);
    const cluster = pool.get("cluster").target("google_container_cluster");
    if (!cluster) return;
    const [autopilot, place] = [cluster.get("enable_autopilot"), cluster.get("location")];
    if (autopilot.bool === true)
      report(pool.get("cluster"), "an Autopilot cluster cannot have node pools", {
        code: "resource-conflict",
        with: [[autopilot, "because of this"]],
      });
    if (
      pool.get("cluster").reference?.attribute === "name" &&
      place.text &&
      location.text &&
      place.text !== location.text
    )
      report(location, `the pool is in ${location.text}, and its cluster is in ${place.text}`, {
        code: "resource-conflict",
        with: [[place, "the cluster's location is here"]],
      });
  },
};
