// Two different values for an attribute, both of which the provider is likely to accept.
import { breachOf } from "../../src/limits/breach.ts";
import type { FormatName } from "../../src/limits/formats.ts";
import type { Limits } from "../../src/limits/limits.ts";
import { namedValues } from "../../src/limits/requirements.ts";
import { holding } from "../probe/attributes.ts";
import type { Place } from "../probe/places.ts";

export type Pair = readonly [first: unknown, second: unknown];

const policy = (action: string): string =>
  JSON.stringify({ Version: "2012-10-17", Statement: [{ Effect: "Allow", Action: action, Resource: "*" }] });
const ARNS = ["arn:aws:iam::123456789012:role/one", "arn:aws:iam::123456789012:role/two"];
const POLICIES = [policy("s3:GetObject"), policy("s3:PutObject")];
const NETWORKS = ["10.0.0.0/16", "10.1.0.0/16"];
const ADDRESSES = ["10.0.0.4", "10.0.0.5"];

const BY_FORMAT: Readonly<Partial<Record<FormatName, readonly string[]>>> = {
  arn: ARNS,
  awsArn: ARNS,
  awsAccountId: ["123456789012", "210987654321"],
  base64: ["b25l", "dHdv"],
  cidr: NETWORKS,
  network: NETWORKS,
  ipv4Network: NETWORKS,
  ipv6Network: ["2001:db8:1::/56", "2001:db8:2::/56"],
  integer: ["1", "2"],
  ip: ADDRESSES,
  ipv4: ADDRESSES,
  json: POLICIES,
  dailyWindow: ["03:00-04:00", "05:00-06:00"],
  weeklyWindow: ["sun:03:00-sun:04:00", "mon:03:00-mon:04:00"],
  timestamp: ["2030-01-01T00:00:00Z", "2031-01-01T00:00:00Z"],
  duration: ["1h", "2h"],
};

function candidates({ scalar, name }: Place, limits: Limits): readonly (string | number)[] {
  const named = namedValues(limits).filter((value) => value !== "");
  if (named.length > 1) return named;
  if (scalar === "number") return [1, 2, (limits.min ?? 0) + 1, (limits.min ?? 0) + 2];
  if (name === "region") return ["us-east-1", "us-west-2"];
  const fallback = /policy$/.test(name) ? POLICIES : /arns?$/.test(name) ? ARNS : [];
  return [...named, ...((limits.format && BY_FORMAT[limits.format]) ?? fallback), "one", "two"];
}

export function pairFor(place: Place, limits: Limits = {}): Pair | undefined {
  if (!place.scalar) return undefined;
  if (place.scalar === "bool") return place.collection ? undefined : [false, true];
  const all = [...new Set(candidates(place, limits))];
  // A plan does not validate, so values that break the limits are better than none.
  const [first = "", second = ""] = new Set([...all.filter((value) => !breachOf(value, limits)), ...all]);
  return [holding(place, [first]), holding(place, [second])];
}
