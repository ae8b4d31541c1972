export type * from "./api.ts";
export { convertTerraform } from "./convert.ts";
