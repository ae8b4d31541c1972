import { asString } from "../arguments.ts";

export function strcontains(value: unknown, part: unknown): boolean {
  return asString(value, "strcontains: the text").includes(asString(part, "strcontains: the part"));
}

export function startswith(value: unknown, prefix: unknown): boolean {
  return asString(value, "startswith: the text").startsWith(asString(prefix, "startswith: the prefix"));
}

export function endswith(value: unknown, suffix: unknown): boolean {
  return asString(value, "endswith: the text").endsWith(asString(suffix, "endswith: the suffix"));
}
