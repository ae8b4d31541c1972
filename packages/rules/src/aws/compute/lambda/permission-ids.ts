import type { Attribute } from "../../../frame/attribute.ts";
import type { StackRule } from "../../../frame/rule.ts";
import type { Unit } from "../../../frame/unit.ts";
import { keyOf, repeats } from "../../../values/groups.ts";

/** Each permission of a function has its own statement id. */
export const permissionIds: StackRule = {
  code: "resource-conflict",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/lambda/latest/api/API_AddPermission.html",
  types: ["aws_lambda_permission"],
  checkAll(permissions, report) {
    const functionOf = (name: Attribute): string | undefined =>
      name.target("aws_lambda_function")?.address ?? name.identity;
    const keyFor = (unit: Unit): string | undefined =>
      keyOf(
        unit.scope,
        functionOf(unit.get("function_name")),
        unit.get("qualifier").or(""),
        unit.get("statement_id").text || undefined,
      );
    for (const [later, first] of repeats(permissions, keyFor))
      report(
        later.get("statement_id"),
        `${first.address} gives this function the statement id ${later.get("statement_id").shown} too`,
        { with: [[first.get("statement_id"), "the other is here"]] },
      );
  },
};
