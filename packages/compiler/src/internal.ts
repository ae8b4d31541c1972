// For ubx's own packages alone. These may change in any release.
export { DataError, type Datum, type Entry } from "./data/datum.ts";
export { fromYaml } from "./data/from-yaml.ts";
export { exampleOf, fits } from "./project/declared-environments.ts";
export { declaredEnvironments } from "./project/list-environments.ts";
export { neighboursOf, type Neighbour } from "./workspace/readers.ts";
