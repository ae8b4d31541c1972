// Compares two compiled versions of one stack.
import path from "node:path";
import type { Compilation, StackSettings } from "../api.ts";
import { changesBetween, type Changes } from "../changes/changes.ts";
import type { Version } from "../changes/walk.ts";
import { caveatsOf } from "./caveats.ts";
import { lifecycleRefusals } from "./refusals.ts";
import type { Caveat, StackDiff } from "./stack-diff.ts";
import { outputChanges, unitChanges } from "./unit-changes.ts";

export interface Side {
  readonly compilation: Compilation;
  readonly version: Version;
}

const STATE_SETTINGS = ["project", "backend", "engine", "organization"] as const;

/** Their values are left out, since a backend's URL may hold a password. */
function aboutState(before: StackSettings | undefined, after: StackSettings | undefined): Caveat[] {
  const say = (message: string): Caveat[] => [{ kind: "state", message, mayChange: true }];
  if (!after) return say("the stack is gone, and no apply deletes its resources: destroy it before you remove it");
  const changed = before && STATE_SETTINGS.filter((name) => placeOf(before, name) !== placeOf(after, name));
  if (!changed?.length) return [];
  return say(`its ${changed.join(" and ")} changes, so an apply does not find the state until you have moved it there`);
}

/** A relative backend starts from the stack's directory, which may have moved. */
function placeOf(settings: StackSettings, name: (typeof STATE_SETTINGS)[number]): string | undefined {
  const [, relative] = name === "backend" ? (/^file:\/\/([^/~].*)$/.exec(settings.backend) ?? []) : [];
  return relative === undefined ? settings[name] : path.resolve(settings.directory, relative);
}

export function diffStack(before: Side | undefined, after: Side | undefined): [StackDiff["result"], Changes] {
  const all = changesBetween(before?.version, after?.version, { carries: true });
  const versions = [after, before].flatMap((side) => side?.version ?? []);
  const schemas = versions[0]?.schemas;
  if (!schemas) return [undefined, all];

  const listed = [...unitChanges(all, schemas)];
  const actions = listed.map(([{ was }, { address, action, movedFrom }]) => ({
    address,
    action,
    movedFrom,
    before: was?.props,
  }));
  const result = {
    changes: listed.map(([, one]) => one),
    outputChanges: outputChanges(all, versions, schemas),
    caveats: [
      ...aboutState(before?.compilation.settings, after?.compilation.settings),
      ...caveatsOf(all, before?.version, after?.version, schemas),
    ],
    // No plan is made for a stack that is gone, so none is refused.
    refusals: after ? lifecycleRefusals(all, listed, after.compilation.settings.engine) : [],
    forbidden: after?.compilation.actionChecks().check(actions),
  };
  return [result, all];
}
