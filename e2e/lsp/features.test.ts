import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import type { CodeAction, DocumentSymbol, Hover, Location, TextEdit, WorkspaceEdit } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { project } from "../support/cli.ts";
import { Editor } from "../support/editor.ts";

const sources: Record<string, string> = {
  "workspace.xcl": `workspace "w" {
  stack "app" { path = "./app"; inputs = { größe = 2 } }
  stack "net" { path = "./net" }
}`,
  "net/main.iac": `\uFEFFoutput "vpc_id" { value = "v" }
interface "offer" {
  output "vpc_id" { type = string }
}`,
  "site/main.iac": `input "domain" { description = "Its public name" }
input "copies" { default = 1 }
unit "ubx_file" "page" {
  count   = input.copies
  path    = "\${input.domain}-\${count.index}"
  content = ""
}
output "url" { value = input.domain }`,
  "app/main.iac": `/* 🙂 */ input "größe" { default = 1 }
input "token" { default = "hunter2"; sensitive = true }
local "mixed" { value = { port = 80, key = input.token } }
local "double" { value = input.größe * 2 }
unit "aws_subnet" "a" { vpc_id = ~@net.vpc_id; cidr_block = "10.0.1.0/24" } # the first
moved {
  from = unit.aws_subnet.old
  to   = unit.aws_subnet.a
}
component "site" {
  source   = "../site"
  for_each = ["x"]
  domain   = "🙂\${~unit.aws_ec2_subnet.a.id}"
}
deploy "helm" "web" { chart = "web"; repo = "https://charts.invalid" }
output "urls" { value = [for key, one in ~component.site : "\${key}\${one.url}"] }
output "shadow" { value = [for one in [local.double] : one + local.mixed.port] }
policy "p" {
  except = { "unit.aws_subnet.a" = "old", "component.site[\\"x\\"].unit.ubx_file.page" = "too" }
  rule { resource = ["aws_subnet", "ubx_file"]; condition = "\\"a\\" != 'b' && input.größe < 0" }
}`,
  "app/import.iac": `import "aws_subnet" "a" { id = "subnet-1" }`,
  "app/ubx.yaml": `default_tags:\n  Size: "\${lookup({ a = 1 }, \\"b\\", input.größe)}"\n`,
  "app/envs/prod/inputs.yaml": "größe: 3\n",
  "app/envs/prod/main.iac": `extend "unit" "aws_ec2_subnet" "a" { cidr_block = "10.0.0.0/24" }
extend "component" "site" { copies = 2 }`,
  "app/tests/main.test.iac": `test "t" {
  inputs = { größe = 5 }
  mocks  = { "unit.aws_subnet.a" = { id = "s" }, "@net" = { vpc_id = "v" }, "component.site" = { url = "u" } }
  assert { resource = "aws_subnet.a"; attributes = { vpc_id = "v" } }
  assert { resource = "component.site[\\"x\\"].unit.ubx_file.page[0]"; exists = true }
  assert { condition = output.shadow == [90] }
}`,
};
const files = Object.fromEntries(Object.entries(sources).map(([file, text]) => [file, text.replaceAll("\n", "\r\n")]));
const MAIN = "app/main.iac";
const DRAFT = "alone/draft.iac";

// The editor reaches the project through a link, as it does on a system whose home or /tmp is one.
const demo = project(files, "démo dir");
symlinkSync(demo.directory, `${demo.directory}-link`);
const editor = new Editor(`${demo.directory}-link`, demo.env);
beforeAll(() => editor.start());
afterAll(async () => {
  expect(await editor.stop()).toBe(0);
  expect(editor.errors).toEqual([]);
});

const found = async (file: string): Promise<string[]> =>
  (await editor.diagnostics(file)).map(({ code, range }) => `${code} ${editor.document(file).getText(range)}`);

/** Runs `body` while a file has an unsaved change. */
async function changed(file: string, before: string, after: string, body: () => Promise<void>): Promise<void> {
  const text = editor.document(file).getText();
  await editor.type(file, text.replace(before, after));
  await body().finally(() => editor.type(file, text));
}

