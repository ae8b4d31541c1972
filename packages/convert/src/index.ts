export type * from "./api.ts";
export { convertTerraform, requiredProviders } from "./convert.ts";
export { checkTerraform } from "./checking/check.ts";
