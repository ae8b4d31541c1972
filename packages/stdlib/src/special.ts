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
  issensitive: special({ value: "any" }, "bool", {
    summary: "Whether the value as a whole is secret. The answer is Resolved.",
    needs: ["nothing"],
  }),
  ephemeralasnull: special({ value: "any" }, "firstArgument", {
    summary: "The value with null in place of each ephemeral part, so that it may be an output.",
    needs: ["nothing"],
    passesThrough: true,
  }),
  plantimestamp: special({}, "string", {
    summary: "The time at which the plan was made, in UTC. It is known at plan, and a saved plan keeps it.",
  }),
  secret: special({ backend: "string", path: "string", "field?": "string" }, "string", {
    summary: "A secret that is read during plan and apply. `field` picks one key of a JSON secret.",
  }),
};

export const templateFunctions = {
  templatestring: special({ template: "string", variables: "map(any)" }, "string", {
    summary: "A text read as a template. It must be Resolved, but the variables may be Pending.",
  }),
};
