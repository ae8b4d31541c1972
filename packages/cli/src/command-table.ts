import type { CommandDefinition, Values } from "./command-line/definition.ts";
import { formatOption, settingsOptions, stackOptions, stackPath } from "./command-line/shared-options.ts";
import type { CommandContext } from "./context.ts";
import { deployingCommands } from "./command-line/deploy-commands.ts";
import { diffCommand } from "./command-line/diff-command.ts";
import type { ExitCode } from "./exit.ts";
import { pluginCommands } from "./command-line/plugin-commands.ts";
import { workspaceCommands } from "./command-line/workspace-commands.ts";

/** Every command, in the order of help. A name of two words, like `state list`, is a subcommand. */
export const commands = {
  init: {
    summary: "Create a new project",
    positionals: { name: { summary: "The directory to create (default: the current one)" } },
    options: {
      template: {
        kind: "choice",
        choices: ["local", "aws", "workspace", "plugin"],
        summary: "The template to start from",
      },
    },
    example: ["ubx init shop --template aws", "Create shop/, with a small AWS stack"],
  },
  validate: {
    summary: "Check a stack or a workspace for errors, offline",
    positionals: {
      path: { summary: "A stack, one of its files, a workspace, or a directory of .tf files (default: .)" },
    },
    options: {
      ...stackOptions,
      compile: { kind: "flag", summary: "Also run the TypeScript compiler on the generated program" },
      "all-envs": { kind: "flag", summary: "Check every environment that is named in the source" },
      watch: { kind: "flag", summary: "Check again whenever a file changes" },
      ...formatOption("text", "json", "sarif", "github"),
    },
    example: ["ubx validate --all-envs --strict", "Check every environment, and fail on warnings"],
  },
  diff: diffCommand,
  ...deployingCommands,
  ...workspaceCommands,
  test: {
    summary: "Run the tests in *.test.iac files",
    positionals: { path: { summary: "A stack, a test file, or a workspace (default: .)" } },
    options: {
      ...stackOptions,
      filter: { kind: "text", placeholder: "TEXT", summary: "Run only the tests whose name contains this text" },
      verbose: { kind: "flag", summary: "Show where each test is defined and how long it took" },
      ...formatOption("text", "json", "junit"),
    },
    example: ["ubx test --filter prod", 'Run the tests with "prod" in their name'],
  },
  console: {
    summary: "Evaluate expressions in the stack's scope",
    positionals: stackPath,
    options: { ...stackOptions, ...formatOption("text", "json") },
    example: ["echo 'upper(input.env)' | ubx console", "Print one value as JSON"],
  },
  fmt: {
    summary: "Format .iac files in place, and list those that change",
    positionals: { paths: { summary: "Files and directories, or - for standard input (default: .)", many: true } },
    options: {
      check: { kind: "flag", summary: "Write nothing, and fail if a file is not formatted" },
      "dry-run": { kind: "flag", summary: "Write nothing, and print the changes as a diff" },
    },
    example: ["ubx fmt --check", "Fail if any file under this directory is not formatted"],
  },
  graph: {
    summary: "Print the dependency graph",
    positionals: { path: { summary: "A stack or a workspace (default: .)" } },
    options: { ...stackOptions, ...formatOption("mermaid", "dot", "html") },
    example: [
      "ubx graph --format html > graph.html",
      "Write an HTML page in which you can explore and search the graph",
    ],
  },
  docs: {
    summary: "Show a type's attributes and outputs",
    positionals: {
      type: { summary: "A resource type (like aws_s3_bucket, or its dotted form), data.TYPE or provider.NAME" },
      ...stackPath,
    },
    options: {
      list: { kind: "flag", summary: "List the types whose name contains TYPE" },
      ...formatOption("text", "json"),
    },
    example: ["ubx docs aws_s3_bucket", "Show the attributes and outputs of an S3 bucket"],
  },
  "schema list": {
    summary: "List the types of every known provider",
    positionals: {
      text: { summary: "List only the types whose name, with underscores or with dots, contains this text" },
      ...stackPath,
    },
    options: formatOption("text", "json"),
    example: ["ubx schema list sqs", "List the resource types and data sources of SQS"],
  },
  "schema sync": {
    summary: "Fetch the schemas that the stack names and this machine lacks, or add those of a Pulumi provider",
    positionals: { package: { summary: "The npm package to add, with or without @VERSION" }, ...stackPath },
    options: {
      upgrade: {
        kind: "flag",
        summary: "Move each Terraform provider to the newest version that its constraint allows",
      },
      engine: settingsOptions.engine,
      ...formatOption("text", "json"),
    },
    example: ["ubx schema sync @pulumi/cloudflare", "Add the cloudflare_* types, and record the package in ubx.lock"],
  },
  ir: {
    summary: "Print the compiled program (the IR) that is passed to an engine",
    positionals: stackPath,
    options: { ...stackOptions, ...formatOption("text", "json") },
    example: ["ubx ir --env prod", "Print the production program as JSON"],
  },
  ...pluginCommands,
  convert: {
    summary: "Convert a Terraform configuration into a stack",
    positionals: { path: { summary: "The directory of the root module (default: .)" } },
    options: {
      from: { kind: "choice", choices: ["terraform"], summary: "The tool that the configuration was written for" },
      out: { kind: "text", placeholder: "DIR", summary: "Where to write the stack (required)" },
      engine: {
        kind: "choice",
        choices: ["pulumi", "opentofu"],
        summary: "The engine to write for. With opentofu, each provider keeps its source and version",
      },
      state: { kind: "text", placeholder: "FILE", summary: "Write import blocks for the resources in this state file" },
    },
    example: ["ubx convert --from terraform infra --out stack", "Write stack/, and list what you need to review"],
  },
  lsp: {
    summary: "Run the language server, for an editor",
    positionals: {},
    options: {
      stdio: { kind: "flag", summary: "Use standard input and output, which is also the default" },
      clientProcessId: { kind: "text", placeholder: "PID", summary: "Exit when the process with this ID exits" },
    },
    example: ["ubx lsp --stdio", "Start the server as an editor does"],
  },
  explain: {
    summary: "Explain the code of an error or a warning",
    positionals: { code: { summary: "The code (default: list them all)" } },
    options: {},
    example: ["ubx explain missing-sigil", "Show an example of the mistake, and how to fix it"],
  },
  completion: {
    summary: "Print a completion script for a shell",
    positionals: { shell: { summary: "bash or zsh (default: the one in $SHELL)" } },
    options: {},
    example: ["source <(ubx completion bash)", "Complete commands and options in this shell"],
  },
} as const satisfies Record<string, CommandDefinition>;

