import type { Example } from "../../packages/cli/src/explain/page.ts";
import { pages } from "../../packages/cli/src/explain/pages.ts";
import { catalogue, type Code } from "../../packages/diagnostics/src/index.ts";
import { code, fenced, table } from "./markdown.ts";

const introduction = `# Diagnostics

A diagnostic gives a location, a severity, a code and a message, followed by the source line, related locations and help.
\`ubx explain CODE\` prints a code's section of this page. With \`--strict\`, a warning is an error, unless it is \`deprecated\` or advisory.

\`ubx validate --format FORMAT\` prints them in one of these forms, and nothing else on stdout:

| Format | Form |
|---|---|
| \`text\` | For people. A line that gives values to inputs is never quoted |
| \`json\` | \`{ "valid": BOOL, "diagnostics": [...] }\` |
| \`sarif\` | SARIF 2.1.0, for code scanning |
| \`github\` | Annotations for GitHub Actions, and a summary line. Run it from the repository's root |

In JSON, a diagnostic has \`severity\`, \`code\`, \`message\` and \`related\`, and may have \`help\`. One that has a place has
\`file\`, \`line\`, \`column\`, \`end_line\` and \`end_column\`. Paths are relative to the working directory, lines and columns
start at 1, a column counts code points, and the end is exclusive. With \`--all-envs\`, one that only some environments
have lists them in \`environments\`.`;

function example(files: Example): string {
  const entries = Object.entries(files);
  const isLone = entries.length === 1 && "main.iac" in files;
  return fenced("hcl", entries.map(([file, text]) => (isLone ? text : `-- ${file} --\n${text}`)).join("\n"));
}

function section(name: Code): string {
  const { meaning, wrong, mended } = pages[name];
  return [
    `## ${name}`,
    `${catalogue[name].summary} ${meaning}`,
    "Wrong:",
    example(wrong),
    "Mended:",
    example(mended),
  ].join("\n\n");
}

export function diagnosticsPage(): string {
  const names = Object.keys(catalogue) as Code[];
  const rows = names.map((name) => [`[${code(name)}](#${name})`, catalogue[name].severity, catalogue[name].summary]);
  return [introduction, table(["Code", "Severity", "Meaning"], rows), ...names.map(section)].join("\n\n");
}
