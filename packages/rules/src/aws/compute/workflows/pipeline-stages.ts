import type { Rule } from "../../../frame/rule.ts";
import { repeats } from "../../../values/groups.ts";

/** A pipeline starts with its sources, and an action reads only what another action produces. */
export const pipelineStages: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/codepipeline/latest/userguide/reference-pipeline-structure.html",
  types: ["aws_codepipeline"],
  check(pipeline, report) {
    const stages = pipeline.all("stage");
    if (stages.length !== pipeline.get("stage").count) return;
    for (const [later, first] of repeats(pipeline.all("stage.name"), ({ text }) => text))
      report(later, `two stages are named ${later.shown}`, { with: [[first, "the other is here"]] });
    for (const [index, stage] of stages.entries())
      for (const category of stage.all("action.category"))
        if (category.text !== undefined && (category.text === "Source") !== (index === 0))
          report(category, "the first stage has the Source actions, and no others");
    const actions = pipeline.all("stage.action");
    const outputs = actions.map((action) => action.get("output_artifacts").texts);
    if (outputs.includes(undefined) || stages.some((stage) => stage.get("action").count === undefined)) return;
    const made = new Set(outputs.flat());
    for (const input of pipeline.all("stage.action.input_artifacts"))
      if (input.text !== undefined && !made.has(input.text))
        report(input, `no action produces the artifact ${input.shown}`);
  },
};
