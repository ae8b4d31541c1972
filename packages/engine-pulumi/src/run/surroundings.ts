import type { Call } from "@ubx/plugin-sdk/engine";

export type Variables = Readonly<Record<string, string | undefined>>;

/** The environment of one call. Nothing reads or changes the process's own state, so calls can run side by side. */
export interface Surroundings {
  readonly variables: Variables;
  readonly call: Call;
}