const applied = ({ changes = {} }: WorkspaceEdit): Record<string, string> =>
  Object.fromEntries(
    Object.entries(changes).map(([uri, edits]) => [
      editor.file(uri),
      TextDocument.applyEdits(editor.document(editor.file(uri)), edits),
    ]),
  );

const shown = (locations: readonly Location[]): string[] =>
  locations.map(
    ({ uri, range }) =>
      `${editor.file(uri)}:${range.start.line + 1} ${editor.document(editor.file(uri)).getText(range)}`,
  );

describe("diagnostics", () => {
  test("a mistake in unsaved text is marked exactly, and cleared when it is mended", async () => {
    await changed(MAIN, "${~unit.aws_ec2_subnet.a.id}", "${~unit.aws_ec2_subnet.a.idd}", async () =>
      expect(await found(MAIN)).toEqual(["unknown-output idd"]),
    );
    expect(await found(MAIN)).toEqual([]);
  });

  test("a file that is not open is marked and cleared too", async () => {
    await changed(MAIN, '"aws_subnet" "a"', '"aws_subnet" "b"', async () =>
      expect(await found("app/import.iac")).toHaveLength(1),
    );
    expect(await found("app/import.iac")).toEqual([]);
  });

  test("a file under envs/ is checked in its environment", () =>
    changed("app/envs/prod/main.iac", '"10.0.0.0/24"', "true", async () =>
      expect(await found("app/envs/prod/main.iac")).toEqual(["type-mismatch true"]),
    ));

  test("a change in another stack reaches the one that reads it", () =>
    changed("net/main.iac", 'value = "v"', 'value = "v" }\r\noutput "more" { value = nothing', async () =>
      expect(await found("net/main.iac")).toEqual(["unknown-reference nothing"]),
    ));

  test("test files and workspace.xcl are checked", async () => {
    const file = "app/tests/main.test.iac";
    await changed(file, "exists", "exits", async () => expect(await found(file)).toEqual(["invalid-block exits"]));
    await changed("workspace.xcl", "./net", "./nowhere", async () =>
      expect(await found("workspace.xcl")).toEqual(['invalid-source "./nowhere"']),
    );
  });

  test("a component is checked as it is used, with no caller open, and closing it clears all", async () => {
    const other = new Editor(demo.path("site"), demo.env);
    await other.start();
    await other.type(
      "main.iac",
      files["site/main.iac"]?.replace("count   = input.copies", "count = length(input.domain)"),
    );
    const all = async (): Promise<unknown[]> => [
      ...(await other.diagnostics("main.iac")),
      ...(await other.diagnostics("../app/main.iac")),
    ];
    expect(await all()).toMatchObject([{ code: "pending-not-allowed" }]);
    await other.tell("didClose", { textDocument: { uri: other.uri("main.iac") } }, "main.iac");
    expect(await all()).toEqual([]);
    await other.stop();
  });

  test("a component's caller is found although a stray file lies above it, beside very many folders", async () => {
    const crowded = project({
      "stray.iac": "",
      "z/workspace.xcl": 'workspace "w" { stack "app" { path = "./app" } }',
      "z/app/main.iac": 'component "site" { source = "../site" }',
      "z/site/main.iac": "",
    });
    for (let at = 0; at < 5000; at++) mkdirSync(crowded.path(`a${at}`));
    const other = new Editor(crowded.path("z/site"), crowded.env);
    await other.start();
    await other.type("main.iac", 'input "domain" {}');
    const found = await other.diagnostics("../app/main.iac");
    await other.stop();
    expect(found).toMatchObject([{ message: expect.stringContaining("domain") }]);
  });

  test("what the chosen engine refuses is marked, and cleared when it is mended", async () => {
    const source = 'output "a" { value = secret("azure_key_vault", "a") }';
    const stack = project({ "ubx.yaml": "engine: opentofu\n", "main.iac": source });
    const other = new Editor(stack.directory, stack.env);
    await other.start();
    await other.type("main.iac", source);
    expect(await other.diagnostics("main.iac")).toMatchObject([
      { code: "engine-unsupported", range: { start: { line: 0, character: source.indexOf("secret") } } },
    ]);
    await other.type("main.iac", source.replace("azure_key_vault", "env"));
    expect(await other.diagnostics("main.iac")).toEqual([]);
    await other.stop();
  });

  test("a git component is not fetched", () =>
    changed(MAIN, '"../site"', '"git::../repository//site"', async () => {
      expect((await editor.diagnostics(MAIN))[0]?.message).toContain("not fetched yet");
      expect(readdirSync(demo.path("app"))).not.toContain(".ubx");
    }));
});

