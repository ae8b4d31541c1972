import { expect, test } from "@jest/globals";
import type { Plan, ShownValue } from "@ubx/plugin-sdk/engine";
import { planMarkdown } from "../src/display/markdown.ts";
import { planText } from "../src/display/plan-text.ts";
import { paletteFor } from "../src/terminal/palette.ts";

const known = (value: string | number): ShownValue => ({ kind: "known", value });
const plain = paletteFor(false);

test("a plan shows old and new values, what is hidden, and what forces a replacement", () => {
  const plan: Plan = {
    changes: [
      {
        address: "unit.ubx_file.a",
        action: "replace",
        movedFrom: "unit.ubx_file.b",
        attributes: [
          { path: "path", old: known("a"), new: { kind: "unknown" }, forcesReplacement: true },
          { path: "size", old: known(1) },
          { path: "key", new: { kind: "secret" } },
          { path: "text", old: known("one\ntwo\n"), new: known("one\n2\n") },
        ],
      },
      { address: "unit.ubx_file.c", action: "forget" },
    ],
  };
  expect(planText(plan, plain).split("\n")).toEqual([
    "± replace unit.ubx_file.a (moved from unit.ubx_file.b)",
    '    path = "a" -> (known after apply)  # forces replacement',
    "    size = 1 -> null",
    "    key  = (secret)",
    '    text = """',
    "        one",
    "      - two",
    "      + 2",
    '    """',
    "/ forget unit.ubx_file.c (the object stays)",
    "",
    "Plan: 1 to replace, 1 to forget.",
    "",
  ]);
});

test("a user's text can neither command the terminal nor leave Markdown's code block", () => {
  const attributes = [{ path: "content", new: known("\x1b[2J\n```\n# heading") }];
  const plan: Plan = { changes: [{ address: "unit.ubx_file.a", action: "create", attributes }] };
  expect(planText(plan, plain)).not.toContain("\x1b");
  const markdown = planMarkdown(plan, { stackName: "a`b", env: "dev", backendUri: "", stackDir: "" });
  expect(markdown).toMatch(
    /^### ubx plan for `` a`b ``, environment `dev`\n\n\*\*Plan: 1 to create\.\*\*\n\n````diff\n[^]*\n````\n$/,
  );
});
