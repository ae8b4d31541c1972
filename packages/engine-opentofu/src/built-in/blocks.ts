// What ubx adds to the blocks of the built-in types.
import { isMap, type Value } from "@ubx/plugin-sdk";
import { SECRET_PATH } from "@ubx/plugin-sdk/built-in";
import type { Body } from "../configuration/writing.ts";
import { bind, call, embed, embedText, guard, tuple } from "../expressions/syntax.ts";
import { Refusal } from "../refusal.ts";
import { COMMAND_TYPE, FILE_TYPE, isKubernetesObject, KUBERNETES_MANIFEST_TYPE } from "./names.ts";

/** The code of each expression in a part of the JSON configuration. */
function expressionsIn(value: Value): string[] {
  if (typeof value === "string") return value.startsWith("${") ? [value.slice(2, -1)] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(expressionsIn) : [];
}

const isMarked = (code: string): boolean => code.startsWith("sensitive(");

/**
 * Makes the `computed` attributes as secret as `source`. A provider's schema cannot make an attribute secret in some
 * resources only. But one that is set to a secret null is still computed by the provider, and OpenTofu keeps the mark.
 */
function asSecretAs(source: Value, computed: readonly string[]): Body {
  const expressions = expressionsIn(source);
  if (expressions.length === 0) return {};
  const hidden = call("sensitive", "null");
  // Only its state may say that another stack's output is secret. An expression that fails is reported where it is used.
  const isSecret = call("issensitive", call("try", call("jsonencode", tuple(expressions)), "null"));
  const code = expressions.some(isMarked) ? hidden : `${tuple(["null", hidden])}[${isSecret} ? 1 : 0]`;
  return Object.fromEntries(computed.map((name) => [name, embed(code)]));
}

function checkedPath({ path = null }: Body): Body {
  const [code] = expressionsIn(path);
  if (code === undefined) return {};
  if (isMarked(code)) throw new Refusal(SECRET_PATH);
  return { path: embed(bind(code, (text) => guard(`!${call("issensitive", text)}`, text, SECRET_PATH))) };
}

const pendingPart = (whole: Value, key: string): Value => expressionsIn(whole).map((code) => embed(`${code}.${key}`));

function objectAttributes({ metadata = null }: Body): Body {
  const partOf = (key: string): Value => (isMap(metadata) ? (metadata[key] ?? null) : pendingPart(metadata, key));
  const [name, namespace] = [partOf("name"), partOf("namespace")];
  return {
    ...asSecretAs([name, namespace], ["id"]),
    ...asSecretAs(namespace, ["live_namespace"]),
  };
}

/** The block of any type. OpenTofu does not tell a provider which resource it is working on, so `address` does. */
export function withBuiltInAttributes(type: string, name: string, body: Body): Body {
  const { lifecycle: _conditions, ...attributes } = body;
  switch (type) {
    case COMMAND_TYPE:
      return { ...body, address: embedText(name), ...asSecretAs(attributes, ["stdout"]) };
    case FILE_TYPE:
      return {
        ...body,
        address: embedText(name),
        ...checkedPath(body),
        ...asSecretAs(body.content ?? null, ["sha256", "size"]),
      };
    case KUBERNETES_MANIFEST_TYPE:
      return { ...body, ...asSecretAs([body.yaml ?? null, body.objs ?? null], ["objects", "observed"]) };
    default:
      return isKubernetesObject(type) ? { ...body, ...objectAttributes(body) } : body;
  }
}
