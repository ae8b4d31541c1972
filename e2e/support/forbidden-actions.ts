// What both real engines must do under a pack's `forbid`.
import { expect, test } from "@jest/globals";
import type { Subject } from "./before-apply.ts";
import { brief } from "./deploy.ts";

export function forbiddenActionTests({ project, password }: Subject): void {
  const unit = (name: string, length: number): string => `unit "${password}" "${name}" { length = ${length} }\n`;

  test("a pack's forbid goes by what a unit was, and holds until the stack makes an exception", async () => {
    const stack = await project(
      {
        "workspace.xcl": 'workspace "w" {\n policies = ["./rules"]\n stack "app" { path = "./app" }\n}',
        "rules/main.iac": `policy "keep" {
          allow_exceptions = true
          rule { resource = "${password}"; when = length > 20; forbid = ["replace", "delete"] }
        }`,
        "app/main.iac": unit("shortened", 30) + unit("long", 30) + unit("short", 10),
      },
      ["app"],
    );
    const forbidden = async (...args: string[]) =>
      [...(await stack.fail(args)).matchAll(/forbids a plan to (\w+) unit\.\w+\.(\w+)/g)]
        .map(([, action, name]) => `${action} ${name}`)
        .sort();
    await stack.succeed(["workspace", "apply", "--yes"]);

    stack.write({ "app/main.iac": unit("shortened", 10) });
    expect(await forbidden("apply", "--stack", "app", "--yes")).toEqual(["delete long", "replace shortened"]);
    expect(await forbidden("workspace", "destroy", "--yes")).toEqual(["delete long", "delete shortened"]);

    const except = ["long", "shortened"].map((name) => `"unit.${password}.${name}" = "no longer in use"`);
    stack.write({ "app/exceptions.iac": `policy "keep" { except = { ${except.join(", ")} } }` });
    expect(brief(await stack.changes(["plan", "--stack", "app"]))).toHaveLength(3);
  });
}
