import { catalogue, nearest, type Code } from "@ubx/diagnostics";
import type { Arguments } from "../command-table.ts";
import type { CommandContext, Output } from "../context.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import type { Example } from "../explain/page.ts";
import { pages } from "../explain/pages.ts";

const isCode = (word: string): word is Code => Object.hasOwn(catalogue, word);

function wrap(text: string, columns: number): string {
  return text.replace(new RegExp(`(.{1,${Math.max(20, Math.min(columns, 100) - 1)}})(?: |$)`, "g"), "$1\n").trimEnd();
}

function printExample(title: string, example: Example, { line, paint }: Output): void {
  line(`\n${title}`);
  for (const [file, text] of Object.entries(example))
    line(`  ${paint("dim", `# ${file}`)}\n${text.replace(/^/gm, "  ")}`);
}

export function run({ code }: Arguments<"explain">, { stdout }: CommandContext): ExitCode {
  const { line, paint } = stdout;
  if (code === undefined) {
    const width = Math.max(...Object.keys(catalogue).map(({ length }) => length));
    for (const [name, { summary }] of Object.entries(catalogue))
      line(`${paint("bold", name.padEnd(width))}  ${summary}`);
    return exitCodes.done;
  }
  if (!isCode(code)) {
    const meant = nearest(code, Object.keys(catalogue));
    throw new UserError(
      `there is no diagnostic "${code}"`,
      meant ? `did you mean ${meant}?` : "`ubx explain` lists them",
    );
  }
  const { severity, summary } = catalogue[code];
  const { meaning, wrong, mended } = pages[code];
  line(`${paint("bold", code)} (${severity})\n\n${wrap(`${summary} ${meaning}`, stdout.columns)}`);
  printExample(paint("red", "Wrong:"), wrong, stdout);
  printExample(paint("green", "Mended:"), mended, stdout);
  return exitCodes.done;
}
