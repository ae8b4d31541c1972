import { expect, test } from "@jest/globals";
import type { Plan, ShownValue } from "@ubx/plugin-sdk/engine";
import { planMarkdown, withinOneComment } from "../src/display/markdown.ts";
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

test("a list's elements are marked as added, removed or moved", () => {
  const attributes = [
    { path: "rule[0]", old: known("a") },
    { path: "rule[1]", old: known("b") },
    { path: "rule[2]", new: known("a") },
    { path: "rule[3]", new: known("c") },
  ];
  expect(planText({ changes: [{ address: "unit.x.y", action: "update", attributes }] }, plain)).toContain(
    '    rule[1] = (removed) "b"\n    rule[2] = (moved from rule[0])\n    rule[3] = (added) "c"\n',
  );
});

const subject = { stackName: "a", env: "dev" };
const many = (count: number, text: string): Plan["changes"] =>
  Array.from({ length: count }, (_, index) => ({
    address: `unit.ubx_file.f[${index}]`,
    action: index === count - 1 ? "delete" : index === count - 2 ? "replace" : "create",
    attributes: [{ path: "content", new: known(text) }],
  }));

test.each([
  ["long values", 300, "é".repeat(500), "the details of"],
  ["many changes", 5000, "x", "the last"],
  ["backticks", 3, "`".repeat(40_000), "the details of"],
])(
  "with %s, Markdown fits a comment, starts with what is lost, and says what it leaves out",
  (_, count, text, note) => {
    const warnings = Array.from({ length: 2000 }, (_, index) => `warning ${index} of many`);
    const markdown = planMarkdown({ changes: many(count, text), warnings }, subject);
    expect(Buffer.byteLength(markdown)).toBeLessThan(65_536);
    expect(markdown.match(/^[-±+] (delete|replace|create)/gm).slice(0, 3)).toEqual([
      "- delete",
      "± replace",
      "+ create",
    ]);
    expect(markdown).toMatch(/`warning 0 of many`[^]*- and \d+ more/);
    expect(markdown).toContain(`leaves out ${note}`);
  },
);

test("the stacks of a workspace share one comment, and a small plan stays whole", () => {
  const [large, small] = [{ changes: many(5000, "x") }, { changes: many(3, "x") }];
  const markdown = withinOneComment([large, small, large].map((plan) => (room) => planMarkdown(plan, subject, room)));
  expect(Buffer.byteLength(markdown)).toBeLessThan(65_536);
  expect(markdown).toContain(planMarkdown(small, subject));
});
