// The lists that age.
import type { ListName } from "../../src/api/tables.ts";
import { readModels } from "./models.ts";
import { readJson, type Sources } from "./sources.ts";

/** A runtime counts as retired if it was deprecated before this day. AWS puts off the day on which it refuses one. */
const RETIRED_BEFORE = "2026-01-01";

export function readLists(sources: Sources, iamServices: readonly string[]): Map<ListName, readonly string[]> {
  const models = readModels(sources);
  /** Every string of this form in one of cfn-lint's files, whichever region or engine it is listed under. */
  const mentioned = (file: string, form: RegExp): string[] =>
    JSON.stringify(readJson(sources.cfnLint, "schemas/extensions", `${file}.json`))
      .split('"')
      .filter((text) => form.test(text));
  const classes = [
    "aws_rds_dbinstance/dbinstanceclass_enum",
    "aws_rds_dbinstance/db_instance_class",
    "aws_rds_dbcluster/dbclusterinstanceclass_enum",
    "aws_docdb_dbinstance/dbinstanceclass_enum",
    "aws_neptune_dbinstance/dbinstanceclass_enum",
  ];
  const runtimes = readJson<Record<string, { deprecated: string }>>(
    sources.cfnLint,
    "AdditionalSpecs/LmbdRuntimeLifecycle.json",
  );
  const { partitions } = readJson<{ partitions: { regions: object }[] }>(sources.botocore, "partitions.json");
  const lists: Record<ListName, readonly string[]> = {
    instanceTypes: [
      ...(models.get("ec2")?.shapes.InstanceType?.enum ?? []),
      ...mentioned("aws_ec2_instance/instancetype_enum", /^[\w-]+\.[\w-]+$/),
    ],
    databaseClasses: ["db.serverless", ...classes.flatMap((file) => mentioned(file, /^db\./))],
    cacheNodeTypes: mentioned("aws_elasticache_cachecluster/cachenodetype_enum", /^cache\./),
    searchInstanceTypes: models.get("opensearch")?.shapes.OpenSearchPartitionInstanceType?.enum ?? [],
    retiredRuntimes: Object.entries(runtimes).flatMap(([name, { deprecated }]) =>
      deprecated < RETIRED_BEFORE ? name : [],
    ),
    regions: partitions.flatMap(({ regions }) => Object.keys(regions)),
    services: [
      ...iamServices,
      ...[...models.values()].flatMap(({ metadata }) =>
        [metadata.endpointPrefix ?? [], metadata.signingName ?? []].flat(),
      ),
    ],
  };
  return new Map(Object.entries(lists).map(([name, list]) => [name as ListName, [...new Set(list)].sort()]));
}
