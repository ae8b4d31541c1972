import { formatCall, functionGroups } from "../../packages/checker/src/index.ts";
import { code, table } from "./markdown.ts";

const INTRODUCTION = `# Functions

Functions have Terraform's names and results, but for the [differences](#differences-from-terraform) below. A \`?\` marks
an argument that may be left out, and \`...\` one that may be repeated. \`ubx console\` is the place to try them.

Patterns have RE2's syntax and take time linear in the text. Lengths count graphemes. Files are read once, at compile
time, from the stack's or component's directory.`;

const DIFFERENCES: readonly (readonly string[])[] = [
  [
    "All",
    "Nothing converts by itself: `join` takes text, not numbers. `timestamp` and `uuid` do not exist, as they would make every plan a change.",
  ],
  [
    "`trim`, `tobool`, `strlen`, `range`",
    "`trim(text)` trims white space, `tobool` takes 0 and 1, `strlen` exists, and `range` is not capped at 1,024.",
  ],
  ["`try`, `can`", "They catch failed evaluation and missing fields, not a wrong call or a limit."],
  [
    "`lookup`",
    "On a resource or a schema's object, a key that is written out must be an attribute, and one that is not set gives the default.",
  ],
  ["`tolist`, `toset`, the set functions", "Elements of different types fail, where Terraform makes them all text."],
  [
    "`tonumber`, `parseint`, `jsondecode`, `yamldecode`",
    "A whole number that a double cannot hold fails, rather than lose digits.",
  ],
  ["`jsondecode`, `csvdecode`", "A leading BOM is skipped."],
  [
    "`yamldecode`",
    'The further lines of a `[...]`, `{...}` or quoted value must be indented past its key, and a `#` comment needs a space before it. `<<` also takes a list of maps, and a quoted `"<<"` is an ordinary key. The text may have 8 MiB and 500,000 tokens.',
  ],
  ["The `cidr` functions", "A negative argument to `cidrsubnet` fails. An IPv4-mapped IPv6 network stays IPv6."],
  ["Patterns", "A pattern may have 100,000 parts, with its counted repeats written out."],
];

export function functionsPage(): string {
  const groups = Object.entries(functionGroups).map(([subject, group]) => {
    const rows = Object.entries(group()).map(([name, signature]) => [
      code(formatCall(name, signature)),
      signature.summary,
    ]);
    return `## ${subject.charAt(0).toUpperCase()}${subject.slice(1)}\n\n${table(["Call", "Gives"], rows)}`;
  });
  return [INTRODUCTION, ...groups, "## Differences from Terraform", table(["Function", "In ubx"], DIFFERENCES)].join(
    "\n\n",
  );
}
