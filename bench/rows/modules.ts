// A Terraform module that is used as it is, against a converted copy of it.
import path from "node:path";
import { runOnce, sideBySide } from "../measure.ts";
import { atMost, compared, type Row } from "../row.ts";
import { awsStack } from "../stacks/aws.ts";
import { inTerraform } from "../stacks/stack.ts";
import { folderWith, ubx } from "../workbench.ts";

const caller = (source: string): string => `component "services" { source = "${source}" }\n`;

export const moduleRow: Row = {
  name: "validate-module",
  measure(runs) {
    const folder = folderWith({
      "module/main.tf": inTerraform(awsStack(200), "aws"),
      "direct/main.iac": caller("../module"),
      "copied/main.iac": caller("../copy"),
    });
    runOnce({ command: ubx("convert", "--from", "terraform", "module", "--out", "copy"), directory: folder });
    const on = (stack: string) => ({ command: ubx("validate", "--strict"), directory: path.join(folder, stack) });
    // This run stores the conversion.
    runOnce(on("direct"));
    const costs = sideBySide([on("direct"), on("copied")], runs.short);
    return [compared("`validate`, a Terraform module of 200 AWS resources", "a converted copy", costs, atMost(2))];
  },
};
