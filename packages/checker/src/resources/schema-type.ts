import { diagnostic, nearest } from "@ubx/diagnostics";
import type { SchemaType } from "@ubx/ir";
import type { Label } from "@ubx/parser";
import { fail, type CheckContext, type CheckRun } from "../context.ts";
import { howToAdd, whereElse } from "./provider-advice.ts";

type Kind = "resource" | "lookup";

function adviceFor(kind: Kind, name: string, session: CheckRun): { help: string; meant?: string } {
  const { schemas } = session.host;
  const [prefix = ""] = name.split("_");
  if (schemas.type(kind === "resource" ? "lookup" : "resource", name))
    return { help: `"${name}" is a type of ${kind === "resource" ? "data" : "unit"} blocks` };
  const known = schemas.packages().flatMap((found) => [found.name, found.terraform ?? found.name]);
  const provider = schemas.package(prefix) ? prefix : schemas.sdkOf?.(prefix) ? undefined : nearest(prefix, known);
  const elsewhere = provider === prefix ? whereElse(prefix, session) : undefined;
  const meant = provider === undefined ? undefined : nearest(name, schemas.names(kind, provider));
  const isChosen = schemas.package(prefix)?.terraform_providers?.some(({ hashes }) => hashes);
  if (meant !== undefined) return { help: `${isChosen ? `${elsewhere}; ` : ""}did you mean "${meant}"?`, meant };
  if (provider === prefix)
    return {
      help: `\`ubx schema list ${name.split("_").at(-1)}\` searches the types${elsewhere ? `; ${elsewhere}` : ""}`,
    };
  return { help: howToAdd(prefix, session) };
}

export function findType(kind: Kind, label: Label, context: CheckContext): SchemaType | undefined {
  const { host, usedTypes } = context.scope.session;
  const type = host.schemas.type(kind, label.value);
  if (!type) {
    const { help, meant } = adviceFor(kind, label.value, context.scope.session);
    const fix =
      meant === undefined ? undefined : { title: `Change to "${meant}"`, span: label.span, text: `"${meant}"` };
    fail(
      context,
      "unknown-type",
      label.span,
      `ubx knows no ${kind === "resource" ? "resource" : "data source"} type "${label.value}"`,
      { help, fix },
    );
    return undefined;
  }
  if (type.deprecated)
    context.report(
      diagnostic("deprecated", label.span, `${label.value} is deprecated`, {
        help: `\`ubx docs ${type.name}\` links to the provider's page`,
      }),
    );
  usedTypes.add(type);
  return type;
}

/** A type that `deploy` or `sync` is lowered to. */
export function kubernetesType(name: string, label: Label, context: CheckContext): SchemaType | undefined {
  return findType("resource", { ...label, value: name }, context);
}
