import { formatCall, functionGroups } from "../../packages/checker/src/index.ts";
import { code, table } from "./markdown.ts";

const INTRODUCTION = `# Functions

Functions have the same names and results as in Terraform, except for the [differences](#differences-from-terraform)
below. A \`?\` marks an argument that you may leave out, and \`...\` one that you may repeat. You can try any of them in
\`ubx console\`.

A pattern is a regular expression in RE2's syntax. Matching takes time in proportion to the length of the text. Lengths
of text count graphemes, which are the characters as a reader sees them. A file is read once, at compile time, and its
path is relative to the directory of the stack or component.

\`timestamp\`, \`uuid\` and \`bcrypt\` give another result at each call. They are unknown in a plan and computed during
apply, so they cannot decide \`count\` or the keys of \`for_each\`. A unit that is given one changes in every apply,
unless \`ignore_changes\` lists that attribute. To use one result in several places, put the call in a \`local\`.

\`readfile\` is for a file that is made during apply, or whose path is Pending. It does not wait for the block that makes
the file unless its path reads that block. On Pulumi it runs during apply only, so a unit that is given its result changes
every time. On OpenTofu it runs as soon as the path is known, which may be in the plan.

\`abspath\`, \`readfile\` and \`pathexpand\` make the program depend on the machine. A saved plan that uses one is stale in another
directory, or with another home directory.`;

const DIFFERENCES: readonly (readonly string[])[] = Object.entries({
  All: "Arguments are not converted automatically: `join` takes strings, not numbers.",
  "`trim`, `tobool`, `strlen`, `range`":
    "`trim(text)` removes white space, `tobool` also takes 0 and 1, `strlen` exists, and `range` may give more than 1,024 numbers.",
  "`try`, `can`":
    "They catch a failed evaluation or a missing field. They do not catch a call with the wrong arguments, or a value past a limit.",
  "`lookup`":
    "On a resource, or an object from a provider's schema, a literal key must be one of its attributes. If that attribute is not set, the result is the default.",
  "`tolist`, `toset`, the set functions":
    "They fail on elements of different types, where Terraform converts them all to strings.",
  "`tonumber`, `parseint`, `jsondecode`, `yamldecode`":
    "They fail on a whole number that a double cannot hold exactly, rather than lose digits.",
  "`jsondecode`, `csvdecode`": "A byte order mark at the start is skipped.",
  "`yamldecode`":
    'If a `[...]`, `{...}` or quoted value takes several lines, the later ones must be indented further than its key. A `#` comment needs a space before it. `<<` also takes a list of maps, and a quoted `"<<"` is an ordinary key. The text may have at most 8 MiB and 500,000 tokens.',
  "`textencodebase64`, `textdecodebase64`":
    "They know only `UTF-8`, `UTF-16`, `UTF-16LE`, `UTF-16BE`, `ISO-8859-1` and `US-ASCII`.",
  "`urldecode`, `base64gunzip`, `rsadecrypt`": "They fail if the decoded bytes are not UTF-8.",
  "`templatefile`, `templatestring`":
    "The result is always text. The template must be Resolved, and cannot call `secret`, `timestamp`, `uuid` or `bcrypt`: pass their results as variables.",
  "`issensitive`":
    "It answers from the value's type, so it does not evaluate its argument, and answers for a Pending value too. It is false for a secret that no type shows: a template's variable, or an output of a TypeScript component or of a stack whose source is not at hand.",
  "`ephemeralasnull`":
    "It decides by type. A value that is Pending as a whole becomes null if any part of it is computed from an ephemeral input, and so does each element of a `list` or `map` whose elements share such a type.",
  "`deepmerge`, `tostrings`": "Terraform has no such functions.",
  "`unify`":
    "Terraform does this by itself, as in `tolist` or a `map(any)`. Lists of one length, and maps with the same keys, agree part by part. It fails if there is no common type. In a value that is only partly Pending, the Pending parts stay as they are, and only those of type `string` affect the others.",
  "The `cidr` functions": "`cidrsubnet` fails on a negative argument. An IPv4-mapped IPv6 network stays IPv6.",
  Patterns: "A pattern may have at most 100,000 parts. A repeat such as `a{5}` counts as if it were written out.",
});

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
