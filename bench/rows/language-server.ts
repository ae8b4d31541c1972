// How long `ubx lsp` takes to answer after a keystroke, with 1,000 resources in the one file that is being edited.

import { Editor } from "../../e2e/support/editor.ts";
import { median } from "../measure.ts";
import type { Line, Row } from "../row.ts";
import { awsStack } from "../stacks/aws.ts";
import { folderWith, variables } from "../workbench.ts";

const FILE = "main.iac";
/** Keystrokes before the clock starts, for each case. */
const WARM_UP = 10;

const stack = `# note a
unit "aws_sqs_queue" "other" {}

unit "aws_sqs_queue" "edited" {
  name = "\${~unit.aws_sqs_queue.other.name}-a"
}

unit "aws_sqs_queue" "reader" {
  name = "\${~unit.aws_sqs_queue.edited.name}-too"
}

${awsStack(997)}`;

interface Case {
  readonly work: string;
  /** In milliseconds. */
  readonly goal: number;
  /** The character that is changed follows the `|`. */
  readonly editAt?: string;
  readonly completeAt?: string;
}

const CASES: readonly Case[] = [
  { work: "diagnostics after an edit in a block", goal: 100 },
  { work: "diagnostics after an edit between blocks", goal: 100, editAt: "# note |" },
  { work: "completion of a type after an edit", goal: 30, completeAt: 'unit "aws_|sqs_queue" "edited"' },
  { work: "completion of an attribute after an edit", goal: 30, completeAt: '|name = "${~unit.aws_sqs_queue.other' },
  { work: "completion of a reference after an edit", goal: 30, completeAt: "aws_sqs_queue.other.|name" },
];

/** Changes one character, and gives the milliseconds until the completions, or else the diagnostics, arrive. */
async function keystroke(
  editor: Editor,
  round: number,
  { editAt = "other.name}-|", completeAt }: Case,
): Promise<number> {
  const { position: start } = await editor.place(FILE, editAt);
  const place = completeAt && (await editor.place(FILE, completeAt));
  const began = performance.now();
  const published = editor.edit(
    FILE,
    { start, end: { ...start, character: start.character + 1 } },
    "bc".charAt(round % 2),
  );
  const list = await (place ? editor.ask<{ items: readonly unknown[] }>("completion", place) : published);
  const milliseconds = performance.now() - began;
  await published;
  if (place && !list?.items.length) throw new Error(`nothing was offered at ${completeAt}`);
  if ((await editor.diagnostics(FILE)).length > 0) throw new Error("the benchmark's stack has a mistake");
  return milliseconds;
}

export const languageServerRow: Row = {
  name: "lsp",
  async measure({ short }) {
    const editor = new Editor(folderWith({ [FILE]: stack }), variables);
    await editor.start();
    let round = 0;
    const lines: Line[] = [];
    for (const one of CASES) {
      const { work, goal } = one;
      for (let left = WARM_UP; left > 0; left--) await keystroke(editor, round++, one);
      const times: number[] = [];
      while (times.length < short) times.push(await keystroke(editor, round++, one));
      lines.push({
        work: `\`lsp\`, ${work}, 1,000 AWS resources`,
        ours: `${median(times).toFixed(0)} ms (slowest ${Math.max(...times).toFixed(0)} ms)`,
        peer: "",
        result: "",
        goal: `within ${goal} ms`,
        isReached: median(times) <= goal,
      });
    }
    await editor.stop();
    return lines;
  },
};
