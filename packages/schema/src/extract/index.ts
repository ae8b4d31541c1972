export { readDescriptions, type Descriptions, type FieldDescriptions } from "./descriptions.ts";
export { extractPackage, type ExtractedPackage } from "./extract-package.ts";
