import type { Value } from "@ubx/plugin-sdk";
import type { Body } from "../configuration/writing.ts";
import { call, embed, embedText, tuple } from "../expressions/syntax.ts";

/** The code of each expression in a part of the JSON configuration. */
function expressionsIn(value: Value): string[] {
  if (typeof value === "string") return value.startsWith("${") ? [value.slice(2, -1)] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(expressionsIn) : [];
}

/**
 * A provider's schema cannot make an attribute secret in some resources only. But an attribute that is set to a secret
 * null is still computed by the provider, and OpenTofu keeps the mark on the result.
 */
function secrecyOfStdout({ lifecycle: _conditions, ...attributes }: Body): Body {
  const expressions = expressionsIn(attributes);
  const hidden = call("sensitive", "null");
  if (expressions.some((code) => code.startsWith("sensitive("))) return { stdout: embed(hidden) };
  if (expressions.length === 0) return {};
  // Only its state may say that another stack's output is secret. An expression that fails is reported where it is used.
  const isSecret = call("issensitive", call("try", call("jsonencode", tuple(expressions)), "null"));
  return { stdout: embed(`${tuple(["null", hidden])}[${isSecret} ? 1 : 0]`) };
}

/** The block of a command. OpenTofu does not tell a provider which resource it is working on, so the block does. */
export function commandBody(address: string, body: Body): Body {
  return { ...body, address: embedText(address), ...secrecyOfStdout(body) };
}
