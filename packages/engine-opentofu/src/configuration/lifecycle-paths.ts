// What `ignore_changes` and `replace_on_changes` of one instance come to.
import type { AttributePath, Attributes, Instance, SchemaSlice } from "@ubx/plugin-sdk";
import { pruned } from "../expressions/parts.ts";
import { call, embed } from "../expressions/syntax.ts";
import { fieldIn, holdsMark, type Marked } from "../state/marked.ts";
import {
  canOpenTofuFollow,
  ignoredPaths,
  isAll,
  refuseSets,
  watchedPath,
  withoutFinalSplats,
} from "./attribute-paths.ts";
import type { Draft } from "./draft.ts";
import { deployedRelease, HELM_RELEASE, releasePaths } from "./helm.ts";
import { withKeptParts } from "./kept-parts.ts";
import { stepsOf, type Step } from "./path-steps.ts";

interface Ignoring {
  /** With the parts that ubx itself keeps as they are deployed. */
  readonly props: Attributes;
  readonly ignore_changes: readonly string[] | "all";
  /** Whether these two would be different if the deployed object were. */
  readonly readsDeployed: boolean;
}

/** A chart's values are one document, which is unknown if any part is. So a record tells what the watched parts will be. */
export interface WatchedValues {
  readonly record: string;
  /** Each starts with `values`. */
  readonly paths: readonly AttributePath[];
}

export interface Watching {
  /** The paths of `replace_on_changes`, in Terraform's spelling. The empty one stands for all. */
  readonly watched: readonly AttributePath[];
  readonly watchedValues?: WatchedValues;
}

function stepsFor(paths: readonly AttributePath[], { resource }: Instance, { catalog }: Draft): Step[][] {
  const own = resource.type === HELM_RELEASE ? paths.flatMap(releasePaths) : paths;
  return own.map((path) => stepsOf(path, catalog.typeOf(resource).inputs, catalog));
}

function keepsSecret({ resource }: Instance, deployed: Marked, { catalog }: Draft): boolean {
  const ignored = new Set(resource.lifecycle.ignore_changes.map(([first]) => first));
  const { fields } = catalog.objects(catalog.typeOf(resource).inputs);
  return (
    ignored.size > 0 &&
    fields.some((field) => ignored.has(field.name) && !field.secret && holdsMark(fieldIn(deployed, field).secret))
  );
}

/** `schema` is the program's own, in which the paths were checked. */
export function ignoring(
  instance: Instance,
  props: Attributes,
  deployedUnit: Marked,
  schema: SchemaSlice,
  draft: Draft,
): Ignoring {
  const { resource, address } = instance;
  const paths = resource.lifecycle.ignore_changes;
  // What is ignored may be a secret that the source no longer has, and then no type tells of it.
  draft.translator.hasHiddenSecrets ||= keepsSecret(instance, deployedUnit, draft);
  if (isAll(paths, draft.catalog.typeOf(resource).inputs, schema))
    return { props, ignore_changes: "all", readsDeployed: false };
  let readsDeployed = false;
  const deployed = (): Marked => {
    readsDeployed = true;
    return resource.type === HELM_RELEASE ? deployedRelease(deployedUnit) : deployedUnit;
  };
  const all = stepsFor(paths.map(withoutFinalSplats), instance, draft);
  all.forEach(refuseSets);
  const kept = all.filter((steps) => !canOpenTofuFollow(steps));
  return {
    props: kept.length > 0 ? withKeptParts(props, kept, deployed(), address, draft) : props,
    ignore_changes: all.filter(canOpenTofuFollow).flatMap((steps) => ignoredPaths(steps, props, deployed)),
    readsDeployed,
  };
}

export function watching(instance: Instance, props: Attributes, schema: SchemaSlice, draft: Draft): Watching {
  const { resource, address } = instance;
  const given = resource.lifecycle.replace_on_changes;
  if (isAll(given, draft.catalog.typeOf(resource).inputs, schema)) return { watched: [[]] };
  const all = stepsFor(given, instance, draft);
  const isInValues = (steps: readonly Step[]): boolean => resource.type === HELM_RELEASE && steps.length > 1;
  const watched = all.filter((steps) => !isInValues(steps)).map(watchedPath);
  const paths = all.filter(isInValues).map((steps) => steps.map(({ key }) => key));
  if (paths.length === 0) return { watched };
  const { code } = draft.translator.term(pruned(props, paths));
  const record = draft.record(`watched.${address}`, { input: embed(call("sensitive", call("jsonencode", code))) });
  return { watched, watchedValues: { record, paths } };
}
