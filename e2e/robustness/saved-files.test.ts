import { compile } from "@ubx/compiler";
import { expect, test } from "@jest/globals";
import { project, type Files } from "../support/cli.ts";
import { deployable } from "../support/deploy.ts";

const CLEAN = {
  "main.iac": `# Größe
input "größe" {
  type = map(string)
}
input "note" {}
unit "ubx_file" "été" {
  path    = "sortie é/a b.txt"
  content = <<-EOT
    \${input.größe.clé}
    \${input.note}
  EOT
}
`,
  "ubx.yaml": "# café\nproject: saved\nstrict: true\n",
  "inputs.yaml": "note: |\n  première\n  ligne\ngröße: {}\n",
  "mes valeurs é.json": '{\n  "größe": { "clé": "naïve" }\n}\n',
};
const CONTENT = "naïve\npremière\nligne\n\n";

const eachFile = (save: (text: string, name: string) => string): Files =>
  Object.fromEntries(Object.entries(CLEAN).map(([name, text]) => [name, save(text, name)]));

const SAVINGS: Readonly<Record<string, (text: string, name: string) => string>> = {
  "a BOM": (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  tabs: (text, name) => (name.endsWith(".yaml") ? text.replaceAll(": ", ":\t") : text.replaceAll("  ", "\t")),
  "no last newline": (text) => text.trimEnd(),
};

function compiled(files: Files) {
  const { directory, path } = project(files, "dépôt à moi");
  return compile({ directory, inputFiles: [path("mes valeurs é.json")] });
}

test.each(Object.entries(SAVINGS))("files saved with %s mean the same", (_, save) => {
  const { diagnostics, settings, checked } = compiled(eachFile(save));
  expect(diagnostics).toEqual([]);
  expect(settings).toMatchObject({ project: "saved", strict: true });
  expect(checked?.evaluation.instances[0]?.props).toMatchObject({ content: CONTENT });
});

test.each(["", "\uFEFF", "\r\n"])("a file that holds only %j is empty", (nothing) => {
  expect(compiled(eachFile(() => nothing)).diagnostics).toEqual([]);
});

test.each(Object.entries(CLEAN))("%s in another encoding is refused by that cause", (name, text) => {
  const utf16 = Buffer.from(`\uFEFF${text}`, "utf16le");
  for (const bytes of [utf16, Buffer.from(utf16).swap16(), Buffer.from(text, "latin1")]) {
    expect(compiled({ ...CLEAN, [name]: bytes }).diagnostics).toMatchObject([
      { code: "unreadable-file", span: { file: name }, message: "the file is not UTF-8 text" },
    ]);
  }
});

test("a stack saved in all those ways at once, under a path with spaces and accents, is deployed", async () => {
  const files = eachFile((text, name) => Object.values(SAVINGS).reduce((saved, save) => save(saved, name), text));
  const stack = await deployable(files, "dépôt à moi #1 (100%)");
  await stack.succeed(["apply", "--yes", "--input-file", "mes valeurs é.json"]);
  expect(stack.read("sortie é/a b.txt")).toBe(CONTENT);
  expect((await stack.succeed(["state", "list"])).stdout).toMatch("unit.ubx_file.été");
});
