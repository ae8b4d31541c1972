// The functions that read the clock or draw a random number.
import { randomUUID } from "node:crypto";
import { define } from "./definition.ts";

export function timestamp(): string {
  return `${new Date().toISOString().slice(0, 19)}Z`;
}

export function uuid(): string {
  return randomUUID();
}

export const clockFunctions = {
  timestamp: define(timestamp, {}, "string", {
    summary: "The time of the call in UTC, as in `2030-01-31T23:00:00Z`. It is Pending, and differs in each apply.",
    impure: {},
  }),
};

export const randomFunctions = {
  uuid: define(uuid, {}, "string", { summary: "A random UUID. It is Pending, and differs in each apply.", impure: {} }),
};
