import { nearest } from "@ubx/diagnostics";
import type { StackRule } from "../frame/rule.ts";
import { groupBy } from "../values/groups.ts";
import { listNamed } from "./tables.ts";

/** A region is one that AWS has. One of the usual form that is like no known one may be new. */
export const knownRegion: StackRule = {
  code: "unlisted-value",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/global-infrastructure/latest/regions/aws-regions.html",
  types: ["aws_*"],
  checkAll(units, report) {
    const own = units
      .filter((unit) => unit.has("region") && unit.type.kind === "resource" && !unit.get("region").isUnset)
      .map((unit) => unit.get("region"));
    const ofProviders = [...groupBy(units, ({ account }) => account).values()].flatMap(([unit]) =>
      unit && !unit.hasCustomEndpoint ? unit.provider.get("region") : [],
    );
    for (const region of [...ofProviders, ...own]) {
      const { text } = region;
      if (!text || listNamed("regions").includes(text)) continue;
      const isNextInLine = listNamed("regions").includes(text.replace(/\d$/, "1"));
      if (!isNextInLine)
        report(region, `${region.shown} is not a known region`, { meant: nearest(text, listNamed("regions")) });
    }
  },
};
