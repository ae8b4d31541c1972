import type { LookupAnswers, LookupRequest } from "../engine.ts";
import { outputFromWire, outputToWire } from "./changes.ts";
import type * as wire from "./wire.ts";

type Questions<Request extends LookupRequest | wire.LookupRequest> = Pick<
  Request,
  "lookups" | "stacks" | "undeployedStacks"
>;

const mapValues = <From, To>(record: Readonly<Record<string, From>>, change: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

export function questionsToWire({
  lookups,
  stacks,
  undeployedStacks = [],
}: LookupRequest): Questions<wire.LookupRequest> {
  return {
    lookups: lookups.map(({ address, type, arguments: given, attributes }) => ({
      address,
      type,
      argumentsJson: JSON.stringify(given),
      attributes: [...attributes],
    })),
    stacks: stacks.map(({ name, project, env }) => ({ name, project, env })),
    undeployedStacks: [...undeployedStacks],
  };
}

export function questionsFromWire({ lookups, stacks, undeployedStacks }: wire.LookupRequest): Questions<LookupRequest> {
  const parsed = lookups.map(({ argumentsJson, ...rest }) => ({
    ...rest,
    arguments: JSON.parse(argumentsJson || "{}"),
  }));
  return { lookups: parsed, stacks, undeployedStacks };
}

export function answersToWire({ lookups = {}, stacks = {} }: LookupAnswers): wire.LookupResponse {
  return {
    lookupsJson: mapValues(lookups, (attributes) => JSON.stringify(attributes)),
    stacks: mapValues(stacks, (outputs) => ({
      deployed: true,
      outputs: outputs.map((one) => outputToWire(one, false)),
    })),
  };
}

export function answersFromWire({ lookupsJson, stacks }: wire.LookupResponse): LookupAnswers {
  const deployed = Object.fromEntries(Object.entries(stacks).filter(([, stack]) => stack.deployed));
  return {
    lookups: mapValues(lookupsJson, (json) => JSON.parse(json)),
    stacks: mapValues(deployed, ({ outputs }) => outputs.map((one) => outputFromWire(one, false))),
  };
}
