import { nearest } from "@ubx/diagnostics";
import type { Rule } from "../frame/rule.ts";
import { breachOf } from "../limits/breach.ts";
import { checkValue } from "../limits/check-values.ts";
import type { ValueLimits } from "../limits/limits.ts";
import { forType } from "../values/by-type.ts";
import { listNamed, type ListName } from "./tables.ts";

interface Catalogue {
  readonly list: ListName;
  readonly noun: string;
  /** Every name has these. */
  readonly form?: ValueLimits;
}

const INSTANCE: Catalogue = { list: "instanceTypes", noun: "instance type" };
const DATABASE: Catalogue = { list: "databaseClasses", noun: "instance class", form: { orEmpty: true, prefix: "db." } };
const CACHE: Catalogue = { list: "cacheNodeTypes", noun: "node type", form: { orEmpty: true, prefix: "cache." } };

const SIZES: Readonly<Record<string, readonly [path: string, Catalogue]>> = {
  aws_instance: ["instance_type", INSTANCE],
  aws_spot_instance_request: ["instance_type", INSTANCE],
  aws_launch_template: ["instance_type", INSTANCE],
  aws_launch_configuration: ["instance_type", INSTANCE],
  aws_eks_node_group: ["instance_types", INSTANCE],
  aws_autoscaling_group: ["mixed_instances_policy.launch_template.override.instance_type", INSTANCE],
  aws_db_instance: ["instance_class", DATABASE],
  aws_rds_cluster_instance: ["instance_class", DATABASE],
  aws_docdb_cluster_instance: ["instance_class", DATABASE],
  aws_neptune_cluster_instance: ["instance_class", DATABASE],
  aws_elasticache_cluster: ["node_type", CACHE],
  aws_elasticache_replication_group: ["node_type", CACHE],
  aws_opensearch_domain: [
    "cluster_config.instance_type",
    { list: "searchInstanceTypes", noun: "instance type", form: { suffix: ".search" } },
  ],
};

const familyOf = (name: string): string => name.replace(/\.\w+(\.search)?$/, ".");
/** A family that AWS adds will be named like this, and have sizes like these. */
const NEW_NAME = /^(db\.|cache\.)?[a-z]+\d+[a-z\d-]*\.(nano|micro|small|medium|(\d*x)?large|metal[\w-]*)(\.|$)/;

/** An instance type is one that AWS has. One of a family that is not known may be newer than the list. */
export const knownSizes: Rule = {
  code: "unlisted-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/ec2/latest/instancetypes/instance-types.html",
  types: Object.keys(SIZES),
  check(unit, report) {
    const [path, catalogue] = forType(SIZES, unit) ?? [];
    if (!path || !catalogue) return;
    for (const size of unit.all(path)) {
      const { text, place } = size;
      if (!text || place.field?.suggestions?.includes(text)) continue;
      const known = listNamed(catalogue.list);
      if (catalogue.form && breachOf(text, catalogue.form))
        checkValue(size, catalogue.form, report, () => ({ code: "invalid-value" }));
      else if (!known.includes(text) && (!NEW_NAME.test(text) || known.some((name) => name.startsWith(familyOf(text)))))
        report(size, `${size.shown} is not a known ${catalogue.noun}`, { meant: nearest(text, known) });
    }
  },
};
