import type { Rule } from "../../../frame/rule.ts";

const FORMS = new Map([
  ["ecs", "service/CLUSTER/SERVICE"],
  ["dynamodb", "table/TABLE"],
  ["rds", "cluster:CLUSTER"],
  ["lambda", "function:FUNCTION:ALIAS"],
]);

/** A scalable dimension belongs to its service, and the resource's id has that service's form. */
export const scalableTarget: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/autoscaling/application/APIReference/API_RegisterScalableTarget.html",
  types: ["aws_appautoscaling_target", "aws_appautoscaling_policy", "aws_appautoscaling_scheduled_action"],
  check(unit, report) {
    const [service, dimension, id] = [
      unit.get("service_namespace"),
      unit.get("scalable_dimension"),
      unit.get("resource_id"),
    ];
    if (service.text && dimension.text && !dimension.text.startsWith(`${service.text}:`))
      report(dimension, `the dimension ${dimension.shown} is not one of ${service.text}`, {
        with: [[service, "this is the service"]],
      });
    const form = FORMS.get(service.text ?? "");
    const [start] = id.pieces;
    const prefix = form?.replace(/[A-Z].*/, "") ?? "";
    const isOtherId =
      id.target("aws_ecs_service", "aws_dynamodb_table", "aws_rds_cluster", "aws_lambda_function") !== undefined;
    const lacksAPart = service.text === "ecs" && id.text !== undefined && id.text.split("/").length !== 3;
    if (
      form &&
      (isOtherId ||
        lacksAPart ||
        (start?.text !== undefined && !start.text.startsWith(prefix) && !prefix.startsWith(start.text)))
    )
      report(id, `the id of this resource must have the form ${form}`, { code: "invalid-value" });
  },
};
