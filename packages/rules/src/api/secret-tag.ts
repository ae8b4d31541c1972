import type { Rule } from "../frame/rule.ts";

/** A cloud shows tags to anyone who may list the resource, and copies them into bills and logs. */
export const secretTag: Rule = {
  code: "secret-tag",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/tag-editor/latest/userguide/best-practices-and-strats.html",
  types: ["aws_*", "azure_*", "gcp_*"],
  check(unit, report) {
    for (const tags of ["tags", "labels"].filter((name) => unit.has(name)).map((name) => unit.get(name))) {
      if (tags.isUnset || tags.place.declared?.kind !== "map" || tags.place.field?.secret) continue;
      for (const tag of [tags, ...tags.entries.map(([, value]) => value)].filter(({ place }) => place.isSecret))
        report(tag, "a tag cannot keep a secret, because the cloud shows it to anyone who may list the resource", {
          likely: true,
        });
    }
  },
};
