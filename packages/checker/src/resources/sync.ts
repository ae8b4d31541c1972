import { mayBeNull, type Expr, type Prop, type Type } from "@ubx/ir";
import type { Body, SyncBlock } from "@ubx/parser";
import { ownBlocks, type BlockSpec } from "../blocks/block-table.ts";
import { readFields } from "../blocks/fields.ts";
import { INVALID, type CheckContext } from "../context.ts";
import { call, literal, orElse, rearrange, record } from "../expressions/build.ts";
import { written } from "../expressions/expression.ts";
import { titleOf } from "../scope/declarations.ts";
import { ANY, BOOL, listOf, mapOf, nonNull, STRING } from "../types/basic.ts";
import { objectName } from "./deploy.ts";
import { loweredUnit, type Lowered } from "./resource.ts";
import { kubernetesType } from "./schema-type.ts";
import { checkAgainst } from "./schema-value.ts";

type Field = keyof typeof ownBlocks.argocd.attributes;

/** The value of a field, or of `fallback` where it is not set or null. */
type Read = (name: Field, type: Type, fallback?: string | boolean) => Expr | undefined;

/** An object without the entries that are absent or null, because a controller's schema refuses a null. */
function object(entries: Readonly<Record<string, Expr | undefined>>): Expr {
  const set = record(
    Object.entries(entries).flatMap(([key, value]) =>
      value && value.type.kind !== "null" ? [[key, value] as const] : [],
    ),
  );
  const fields = set.type.kind === "object" ? set.type.fields : [];
  if (!fields.some(({ type }) => mayBeNull(type))) return set;
  return rearrange("overlay", [literal(null), set], {
    kind: "object",
    fields: fields.map((field) => ({ ...field, optional: true })),
  });
}

function customResource(apiVersion: string, kind: string, metadata: Expr, spec: Expr): Prop[] {
  return Object.entries({ api_version: literal(apiVersion), kind: literal(kind), metadata, spec }).map(
    ([key, value]) => ({ key, value }),
  );
}

function argoApplication(read: Read, name: Expr, at: SyncBlock, context: CheckContext): Prop[] {
  const values = read("values", mapOf(ANY));
  const given = values && (mayBeNull(values.type) ? orElse(values, record([]), nonNull(values.type)) : values);
  const parameters =
    given &&
    written(
      call("helmparameters", [given], listOf(mapOf(ANY))),
      { span: context.scope.session.spans.get(values) ?? at.header },
      context,
    );
  const spec = object({
    project: read("project", STRING, "default"),
    source: object({
      repoURL: read("repo", STRING),
      path: read("path", STRING),
      targetRevision: read("revision", STRING, "HEAD"),
      helm: parameters && object({ parameters }),
    }),
    destination: object({
      server: read("target", STRING, "https://kubernetes.default.svc"),
      namespace: read("target_namespace", STRING),
    }),
    syncPolicy: object({ automated: object({ prune: read("prune", BOOL, false) }) }),
  });
  return customResource(
    "argoproj.io/v1alpha1",
    "Application",
    object({ name, namespace: read("namespace", STRING, "argocd") }),
    spec,
  );
}

function fluxObjects(read: Read, name: Expr): [source: Prop[], kustomization: Prop[]] {
  const metadata = object({ name, namespace: read("namespace", STRING, "flux-system") });
  const substitute = read("values", mapOf(STRING));
  const source = object({
    interval: literal("1m"),
    url: read("repo", STRING),
    ref: object({ branch: read("revision", STRING, "main") }),
  });
  const kustomization = object({
    interval: literal("10m"),
    sourceRef: object({ kind: literal("GitRepository"), name }),
    path: read("path", STRING),
    prune: read("prune", BOOL, false),
    targetNamespace: read("target_namespace", STRING),
    postBuild: substitute && object({ substitute }),
  });
  return [
    customResource("source.toolkit.fluxcd.io/v1", "GitRepository", metadata, source),
    customResource("kustomize.toolkit.fluxcd.io/v1", "Kustomization", metadata, kustomization),
  ];
}

export function lowerSync(
  block: SyncBlock,
  own: Pick<Body, "items" | "incomplete">,
  context: CheckContext,
): Lowered | undefined {
  const argo = block.type.value === "argocd";
  const owner = `${titleOf(block)} (${block.type.value})`;
  const spec: BlockSpec = argo ? ownBlocks.argocd : ownBlocks.flux;
  const { values } = readFields(
    { ...block.body, ...own },
    { owner, at: block.header, spec, missing: "missing-attribute" },
    context,
  );
  const read: Read = (name, type, fallback) => {
    const node = values[name];
    const value = node && checkAgainst(node, type, { owner, type: "", path: [name], at: node.span }, context);
    if (fallback === undefined || value === INVALID) return value;
    if (!value || value.type.kind === "null") return literal(fallback);
    return mayBeNull(value.type) ? orElse(value, literal(fallback), nonNull(value.type)) : value;
  };

  const type = kubernetesType("kubernetes_apiextensions_custom_resource", block.type, context);
  const name = objectName(block.name.value, context);
  if (argo) return type && loweredUnit(type, argoApplication(read, name, block, context));
  const [source, kustomization] = fluxObjects(read, name);
  return (
    type && {
      ...loweredUnit(type, kustomization),
      companion: { address: `sync.flux_source.${block.name.value}`, props: source },
    }
  );
}
