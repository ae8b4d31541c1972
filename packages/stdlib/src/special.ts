// The functions that are more than a computation on their arguments' values.
import { special } from "./definition.ts";

export const specialFunctions = {
  try: special({ value: "any", "...fallbacks": "any" }, "any", {
    summary: "The first argument that evaluates without failing.",
    passesThrough: true,
  }),
  can: special({ value: "any" }, "bool", { summary: "Whether the argument evaluates without failing." }),
  sensitive: special({ value: "any" }, "firstArgument", { summary: "The value as a secret, which makes it Pending." }),
  nonsensitive: special({ value: "any" }, "firstArgument", {
    summary: "The value without its secrecy. It stays Pending.",
  }),
  secret: special({ backend: "string", path: "string", "field?": "string" }, "string", {
    summary: "A secret that is read during plan and apply. `field` picks one key of a JSON secret.",
  }),
};
