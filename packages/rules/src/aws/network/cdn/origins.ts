import type { Rule } from "../../../frame/rule.ts";
import { reportRepeats } from "../../../values/groups.ts";
import { excludes, isBlank, isGiven, needs, pick } from "../../../values/presence.ts";
import { behaviorsOf } from "./behaviors.ts";

/** A distribution's origins have their own ids and bare host names, and its behaviors name one of them. */
export const origins: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/cloudfront/latest/APIReference/API_Origin.html",
  types: ["aws_cloudfront_distribution"],
  check(distribution, report) {
    const ids = [...distribution.all("origin.origin_id"), ...distribution.all("origin_group.origin_id")];
    const names = ids.flatMap(({ followed }) => followed.text ?? []);
    const areKnown =
      names.length === ids.length &&
      pick(distribution, "origin", "origin_group").every(({ count }) => count !== undefined);
    for (const target of behaviorsOf(distribution).map((behavior) => behavior.get("target_origin_id")))
      if (areKnown && target.text && !names.includes(target.text))
        report(target, `the distribution has no origin with the id ${target.shown}`, {
          meant: names.length === 1 ? names[0] : undefined,
          with: ids.slice(0, 3).map((id) => [id, "an origin's id is here"]),
        });
    reportRepeats(
      report,
      ids,
      ({ identity }) => identity,
      (later, first) => `${first} has the id ${later.shown} too`,
    );
    for (const origin of distribution.all("origin")) {
      const [host, path, custom] = [
        origin.get("domain_name"),
        origin.get("origin_path"),
        origin.get("custom_origin_config"),
      ];
      if (host.pieces.some(({ text }) => /[:/]/.test(text ?? "")))
        report(host, `${host.label} must be a host name, without a scheme, a port or a path`, {
          code: "invalid-value",
        });
      if (path.text && !/^\/.*[^/]$/.test(path.text))
        report(path, `${path.label} must start with "/", and must not end with it`, { code: "invalid-value" });
      if (isGiven(custom)) excludes(report, [custom, "a custom origin"], [origin.get("s3_origin_config")]);
      else if (
        isBlank(origin.get("vpc_origin_config")) &&
        (host.target("aws_lb", "aws_elb") || host.reference?.attribute === "website_endpoint")
      )
        needs(report, [host, "an origin that is not a bucket's REST endpoint"], [custom]);
    }
  },
};
