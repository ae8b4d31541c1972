// IAM's actions, and the resources that each applies to.
import { existsSync } from "node:fs";
import path from "node:path";
import type { ServiceActions } from "../../src/iam/tables.ts";
import { readJson, type Sources } from "./sources.ts";

interface Action {
  readonly name: string;
  readonly resourceTypes: readonly { readonly name: string }[];
}

export function readActions({ iam }: Sources): Map<string, ServiceActions> {
  return new Map(
    readJson<string[]>(iam, "services.json").map((service) => {
      const actions = Object.values(readJson<Record<string, Action>>(iam, "actions", `${service}.json`));
      const file = path.join(iam, "resourceTypes", `${service}.json`);
      const types = existsSync(file) ? Object.values(readJson<Record<string, { arn: string }>>(file)) : [];
      const names = (keep: (types: readonly string[]) => boolean): string[] =>
        actions.flatMap(({ name, resourceTypes }) => (keep(resourceTypes.map((type) => type.name)) ? name : []));
      const only = (one: string, other: string): string[] => names((own) => own.includes(one) && !own.includes(other));
      const row: ServiceActions = {
        actions: names(() => true),
        arnServices: [...new Set(types.map(({ arn }) => arn.split(":")[2] ?? ""))],
        ...(service === "s3" && { onBuckets: only("bucket", "object"), onObjects: only("object", "bucket") }),
      };
      return [service, row];
    }),
  );
}
