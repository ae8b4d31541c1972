export { generateProject } from "./project/generate-project.ts";
export { pulumiProjectName } from "./project/project-name.ts";