describe("hover", () => {
  const hover = async (marked: string, file = MAIN): Promise<string> =>
    JSON.stringify((await editor.ask<Hover | null>("hover", await editor.place(file, marked)))?.contents ?? "");

  test.each([
    ["[local.dou|ble]", /local.double: number.*Resolved.*`dev`.*4/],
    ["[lo|cal.double]", /local.double: number/],
    ["subnet.a.i|d}", /a.id: string.*Pending/],
    ["local.mixed.po|rt", /port: \w+.*Resolved.*80/],
    ["one.u|rl", /one.url: string.*Pending/],
    ["@net.vpc|_id", /vpc_id: string.*Pending/],
    ["@net.vpc|_id", /known \*\*at plan/],
    ['unit "aws_sub|net"', /aws:ec2\/subnet:Subnet/],
    ["{ vpc|_id =", /vpc_id: string, required/],
    ["{ vpc|_id =", /forces replacement/],
    ["do|main   =", /domain: string, required.*Its public name/],
    ["for|_each", /instance for each key/],
    ['output "sha|dow"', /list\(number\)/],
  ])("on %s gives the type and when it is known", async (marked, expected) =>
    expect(await hover(marked)).toMatch(expected),
  );

  test("a test file knows the stack's outputs, and a component that its caller decides", async () => {
    expect(await hover("output.sha|dow", "app/tests/main.test.iac")).toContain("output.shadow: list(number)");
    expect(await hover("= input.do|main", "site/main.iac")).toContain("unless it comes from an argument");
  });

  test("a secret is called one, and its value is never shown", async () => {
    for (const marked of ['input "to|ken"', "input.to|ken", 'local "mi|xed"', "local.mi|xed.port"]) {
      expect(await hover(marked)).toContain("secret");
      expect(await hover(marked)).not.toContain("hunter2");
    }
  });
});

describe("navigation", () => {
  test.each([
    ["app/envs/prod/main.iac", '"|a"', "app/main.iac:5 a"],
    ["app/envs/prod/main.iac", "cop|ies", "site/main.iac:2 copies"],
    [MAIN, "input.grö|ße * 2", "app/main.iac:1 größe"],
    [MAIN, "one.|url", "site/main.iac:8 url"],
    [MAIN, "@net.|vpc_id", "net/main.iac:1 vpc_id"],
    [MAIN, "@n|et", "workspace.xcl:3 net"],
    [MAIN, ": o|ne +", "app/main.iac:17 one"],
    [MAIN, '"../s|ite"', "site/main.iac:1 "],
    ["app/tests/main.test.iac", "ubx_file.pa|ge", "site/main.iac:3 page"],
  ])("the definition of %s, %s", async (file, marked, expected) => {
    expect(shown(await editor.ask("definition", await editor.place(file, marked)))).toEqual([expected]);
  });

  test("references cross stacks, and may leave out the declaration", async () => {
    const place = await editor.place(MAIN, "@net.|vpc_id");
    expect(shown(await editor.ask("references", { ...place, context: { includeDeclaration: false } }))).toEqual([
      "app/main.iac:5 vpc_id",
      "app/tests/main.test.iac:3 vpc_id",
      "net/main.iac:3 vpc_id",
    ]);
  });

  test("the outline names blocks by address, with what they hold", async () => {
    const { textDocument } = await editor.place("site/main.iac", "|input");
    const symbols = await editor.ask<DocumentSymbol[]>("documentSymbol", { textDocument });
    expect(symbols.map(({ name }) => name)).toEqual([
      "input.domain",
      "input.copies",
      "unit.ubx_file.page",
      "output.url",
    ]);
    expect(symbols[2]?.children?.map(({ name }) => name)).toEqual(["count", "path", "content"]);
  });
});

