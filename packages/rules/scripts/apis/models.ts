// Matches each type with the operation in botocore's models that creates it, and each attribute with a member of its input.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import type { SchemaField, SchemaSource, SchemaType, Type } from "@ubx/ir";
import type { ApiLimits } from "../../src/api/tables.ts";
import type { Limits } from "../../src/limits/limits.ts";
import { folded } from "../../src/limits/near-miss.ts";
import { rowKey } from "../../src/limits/tables.ts";
import { providerLimits } from "../../src/provider/tables.ts";
import { nounsOf, servicesOf } from "./names.ts";
import { translatedPattern } from "./pattern.ts";
import type { ServiceSpec } from "./service-spec.ts";
import { readJson, type Sources } from "./sources.ts";

interface Shape {
  readonly type: string;
  readonly members?: Readonly<Record<string, { readonly shape: string }>>;
  readonly member?: { readonly shape: string };
  readonly enum?: readonly string[];
  readonly pattern?: string;
  readonly min?: number;
  readonly max?: number;
}

export interface Model {
  readonly metadata: { readonly endpointPrefix?: string; readonly signingName?: string };
  readonly operations: Readonly<Record<string, { readonly input?: { readonly shape: string } }>>;
  readonly shapes: Readonly<Record<string, Shape>>;
}

/** The latest model of each service, by its folded name. */
export function readModels({ botocore }: Sources): Map<string, Model> {
  const services = readdirSync(botocore).filter((name) => !name.includes("."));
  return new Map(
    services.flatMap((service) => {
      const file = path.join(
        botocore,
        service,
        readdirSync(path.join(botocore, service)).sort().at(-1) ?? "",
        "service-2.json",
      );
      return existsSync(file) ? [[folded(service), readJson<Model>(file)] as const] : [];
    }),
  );
}

const VERBS = ["create", "put", "register", "run"];
const MOST_DEPTH = 4;
/** Longer lists are of things that keep coming, such as instance types. */
const MOST_VALUES = 100;
/** The provider reads a file, encodes the text or shortens it before it sends these. */
const REWORKED = /polic(y|ies)$|^user_data|^filename$|^content$|^definition$|_body$|^body$|^tags/;
/** The model describes only one of the things that these may be. */
const MISDESCRIBED = ["aws_cognito_user_pool_domain"];

function inputOf(type: SchemaType, models: ReadonlyMap<string, Model>): readonly [Model, Shape] | undefined {
  const wanted = nounsOf(type).flatMap((noun) =>
    VERBS.flatMap((verb) => [verb + noun, ...(verb === "run" ? [`run${noun}s`] : [])]),
  );
  for (const name of wanted)
    for (const model of servicesOf(type).flatMap((service) => models.get(service) ?? [])) {
      const operation = Object.entries(model.operations).find(([other]) => folded(other) === name)?.[1];
      const shape = model.shapes[operation?.input?.shape ?? ""];
      if (shape) return [model, shape];
    }
  return undefined;
}

function limitsOf(type: Type, member: string, shape: Shape, spec: ServiceSpec): Limits {
  const { min, max } = shape;
  if (type.kind === "number")
    return /^(integer|long|double|float)$/.test(shape.type)
      ? { min, max: max !== undefined && max < 2 ** 31 - 1 ? max : undefined }
      : {};
  if (type.kind !== "string" || shape.type !== "string") return {};
  if (shape.enum) return shape.enum.length > MOST_VALUES ? {} : { values: spec.widened(member, shape.enum) };
  const pattern = shape.pattern && translatedPattern(shape.pattern);
  return {
    minLength: min !== undefined && min > 1 ? min : undefined,
    maxLength: max,
    patterns: pattern ? [pattern] : undefined,
  };
}

/** For each of the provider's lists, the values of the service's lists that hold it, wherever the API has them. */
function grownLists(type: SchemaType, models: ReadonlyMap<string, Model>): [string, Limits][] {
  const own = [...models].filter(([name]) => servicesOf(type).some((service) => name.startsWith(service)));
  const lists = own.flatMap(([, { shapes }]) =>
    Object.values(shapes).flatMap((shape) => (shape.enum ? [shape.enum] : [])),
  );
  return Object.entries(providerLimits(type)?.attributes ?? {}).flatMap(([path, limits]): [string, Limits][] => {
    const values = limits.values?.map(String).filter(Boolean) ?? [];
    const [closest] = lists
      .filter((list) => values.every((value) => list.includes(value)))
      .sort((a, b) => a.length - b.length);
    return values.length > 1 && closest && closest.length <= 2 * values.length ? [[path, { values: closest }]] : [];
  });
}

export function limitsFromModels(
  registry: SchemaSource,
  types: readonly SchemaType[],
  sources: Sources,
  spec: ServiceSpec,
): Map<string, ApiLimits> {
  const models = readModels(sources);
  function match(
    model: Model,
    key: string,
    object: Shape,
    nouns: readonly string[],
    way: readonly string[],
  ): [string, Limits][] {
    const members = Object.entries(object.members ?? {});
    function memberFor({ name, terraform = name }: SchemaField): (typeof members)[number] | undefined {
      const spellings = ["", ...nouns].flatMap((prefix) => [terraform, name].map((own) => prefix + folded(own)));
      return spellings.map((spelling) => members.find(([member]) => folded(member) === spelling)).find(Boolean);
    }
    return registry.object(key).fields.flatMap((field): [string, Limits][] => {
      const [member = "", reference] = (!REWORKED.test(field.name) && memberFor(field)) || [];
      const whole = model.shapes[reference?.shape ?? ""];
      const shape = model.shapes[whole?.member?.shape ?? ""] ?? whole;
      const type = field.type.kind === "list" || field.type.kind === "set" ? field.type.element : field.type;
      const further = [...way, field.name];
      if (!shape) return [];
      if (type.kind === "named") return further.length < MOST_DEPTH ? match(model, type.name, shape, [], further) : [];
      const limits = Object.entries(limitsOf(type, member, shape, spec)).filter(([, limit]) => limit !== undefined);
      return limits.length > 0 ? [[further.join("."), Object.fromEntries(limits)]] : [];
    });
  }
  return new Map(
    types.flatMap((type) => {
      const [model, input] = inputOf(type, models) ?? [];
      const matched =
        model && input && !MISDESCRIBED.includes(type.name) ? match(model, type.inputs, input, nounsOf(type), []) : [];
      const found = [...grownLists(type, models), ...matched];
      return found.length > 0 ? [[rowKey(type), Object.fromEntries(found)] as const] : [];
    }),
  );
}
