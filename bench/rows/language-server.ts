// How long `ubx lsp` takes to answer after a keystroke, with 1,000 resources in the one file that is being edited.

import { Editor } from "../../e2e/support/editor.ts";
import { median } from "../measure.ts";
import type { Line, Row } from "../row.ts";
import { awsStack } from "../stacks/aws.ts";
import { folderWith, variables } from "../workbench.ts";

const FILE = "main.iac";
/** Keystrokes before the clock starts. */
const WARM_UP = 10;

const stack = `unit "aws_sqs_queue" "other" {}

unit "aws_sqs_queue" "edited" {
  name = "\${~unit.aws_sqs_queue.other.name}-a"
}

unit "aws_sqs_queue" "reader" {
  name = "\${~unit.aws_sqs_queue.edited.name}-too"
}

${awsStack(997)}`;

/** The work, its goal in milliseconds, and where to ask for completion. */
const CASES: readonly (readonly [string, number, string?])[] = [
  ["diagnostics", 100],
  ["completion of a type", 30, 'unit "aws_|sqs_queue" "edited"'],
  ["completion of an attribute", 30, '|name = "${~unit.aws_sqs_queue.other'],
  ["completion of a reference", 30, "aws_sqs_queue.other.|name"],
];

/** Changes a value in one block, and gives the milliseconds until the completions, or else the diagnostics, arrive. */
async function keystroke(editor: Editor, round: number, completeAt: string | undefined): Promise<number> {
  const { position: start } = await editor.place(FILE, "other.name}-|");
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
    while (round < WARM_UP) await keystroke(editor, round++, undefined);
    const lines: Line[] = [];
    for (const [work, goal, completeAt] of CASES) {
      const times: number[] = [];
      while (times.length < short) times.push(await keystroke(editor, round++, completeAt));
      lines.push({
        work: `\`lsp\`, ${work} after an edit, 1,000 AWS resources`,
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
