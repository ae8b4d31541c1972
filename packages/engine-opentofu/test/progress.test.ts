import { expect, test } from "@jest/globals";
import { Progress } from "../src/changes/progress.ts";
import { encodeName } from "../src/names.ts";

test("a run that fails names the unit that it has deleted and not made anew", () => {
  const events: unknown[] = [];
  const changes = ["gone", "untouched"].map((name) => ({
    address: `unit.t.${name}`,
    action: "replace",
    oldObject: "deleted-first",
  }));
  const progress = new Progress(changes as never, { report: (event: unknown) => events.push(event) } as never);
  progress.step({
    type: "apply_complete",
    hook: { resource: { addr: `t.${encodeName("unit.t.gone")}` }, action: "delete" },
  });
  progress.abandon();
  expect(events.slice(1)).toMatchObject([
    { severity: "warning", address: "unit.t.gone" },
    { status: "failed", address: "unit.t.gone" },
  ]);
});
