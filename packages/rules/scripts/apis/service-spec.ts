// The AWS CDK's description of CloudFormation's resources.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import type { SchemaType } from "@ubx/ir";
import { folded } from "../../src/limits/near-miss.ts";
import { nounsOf, servicesOf } from "./names.ts";
import type { Sources } from "./sources.ts";

interface PropertyType {
  readonly allowedValues?: readonly unknown[];
  readonly element?: PropertyType;
}

interface Entity {
  readonly cloudFormationType?: string;
  readonly arnTemplate?: string;
  readonly properties: Readonly<Record<string, { readonly type: PropertyType }>>;
}

export class ServiceSpec {
  readonly #resources = new Map<string, Entity>();
  readonly #lists = new Map<string, string[][]>();

  constructor({ serviceSpec }: Sources) {
    const { schema } = JSON.parse(gunzipSync(readFileSync(path.join(serviceSpec, "db.json.gz"))).toString());
    const entities: Entity[] = [...schema.resource.entities, ...schema.typeDefinition.entities];
    for (const entity of entities) {
      if (entity.cloudFormationType) this.#resources.set(folded(entity.cloudFormationType), entity);
      for (const [name, { type }] of Object.entries(entity.properties)) {
        const values = (type.element ?? type).allowedValues?.map(String);
        if (values) this.#lists.set(folded(name), [...(this.#lists.get(folded(name)) ?? []), values]);
      }
    }
  }

  /** The service in the ARN of a resource of this type. */
  arnService(type: SchemaType): string | undefined {
    const names = servicesOf(type).flatMap((service) => nounsOf(type).map((noun) => `aws${service}${noun}`));
    const template = names.map((name) => this.#resources.get(name)?.arnTemplate).find(Boolean);
    return /^arn:[^:]+:([\w-]+):/.exec(template ?? "")?.[1];
  }

  /** The values, and those of each property of this name whose list is mostly the same. */
  widened(name: string, values: readonly string[]): string[] {
    const isAlike = (list: readonly string[]): boolean =>
      values.filter((value) => list.includes(value)).length * 2 > values.length;
    return [...new Set([...values, ...(this.#lists.get(folded(name)) ?? []).filter(isAlike).flat()])];
  }
}
