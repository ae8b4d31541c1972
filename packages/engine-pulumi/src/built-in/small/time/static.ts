import type { Properties } from "../../../properties.ts";
import type { ResourceType } from "../../resource-type.ts";
import { alike, resourceOf } from "../definition.ts";
import { FIELDS, fieldsOf, formatted, momentOf, timestampRule } from "./moment.ts";

function describe(rfc3339: string = formatted(momentOf())): Properties {
  return { id: rfc3339, rfc3339, ...fieldsOf(momentOf(rfc3339)) };
}

export const timeStatic: ResourceType = resourceOf<{ readonly rfc3339?: string; readonly triggers?: unknown }>({
  name: "time_static",
  changes: { rfc3339: "replaces", triggers: "replaces" },
  computed: { id: ["rfc3339"], rfc3339: [], ...alike(FIELDS, ["rfc3339"]) },
  rules: [timestampRule("rfc3339")],
  create: ({ rfc3339 }) => describe(rfc3339),
  adopt: (id) => describe(formatted(momentOf(id))),
});
