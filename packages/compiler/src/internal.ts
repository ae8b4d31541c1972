// For ubx's own packages alone. These may change in any release.
export { DataError, type Datum, type Entry } from "./data/datum.ts";
export { fromYaml } from "./data/from-yaml.ts";
export { exampleOf, fits } from "./project/declared-environments.ts";
export { declaredEnvironments } from "./project/list-environments.ts";
export { neighboursOf, type Neighbour } from "./workspace/readers.ts";
export { changedStacks, chosenStacks, type ChangedStacks } from "./diff/changed-stacks.ts";
export { diff, type Diff } from "./diff/diff.ts";
export type { Caveat, Shown, ShownEdit, StackDiff } from "./diff/stack-diff.ts";
export { RevisionError } from "./revision/git.ts";
export { openRevision, type Revision } from "./revision/revision.ts";
export { sidesOf } from "./revision/sides.ts";