describe("rename", () => {
  const renamed = async (file: string, marked: string, newName: string): Promise<Record<string, string>> =>
    applied(await editor.ask("rename", { ...(await editor.place(file, marked)), newName }));

  /** The project's own test names each thing that is renamed here, and its policy fails without its waivers. */
  async function expectSound(edited: Record<string, string>): Promise<void> {
    expect(await project({ ...files, ...edited }).run(["test", "app"])).toMatchObject({ code: 0 });
  }

  async function moves(edited: Record<string, string>): Promise<string[]> {
    const { stdout, stderr } = await project({ ...files, ...edited }).run(["ir", "app", "--env", "prod"]);
    expect(stderr).toBe("");
    return JSON.parse(stdout).moves.map(({ from, to }: Record<string, string>) => `${from} > ${to}`);
  }

  test("a unit is renamed everywhere, and its new move chains with the old one", async () => {
    const edited = await renamed(MAIN, "subnet.|a.id", "é");
    expect(edited[MAIN]).toContain(
      "# the first\r\n\r\nmoved {\r\n  from = unit.aws_subnet.a\r\n  to   = unit.aws_subnet.é\r\n}\r\n",
    );
    expect(edited["app/import.iac"]).toContain('"é"');
    expect(await moves(edited)).toEqual([
      "unit.aws_ec2_subnet.a > unit.aws_ec2_subnet.é",
      "unit.aws_ec2_subnet.old > unit.aws_ec2_subnet.é",
    ]);
    await expectSound(edited);
  });

  test("taking back an earlier name turns its move round", async () => {
    expect(await moves(await renamed(MAIN, "subnet.|a.id", "old"))).toEqual([
      "unit.aws_ec2_subnet.a > unit.aws_ec2_subnet.old",
    ]);
  });

  test("a component moves with all that it holds", async () => {
    const edited = await renamed(MAIN, 'component "s|ite"', "www");
    expect(await moves(edited)).toContain(
      'component.site["x"].unit.ubx_file.page[1] > component.www["x"].unit.ubx_file.page[1]',
    );
    await expectSound(edited);
  });

  test.each([
    [
      "an input",
      MAIN,
      'input "g|röße"',
      ["app/envs/prod/inputs.yaml", MAIN, "app/tests/main.test.iac", "app/ubx.yaml", "workspace.xcl"],
    ],
    ["a component's input", "site/main.iac", "input.co|pies", ["app/envs/prod/main.iac", "site/main.iac"]],
    ["a component's output", "site/main.iac", '"u|rl"', [MAIN, "app/tests/main.test.iac", "site/main.iac"]],
    ["a component's unit", "site/main.iac", '"p|age"', [MAIN, "app/tests/main.test.iac", "site/main.iac"]],
    ["an output that a test reads", MAIN, '"sh|adow"', [MAIN, "app/tests/main.test.iac"]],
    ["a local", MAIN, '"do|uble"', [MAIN]],
  ])("%s is renamed in every file that names it", async (_, file, marked, expected) => {
    const edited = await renamed(file, marked, "fresh");
    expect(Object.keys(edited).sort()).toEqual(expected);
    await expectSound(edited);
  });

  test.each([
    ["  größe: 3\n", "  fresh: 3\n"],
    ['\uFEFF{ "größe": 3, token: "größe: 1" }', '{ "fresh": 3, token: "größe: 1" }'],
    ["token: |\n  größe: 1\n? größe\n: 3\n", "token: |\n  größe: 1\n? fresh\n: 3\n"],
  ])("an input is renamed in an inputs.yaml that reads %j", async (before, after) => {
    const file = "app/envs/prod/inputs.yaml";
    writeFileSync(path.join(demo.directory, file), before);
    try {
      expect(await renamed(MAIN, 'input "g|röße"', "fresh")).toMatchObject({ [file]: after });
    } finally {
      writeFileSync(path.join(demo.directory, file), files[file]);
    }
  });

  test("an output is renamed where lookup reads it, and where it is read from a merge", async () => {
    const uses = (name: string): string => `local "more" { value = merge(~component.site["x"], { extra = 1 }) }
      output "a" { value = lookup(~component.site["x"], "${name}", "") }
      output "b" { value = [try(local.more.${name}, ""), lookup(local.more, "${name}", ""), (merge({}, local.more))["${name}"]] }
      output "c" { value = [lookup({ url = 1 }, "url", 0), merge({ url = 1 }, {}).url] }
      policy "p"`;
    await changed(MAIN, 'policy "p"', uses("url"), async () =>
      expect((await renamed("site/main.iac", '"u|rl"', "fresh"))[MAIN]).toContain(uses("fresh")),
    );
  });

  test("a rename is refused if a use that cannot be followed would fall back to another value", () =>
    changed(
      MAIN,
      'policy "p"',
      'output "a" { value = try(merge(~component.site["x"], {})[lower("URL")], "") }\npolicy "p"',
      () => expect(renamed("site/main.iac", '"u|rl"', "fresh")).rejects.toThrow("would change the value of output.a"),
    ));

  test("a loop variable is renamed in its own loop only", async () => {
    expect(await renamed(MAIN, "${o|ne.url}", "it")).toEqual({
      [MAIN]: files[MAIN]?.replace("key, one", "key, it").replace("one.url", "it.url"),
    });
  });

  test.each([
    ['"do|uble"', "mixed", "declared already"],
    ['"do|uble"', "two words", "not a name"],
    ["${o|ne.url}", "key", "another"],
    ["${o|ne.url}", "local", "meaning of its own"],
    ['"helm" "w|eb"', "www", "would replace"],
    ["@n|et", "network", "names its state"],
  ])("renaming %s to %s is refused", (marked, newName, reason) =>
    expect(renamed(MAIN, marked, newName)).rejects.toThrow(reason),
  );

  test.each([
    ['unit "ubx_password" "|a" {\r\n  length = 8\r\n', "b", "syntax error at draft.iac:1"],
    ['local "|a" { value = 1 }\r\nlocal "c" { value = "${local.a }', "b", "syntax error at draft.iac:2"],
    ['component "|a" { source = "npm:site"; version = "1.0.0" }', "b", "is from npm"],
    ['unit "aws_vpc" "|a" {}\r\nremoved { from = unit.aws_vpc.b }', "b", "cannot be removed"],
    [
      'policy "p" { rule { resource = "aws_vpc"; condition = alltrue([for |a in [1] : tags != a]) } }',
      "tags",
      "another",
    ],
  ])("in %j, a rename to %s is refused", async (marked, newName, reason) => {
    await editor.type(DRAFT, marked.replace("|", ""));
    await expect(renamed(DRAFT, marked, newName)).rejects.toThrow(reason);
  });

  test("a syntax error in another block, or in another stack, does not stop a rename", async () => {
    await editor.type(DRAFT, 'local "double" { value = 1 }\r\nlocal "b" { value = 1 + }');
    expect(Object.keys(await renamed(DRAFT, '"do|uble"', "c"))).toEqual([DRAFT]);
    await editor.type(DRAFT, 'local "double" {');
    expect(Object.keys(await renamed(MAIN, '"do|uble"', "c"))).toEqual([MAIN]);
  });

  test("a component's removed block still counts under the component's old name", () =>
    changed("site/main.iac", "output", "removed { from = unit.ubx_file.gone }\r\noutput", async () => {
      expect(await renamed(MAIN, 'component "s|ite"', "www")).toHaveProperty([MAIN]);
    }));

  test("a rename that would bring a mistake is refused", () =>
    expect(renamed("site/main.iac", "input.co|pies", "source")).rejects.toThrow("would bring a mistake"));
});

