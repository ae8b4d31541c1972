import { asString } from "../arguments.ts";
import { define } from "../definition.ts";

export function strcontains(value: unknown, part: unknown): boolean {
  return asString(value, "strcontains: the text").includes(asString(part, "strcontains: the part"));
}

export function startswith(value: unknown, prefix: unknown): boolean {
  return asString(value, "startswith: the text").startsWith(asString(prefix, "startswith: the prefix"));
}

export function endswith(value: unknown, suffix: unknown): boolean {
  return asString(value, "endswith: the text").endsWith(asString(suffix, "endswith: the suffix"));
}

export const searchFunctions = {
  strcontains: define(strcontains, { text: "string", part: "string" }, "bool", {
    summary: "Whether the text contains the part.",
  }),
  startswith: define(startswith, { text: "string", prefix: "string" }, "bool", {
    summary: "Whether the text starts with the prefix.",
  }),
  endswith: define(endswith, { text: "string", suffix: "string" }, "bool", {
    summary: "Whether the text ends with the suffix.",
  }),
};
