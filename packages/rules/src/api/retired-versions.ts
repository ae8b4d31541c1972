import type { Attribute } from "../frame/attribute.ts";
import type { Rule } from "../frame/rule.ts";
import { listNamed } from "./tables.ts";

/** The oldest version of each that can still be created, as of 2026. */
const OLDEST: Readonly<Record<string, readonly number[]>> = {
  kubernetes: [1, 30],
  postgres: [11],
  "aurora-postgresql": [11],
  mysql: [5, 7],
  mariadb: [10, 5],
};

function isRetired(product: string | undefined, { text }: Attribute): boolean {
  const [major = NaN, minor = Infinity] = text?.split(".", 2).map(Number) ?? [];
  const [oldestMajor = 0, oldestMinor = 0] = OLDEST[product ?? ""] ?? [];
  return major < oldestMajor || (major === oldestMajor && minor < oldestMinor);
}

/** AWS stops creating resources with an old runtime or version. */
export const retiredVersions: Rule = {
  code: "unlisted-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/lambda/latest/dg/lambda-runtimes.html#runtimes-deprecated",
  types: ["aws_lambda_function", "aws_eks_cluster", "aws_db_instance", "aws_rds_cluster"],
  check(unit, report) {
    if (unit.is("aws_lambda_function")) {
      const runtime = unit.get("runtime");
      if (listNamed("retiredRuntimes").includes(runtime.text ?? ""))
        report(
          runtime,
          `AWS has retired the runtime ${runtime.shown}, and may refuse to create or update a function with it`,
        );
      return;
    }
    const isCluster = unit.is("aws_eks_cluster");
    const version = unit.get(isCluster ? "version" : "engine_version");
    if (isCluster && version.text && !/^1\.\d+$/.test(version.text))
      report(version, `${version.shown} must be a minor version of Kubernetes, such as "1.33"`, {
        meant: /1\.\d+/.exec(version.text)?.[0],
      });
    else if (isRetired(isCluster ? "kubernetes" : unit.get("engine").text, version))
      report(version, `AWS has retired version ${version.shown}, and no longer creates it`);
  },
};