describe("edits", () => {
  test.each([
    ['unit "ubx_file" "é" {}', 'Add "path"', 'unit "ubx_file" "é" {\r\n  path = ""\r\n}\r\n'],
    ['unit "ubx_password" "a" {\r\n  special = true\r\n}', 'Add "length"', "  special = true\r\n  length = 0\r\n}"],
    [
      'unit "aws_eip" "a" {}\r\nlocal "b" { value = ["🙂", unit.aws_eip.a.id] }',
      'Add "~"',
      '["🙂", ~unit.aws_eip.a.id]',
    ],
    ['input "a" {}\r\nlocal "b" { value = var.a }', 'Change to "input"', "= input.a"],
    [
      'unit "aws_eip" "a" {}\r\nlocal "b" { value = aws_eip.a.id }',
      'Change to "~unit.aws_eip"',
      "= ~unit.aws_eip.a.id",
    ],
    ['unit "aws_sqs_qeue" "a" {}', 'Change to "aws_sqs_queue"', '"aws_sqs_queue"'],
  ])("a quick fix mends %j", async (text, title, expected) => {
    await editor.type(DRAFT, `${text}\r\n`);
    const diagnostics = await editor.diagnostics(DRAFT);
    const params = { textDocument: { uri: editor.uri(DRAFT) }, range: diagnostics[0]?.range, context: { diagnostics } };
    const fix = (await editor.ask<CodeAction[]>("codeAction", params)).find((action) => action.title === title);
    expect(applied(fix?.edit ?? {})[DRAFT]).toContain(expected);
  });

  test("formatting keeps CRLF, and leaves a file with a syntax error alone", async () => {
    const formatted = async (text: string): Promise<string> => {
      await editor.type(DRAFT, text);
      const params = { textDocument: { uri: editor.uri(DRAFT) }, options: { tabSize: 2, insertSpaces: true } };
      return TextDocument.applyEdits(editor.document(DRAFT), await editor.ask<TextEdit[]>("formatting", params));
    };
    expect(await formatted('local "é" {\r\nvalue="🙂"\r\n}')).toBe('local "é" {\r\n  value = "🙂"\r\n}\r\n');
    expect(await formatted('local "é" {\r\nvalue=')).toBe('local "é" {\r\nvalue=');
  });

  test("every feature answers at every place of a text that is being typed", async () => {
    const text = 'unit "aws_vpc" "é" {\r\n  for_each = { for k in ["🙂"] : k => f(~@a.b, "${k}%{ for x in k }") }\r\n}';
    for (let length = 0; length <= text.length; length++) {
      const published = editor.type(DRAFT, text.slice(0, length));
      const place = { textDocument: { uri: editor.uri(DRAFT) }, position: editor.document(DRAFT).positionAt(length) };
      const answers = ["completion", "hover", "signatureHelp", "definition", "prepareRename", "documentSymbol"].map(
        (feature) =>
          editor.ask(feature, place).catch((error: Error) => expect(error.message).toMatch(/^Cannot rename/)),
      );
      await Promise.all([published, ...answers]);
    }
  });
});

test("a bad request gets an error, and the server goes on", async () => {
  await expect(editor.ask("hover", {})).rejects.toThrow();
  await expect(editor.ask("nonsense", {})).rejects.toThrow("Unhandled method");
  editor.server.stdin.write("Content-Length: 5\r\n\r\n{oops");
  const position = { line: 9999, character: 9999 };
  expect(await editor.ask("hover", { textDocument: { uri: editor.uri("absent.iac") }, position })).toBeNull();
  expect(await editor.ask("hover", { textDocument: { uri: editor.uri(MAIN) }, position })).toBeNull();
});
