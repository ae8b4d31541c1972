export type * from "./api.ts";
export { convertTerraform, requiredProviders } from "./convert.ts";
