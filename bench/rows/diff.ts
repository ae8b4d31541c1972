// `diff` against `validate`, and a workspace of many stacks against one of its stacks.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { commitAll, GIT_VARIABLES } from "../../e2e/support/git.ts";
import { runOnce, sideBySide, type Contender } from "../measure.ts";
import { atMost, compared, type Row } from "../row.ts";
import { awsStack } from "../stacks/aws.ts";
import { randomStack } from "../stacks/random.ts";
import type { Files } from "../stacks/stack.ts";
import { folderWith, tofu, ubx } from "../workbench.ts";

const STACKS = 100;
const RESOURCES = 20;

const marked = (source: string, mark: string): string => `${source}\noutput "mark" { value = "${mark}" }\n`;

/** A repository with these files, in whose working tree one of them is edited. Gives commands to run there. */
function edited(files: Files, file: string): (...args: string[]) => Contender {
  const directory = folderWith({ ...files, [file]: marked(files[file] ?? "", "before") });
  commitAll(directory);
  writeFileSync(path.join(directory, file), marked(files[file] ?? "", "after"));
  return (...args) => ({ command: ubx(...args), directory, variables: { ...GIT_VARIABLES, UBX_TOFU: tofu()[0] } });
}

function workspaceOf(count: number, source: string): Files {
  const labels = Array.from({ length: count }, (_, at) => `s${at}`);
  const stacks = labels.map((label) => `  stack "${label}" { path = "./${label}" }\n`).join("");
  return {
    "workspace.xcl": `workspace "many" {\n  engine = "opentofu"\n${stacks}}\n`,
    ...Object.fromEntries(labels.map((label) => [`${label}/main.iac`, source])),
  };
}

function againstValidate(name: string, title: string, source: string): Row {
  return {
    name,
    measure(runs) {
      const run = edited({ "main.iac": source }, "main.iac");
      return [
        compared(`\`diff\`, ${title}`, "`validate`", sideBySide([run("diff"), run("validate")], runs.short), atMost(3)),
      ];
    },
  };
}

const workspaceOffline: Row = {
  name: "workspace-offline",
  measure(runs) {
    const [many, one] = [STACKS, 1].map((count) => edited(workspaceOf(count, awsStack(RESOURCES)), "s0/main.iac"));
    return [["workspace", "validate"], ["diff"]].flatMap((args) => {
      const work = `\`${args.join(" ")}\`, ${STACKS} stacks of ${RESOURCES} AWS resources`;
      return many && one
        ? compared(work, "one such stack", sideBySide([many(...args), one(...args)], runs.long), atMost(30))
        : [];
    });
  },
};

const changedSince: Row = {
  name: "workspace-changed-since",
  measure(runs) {
    const run = edited(workspaceOf(STACKS, randomStack(RESOURCES)), "s0/main.iac");
    runOnce(run("apply", "--stack", "s0", "--yes"));
    const costs = sideBySide(
      [run("workspace", "plan", "--changed-since", "HEAD"), run("plan", "--stack", "s0")],
      runs.long,
    );
    const work = `\`workspace plan --changed-since\` on OpenTofu, one edited stack of ${STACKS}`;
    return [compared(work, "that stack's `plan`", costs, atMost(2))];
  },
};

export const diffRows: readonly Row[] = [
  againstValidate("diff-aws", "50 AWS resources", awsStack(50)),
  againstValidate("diff-1000", "1,000 resources", randomStack(1000)),
  workspaceOffline,
  changedSince,
];
