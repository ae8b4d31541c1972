export { configText } from "./project/config.ts";
export { generateProject } from "./project/generate-project.ts";
export { pulumiProjectName } from "./project/project-name.ts";
export { PULUMI_VERSION } from "./project/version.ts";
export { originAt } from "./program/origins.ts";
export { tracedIndexFile } from "./program/index-file.ts";
