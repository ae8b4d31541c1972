import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { project } from "../support/cli.ts";
import { Editor } from "../support/editor.ts";

const FILE = "main.iac";
const filler = Array.from({ length: 250 }, (_, n) => `unit "ubx_password" "filler_${n}" { length = 8 }`).join("\n");
const text = `unit "ubx_file" "above" { path = "é"; content = ""; colour = 1 }
local "size" { value = 8 }
unit "ubx_password" "key" {
  for_each = ["a"]
  length   = local.size
}
unit "ubx_password" "key-b" { length = 8 }
${filler}
unit "ubx_file" "copy" { path = "🙂"; content = ~unit.ubx_password.key["a"].result }
unit "ubx_file" "below" { path = "b"; content = ""; flavour = 2 }
output "last" { value = ~unit.ubx_file.copy.size + 1 }
policy "long" {
  rule { resource = "ubx_password"; condition = length >= 8 }
}
`.replaceAll("\n", "\r\n");

const demo = project({ [FILE]: text });
const editor = new Editor(demo.directory, demo.env);
beforeAll(async () => {
  await editor.start();
  await editor.type(FILE);
});
afterAll(async () => {
  expect(await editor.stop()).toBe(0);
  expect(editor.errors).toEqual([]);
});

const shown = async (): Promise<string[]> =>
  (await editor.diagnostics(FILE)).map(({ code, range }) => `${code} ${editor.document(FILE).getText(range)}`).sort();

const STANDING = ["unknown-attribute colour", "unknown-attribute flavour"];

/** A change to a policy's name is checked whole. */
async function settle(source = text): Promise<void> {
  await editor.type(FILE, source.replace('policy "long"', 'policy "other"'));
  await editor.type(FILE, source);
}

const BELOW = 'unit "ubx_file" "below"';
const above = (lines: string): string => `${lines}\r\n${BELOW}`;

test.each([
  ["a mistake in the block", "length   = local.size", 'length   = "a\\nlong"', ['type-mismatch "a\\nlong"']],
  ["a local that breaks its reader", "value = 8", 'value = "eight"', ["type-mismatch local.size"]],
  ["a local that breaks a policy", "value = 8", "value = 4", ['policy-violation unit "ubx_password" "key"']],
  ["a key that a distant block reads", '["a"]\r\n', "[]\r\n", [expect.stringMatching(/^evaluation-failed /)]],
  ["an output", "copy.size + 1", "copy.sise + 1", ["unknown-output sise"]],
  ["a half-typed line", "local.size\r\n", "local.size\r\n  special =\r\n", [expect.stringMatching(/^syntax /)]],
  ["a cycle", "value = 8", "value = ~unit.ubx_file.copy.size", [expect.stringMatching(/^dependency-cycle /)]],
  ["a block's name", '"copy" {', '"kopy" {', [expect.stringMatching(/^unknown-reference /)]],
  ["a comment", BELOW, above("# é"), []],
  ["a new block", BELOW, above('unit "ubx_file" "new" { path = 1; content = "" }'), ["type-mismatch 1"]],
  ["a half-typed header", BELOW, above('unit "ubx_'), [expect.stringMatching(/^syntax /)]],
  ["an unknown keyword", BELOW, above('variable "v" {}'), [expect.stringMatching(/^invalid-block /)]],
  [
    "a second block of one name",
    BELOW,
    above('local "size" { value = 9 }'),
    [expect.stringMatching(/^duplicate-decl/)],
  ],
  ["a block that is commented out", 'local "size"', '# local "size"', [expect.stringMatching(/^unknown-reference /)]],
  [
    "an extend of a distant block",
    BELOW,
    above('extend "unit" "ubx_password" "filler_0" { env = "dev"; length = 4 }'),
    ['policy-violation unit "ubx_password" "filler_0"'],
  ],
])("the first diagnostics after an edit are those of a whole check: %s", async (_, before, after, expected) => {
  const edited = text.replace(before, after);
  await settle();
  await editor.type(FILE, edited);
  const first = await shown();
  expect(first.filter((one) => !STANDING.includes(one))).toEqual(expected);
  expect(first).toEqual(expect.arrayContaining(STANDING));

  await settle(edited);
  expect(await shown()).toEqual(first);
  await editor.type(FILE, text);
  expect(await shown()).toEqual(STANDING);
});

test("what needs every block follows by itself", async () => {
  await settle();
  await editor.type(FILE, text.replace('for_each = ["a"]', 'for_each = ["a", "b"]'));
  const next = editor.published(FILE);
  expect(await shown()).toEqual(STANDING);
  await next;
  expect(await shown()).toEqual(['duplicate-instance unit "ubx_password" "key-b"', ...STANDING]);
});
