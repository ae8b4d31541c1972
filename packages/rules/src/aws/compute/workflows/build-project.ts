import type { Rule } from "../../../frame/rule.ts";
import { needs } from "../../../values/presence.ts";

/** A project's source and artifacts both belong to a pipeline or neither does, and each has its location. */
export const buildProject: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/codebuild/latest/APIReference/API_CreateProject.html",
  types: ["aws_codebuild_project"],
  check(project, report) {
    const [source, artifacts] = [project.get("source.type"), project.get("artifacts.type")];
    if (source.text && artifacts.text && (source.text === "CODEPIPELINE") !== (artifacts.text === "CODEPIPELINE"))
      report(artifacts, "the source and the artifacts must both have the type CODEPIPELINE, or neither", {
        with: [[source, "the source's type is here"]],
      });
    if (source.text === "NO_SOURCE")
      needs(report, [source, "a project without a source"], [project.get("source.buildspec")]);
    else if (source.text && source.text !== "CODEPIPELINE")
      needs(report, [source, `a source of type ${source.text}`], [project.get("source.location")]);
    if (artifacts.text === "S3")
      needs(report, [artifacts, "a project with artifacts in S3"], [project.get("artifacts.location")]);
  },
};
