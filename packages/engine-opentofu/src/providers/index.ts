export { NoSuchVersion } from "./failures.ts";
export { fetchProvider, type FetchedProvider } from "./fetch.ts";
export type { ProviderRequest } from "./install.ts";
