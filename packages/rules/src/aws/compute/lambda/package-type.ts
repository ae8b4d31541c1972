import type { Rule } from "../../../frame/rule.ts";
import { excludes, isBlank, isGiven, needs, pick } from "../../../values/presence.ts";

/** A function from an archive needs a handler and a runtime, and one from an image has neither. */
export const packageType: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "https://docs.aws.amazon.com/lambda/latest/api/API_CreateFunction.html",
  types: ["aws_lambda_function"],
  check(lambda, report) {
    const [type, image] = [lambda.get("package_type"), lambda.get("image_uri")];
    if (type.or("Zip") === "Zip" && isGiven(image))
      report(type, 'a function from an image needs package_type = "Image"', { with: [[image, "this is the image"]] });
    else if (type.or("Zip") === "Zip" && isBlank(image))
      needs(report, [type, "a function from an archive"], pick(lambda, "handler", "runtime"));
    if (type.text !== "Image") return;
    needs(report, [type, "a function from an image"], [image]);
    excludes(report, [type, "a function from an image"], pick(lambda, "handler", "runtime", "layers"), {
      likely: true,
    });
    if (image.text && !/\.ecr[.-]/.test(image.text.replace(/^public\.ecr\./, "")))
      report(image, "a function's image must be in a private ECR repository", { code: "invalid-value", likely: true });
  },
};
