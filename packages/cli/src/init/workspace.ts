import { NEW_STACK_SETTINGS } from "@ubx/compiler";
import type { Template } from "./template.ts";

const root = (project: string): string => `workspace "${project}" {
  stack "base" {
    path = "./stacks/base"
  }

  stack "app" {
    path = "./stacks/app"
  }
}
`;

const base = `unit "ubx_file" "settings" {
  path    = "out/\${input.env}/settings.json"
  content = jsonencode({ environment = input.env })
}

output "settings_checksum" {
  value = ~unit.ubx_file.settings.sha256
}
`;

const app = `# Reading an output of base is what deploys base first.
unit "ubx_file" "release" {
  path    = "out/\${input.env}/release.txt"
  content = "Built for settings \${~@base.settings_checksum}\\n"
}
`;

const tests = `test "the release names the settings it was built for" {
  mocks = { "@base" = { settings_checksum = "abc123" } }

  assert {
    resource   = "ubx_file.release"
    attributes = { content = "Built for settings abc123\\n" }
  }
}
`;

/** Two stacks, of which one reads the other. */
export const workspace: Template = {
  files: (project) => ({
    "workspace.xcl": root(project),
    "stacks/base/ubx.yaml": `strict: true\n${NEW_STACK_SETTINGS}`,
    "stacks/base/main.iac": base,
    "stacks/app/ubx.yaml": `strict: true\n${NEW_STACK_SETTINGS}`,
    "stacks/app/main.iac": app,
    "stacks/app/main.test.iac": tests,
  }),
  ignored: [".ubx/", "out/"],
  next: ["ubx validate", "ubx test", "ubx workspace apply"],
};
