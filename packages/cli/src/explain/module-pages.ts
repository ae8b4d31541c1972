import { lines, type Page } from "./page.ts";

const caller = (...above: string[]): string => lines(...above, 'component "jobs" { source = "./queue" }');

export const modulePages: Readonly<Record<"module-unsupported" | "module-difference", Page>> = {
  "module-unsupported": {
    meaning:
      "ubx would have to leave this statement out, and the module would then deploy something else. If your arguments switch that part off, or you can do without it, ignore the code above the `component` block.",
    wrong: {
      "main.iac": caller(),
      "queue/main.tf": lines(
        'resource "aws_sqs_queue" "this" {',
        '  name = "jobs"',
        '  provisioner "remote-exec" { inline = ["true"] }',
        "}",
      ),
    },
    mended: { "main.iac": caller("# ubx:ignore module-unsupported: the command does nothing") },
  },
  "module-difference": {
    meaning:
      "`ubx convert` would leave a comment here. The message says what differs. Once you have judged that, ignore the code above the `component` block.",
    wrong: {
      "main.iac": caller(),
      "queue/main.tf": lines(
        'check "sane" {',
        "  assert {",
        "    condition     = 1 < 2",
        '    error_message = "never"',
        "  }",
        "}",
      ),
    },
    mended: { "main.iac": caller("# ubx:ignore module-difference: a policy has this check") },
  },
};
