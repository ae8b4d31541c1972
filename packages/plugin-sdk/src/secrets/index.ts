// How secrets reach an engine, and how they are kept out of what it says. Nothing here loads gRPC.
export { Scrubber } from "./scrubber.ts";
export { withSecretInputs, type SecretInputs } from "./variables.ts";
