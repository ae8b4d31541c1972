// The commands that deploy nothing, against OpenTofu and against a Node that does nothing.
import { rmSync } from "node:fs";
import path from "node:path";
import { runOnce, sideBySide, type Contender } from "../measure.ts";
import { atMost, compared, fasterBy, inLessMemory, type Goal, type Row } from "../row.ts";
import { awsStack } from "../stacks/aws.ts";
import { petStack, randomStack } from "../stacks/random.ts";
import { inTerraform } from "../stacks/stack.ts";
import { folderWith, node, tofu, ubx } from "../workbench.ts";

function ubxOn(source: string, ...args: string[]): Contender {
  const directory = folderWith({ "main.iac": source });
  const reset = (): void => rmSync(path.join(directory, ".ubx"), { recursive: true, force: true });
  return { command: ubx(...args), directory, reset };
}

function tofuValidate(source: string, provider: string, runs?: number): Contender {
  const directory = folderWith({ "main.tf": inTerraform(source, provider) });
  runOnce({ command: tofu("init", "-backend=false"), directory });
  return { command: tofu("validate"), directory, runs };
}

function validate(name: string, stack: string, source: string, provider: string, goal: Goal, isSlow = false): Row {
  return {
    name,
    measure(runs) {
      const peer = tofuValidate(source, provider, isSlow ? runs.slowPeer : undefined);
      const costs = sideBySide([ubxOn(source, "validate", "--strict"), peer], isSlow ? runs.long : runs.short);
      return [compared(`\`validate\`, ${stack}`, "`tofu validate`", costs, goal)];
    },
  };
}

function againstBareNode(name: string, args: readonly string[], goal: Goal): Row {
  return {
    name,
    measure(runs) {
      const ours = ubxOn(awsStack(50), ...args, "--strict");
      const costs = sideBySide([ours, { command: node("-e", ""), directory: ours.directory }], runs.short);
      return [compared(`\`${args.join(" ")}\`, 50 AWS resources`, "bare Node", costs, goal)];
    },
  };
}

const formatCheck: Row = {
  name: "fmt-10000",
  measure(runs) {
    const source = randomStack(10_000);
    const [ours, theirs] = [
      folderWith({ "main.iac": source }),
      folderWith({ "main.tf": inTerraform(source, "random") }),
    ];
    runOnce({ command: ubx("fmt"), directory: ours });
    runOnce({ command: tofu("fmt"), directory: theirs });
    const costs = sideBySide(
      [
        { command: ubx("fmt", "--check"), directory: ours },
        { command: tofu("fmt", "-check"), directory: theirs },
      ],
      runs.long,
    );
    return [compared("`fmt --check`, 10,000 blocks", "`tofu fmt -check`", costs, fasterBy(2))];
  },
};

export const offlineRows: readonly Row[] = [
  validate("validate-aws", "50 AWS resources", awsStack(50), "aws", fasterBy(25), true),
  againstBareNode("validate-start", ["validate"], atMost(5)),
  validate("validate-pets", "50 `random_pet`", petStack(50), "random", fasterBy(1)),
  validate("validate-1000", "1,000 resources", randomStack(1000), "random", fasterBy(2)),
  validate("validate-10000", "10,000 resources", randomStack(10_000), "random", inLessMemory(fasterBy(4)), true),
  formatCheck,
  againstBareNode("dry-run", ["apply", "--dry-run"], atMost(15)),
];