export type CommandName = keyof typeof commands;
export type Arguments<Name extends CommandName> = Values<(typeof commands)[Name]>;

export function isCommandName(name: string): name is CommandName {
  return Object.hasOwn(commands, name);
}

interface Implementation<Name extends CommandName> {
  run(args: Arguments<Name>, context: CommandContext): ExitCode | Promise<ExitCode>;
}

/** Each is loaded only when it runs, so that no command pays for another's imports. */
export const implementations: { readonly [Name in CommandName]: () => Promise<Implementation<Name>> } = {
  init: () => import("./commands/init.ts"),
  validate: () => import("./commands/validate.ts"),
  diff: () => import("./commands/diff.ts"),
  plan: () => import("./commands/plan.ts"),
  show: () => import("./commands/show.ts"),
  apply: () => import("./commands/apply.ts"),
  destroy: () => import("./commands/destroy.ts"),
  output: () => import("./commands/output.ts"),
  refresh: () => import("./commands/refresh.ts"),
  drift: () => import("./commands/drift.ts"),
  import: () => import("./commands/import.ts"),
  "state list": () => import("./commands/state-list.ts"),
  "state show": () => import("./commands/state-show.ts"),
  "state rm": () => import("./commands/state-rm.ts"),
  "state mv": () => import("./commands/state-mv.ts"),
  "state untaint": () => import("./commands/state-untaint.ts"),
  "state export": () => import("./commands/state-export.ts"),
  "state import": () => import("./commands/state-import.ts"),
  "state unlock": () => import("./commands/state-unlock.ts"),
  "workspace validate": () => import("./commands/workspace-validate.ts"),
  "workspace plan": () => import("./commands/workspace-plan.ts"),
  "workspace apply": () => import("./commands/workspace-apply.ts"),
  "workspace destroy": () => import("./commands/workspace-destroy.ts"),
  "workspace drift": () => import("./commands/workspace-drift.ts"),
  "workspace output": () => import("./commands/workspace-output.ts"),
  "env list": () => import("./commands/env-list.ts"),
  doctor: () => import("./commands/doctor.ts"),
  test: () => import("./commands/test.ts"),
  console: () => import("./commands/console.ts"),
  "plugin install": () => import("./commands/plugin-install.ts"),
  "plugin list": () => import("./commands/plugin-list.ts"),
  "plugin remove": () => import("./commands/plugin-remove.ts"),
  "plugin check": () => import("./commands/plugin-check.ts"),
  convert: () => import("./commands/convert.ts"),
  lsp: () => import("./commands/lsp.ts"),
  explain: () => import("./commands/explain.ts"),
  completion: () => import("./commands/completion.ts"),
  fmt: () => import("./commands/fmt.ts"),
  graph: () => import("./commands/graph.ts"),
  docs: () => import("./commands/docs.ts"),
  "schema list": () => import("./commands/schema-list.ts"),
  "schema sync": () => import("./commands/schema-sync.ts"),
  ir: () => import("./commands/ir.ts"),
};
