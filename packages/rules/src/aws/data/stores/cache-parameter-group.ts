import type { Rule } from "../../../frame/rule.ts";

/** A cache's parameter group is for its engine and major version. */
export const cacheParameterGroup: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonElastiCache/latest/APIReference/API_CreateCacheParameterGroup.html",
  types: ["aws_elasticache_cluster", "aws_elasticache_replication_group"],
  check(cache, report) {
    const [group, engine, version] = [
      cache.get("parameter_group_name"),
      cache.get("engine"),
      cache.get("engine_version"),
    ];
    const family =
      group.target("aws_elasticache_parameter_group")?.get("family").text ??
      /^default\.(.*)/.exec(group.text ?? "")?.[1];
    const [, name, major] = /^([a-z]+)(\d+)/.exec(family ?? "") ?? [];
    if (name && engine.text && name !== engine.text.toLowerCase())
      report(group, `the parameter group is for ${name}, and the engine is ${engine.text}`, {
        with: [[engine, "this is the engine"]],
      });
    else if (major && version.text && major !== version.text.split(".")[0])
      report(group, `the parameter group is for version ${major}, and the engine's is ${version.text}`, {
        with: [[version, "this is the version"]],
      });
  },
};
