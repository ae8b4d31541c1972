import type { Attribute } from "../../../frame/attribute.ts";
import type { Rule } from "../../../frame/rule.ts";
import { architectureOf } from "./architecture.ts";

/** An instance type runs only images for its processor. */
export const imageArchitecture: Rule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/resize-limitations.html",
  types: ["aws_instance", "aws_launch_template"],
  check(unit, report) {
    const type = unit.get("instance_type");
    const lookup = unit
      .get(unit.is("aws_instance") ? "ami" : "image_id")
      .target("data.aws_ami", "data.aws_ssm_parameter");
    const hints = !lookup
      ? []
      : lookup.is("data.aws_ami")
        ? lookup
            .all("filter")
            .filter((filter) => /^(name|architecture)$/.test(filter.get("name").text ?? ""))
            .flatMap((filter) => filter.all("values"))
        : [lookup.get("name")];
    const said = (pattern: RegExp): Attribute | undefined => hints.find(({ text }) => pattern.test(text ?? ""));
    const [arm, intel] = [said(/arm64|aarch64/), said(/x86_64|amd64/)];
    const [own, hint] = [architectureOf(type.text), arm ?? intel];
    if (
      !own ||
      !hint ||
      (arm && intel) ||
      hints.some(({ text }) => text === undefined) ||
      (own === "arm64") === (arm !== undefined)
    )
      return;
    report(type, `${type.shown} has an ${own} processor, and the image is for ${arm ? "arm64" : "x86_64"}`, {
      likely: unit.is("aws_launch_template"),
      with: [[hint, "the image is chosen here"]],
    });
  },
};
