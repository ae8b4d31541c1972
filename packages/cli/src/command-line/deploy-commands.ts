import type { CommandDefinition } from "./definition.ts";
import {
  formatOption,
  lockOption,
  runOptions,
  refreshOptions,
  settingsOptions,
  stackOptions,
  stackPath,
} from "./shared-options.ts";

const textOrJson = formatOption("text", "json");
const yes = { yes: { kind: "flag", alias: "y", summary: "Do not ask for confirmation" } } as const;
const target = {
  target: { kind: "list", placeholder: "ADDRESS", summary: "Limit the command to this unit, instance or component" },
  exclude: { kind: "list", placeholder: "ADDRESS", summary: "Leave out this unit, instance or component" },
  ...runOptions,
} as const;
const planning = {
  ...stackOptions,
  ...target,
  replace: { kind: "list", placeholder: "ADDRESS", summary: "Replace this resource, even if it has not changed" },
  ...refreshOptions,
} as const;
const stateOptions = { ...settingsOptions, ...textOrJson } as const;
const editOptions = { ...stateOptions, ...lockOption } as const;

/** The commands that work through an engine, in the order of help. */
export const deployingCommands = {
  plan: {
    summary: "Show what an apply would change",
    positionals: stackPath,
    options: {
      ...planning,
      out: { kind: "text", placeholder: "FILE", summary: "Save the plan for apply --plan" },
      "detailed-exitcode": { kind: "flag", summary: "Exit 2 if there are changes" },
      ...formatOption("text", "json", "markdown"),
    },
    example: ["ubx plan --env prod --out prod.plan", "Show and save the changes to production"],
  },
  show: {
    summary: "Print a saved plan",
    positionals: { file: { summary: "A file that plan --out has written", required: true } },
    options: formatOption("text", "json", "markdown"),
    example: ["ubx show prod.plan --format markdown", "Print a saved plan for a pull request"],
  },
  apply: {
    summary: "Show the plan, ask for confirmation, and deploy",
    positionals: stackPath,
    options: {
      ...yes,
      ...planning,
      plan: {
        kind: "text",
        placeholder: "FILE",
        summary: "Apply a saved plan without asking. A plan that is out of date is refused",
      },
      "dry-run": { kind: "flag", summary: "Write the generated program to .ubx/, and deploy nothing" },
      ...textOrJson,
    },
    example: ["ubx apply --env prod", "Deploy to production, after you confirm the plan"],
  },
  destroy: {
    summary: "Delete what is deployed, even if the source is broken or gone",
    positionals: stackPath,
    options: { ...yes, ...stackOptions, ...target, ...textOrJson },
    example: ["ubx destroy --env preview --yes", "Delete everything in one environment"],
  },
  output: {
    summary: "Print the outputs of the last apply",
    positionals: { name: { summary: "One output (default: all)" }, ...stackPath },
    options: {
      raw: { kind: "flag", summary: "Print text as it is, without quotes or a newline" },
      "show-secrets": { kind: "flag", summary: "Print secrets as plain text" },
      ...stateOptions,
    },
    example: ["ubx output url --raw", "Print one output for a script"],
  },
  refresh: {
    summary: "Update state from the real objects",
    positionals: stackPath,
    options: { ...yes, ...target, ...stateOptions },
    example: ["ubx refresh --yes", "Record what has changed outside ubx"],
  },
  drift: {
    summary: "Report how the real objects differ from state, and exit 2 if they do",
    positionals: stackPath,
    options: { ...target, ...stateOptions },
    example: ["ubx drift --env prod", "Look for changes made by hand"],
  },
  import: {
    summary: "Read an existing object, and write the unit and import blocks that adopt it",
    positionals: {
      type: { summary: "The unit's type", required: true },
      name: { summary: "The name for the new unit", required: true },
      id: { summary: "What the provider imports the object by", required: true },
      ...stackPath,
    },
    options: {
      out: {
        kind: "text",
        placeholder: "FILE",
        summary: "Write the blocks to this new file, instead of printing them",
      },
      alias: { kind: "text", placeholder: "NAME", summary: "Use the provider block that has this alias" },
      ...settingsOptions,
      input: stackOptions.input,
      "input-file": stackOptions["input-file"],
    },
    example: [
      "ubx import aws_s3_bucket logs acme-logs --out logs.iac",
      "Write the source of a bucket that was made by hand",
    ],
  },
  "state list": {
    summary: "List the addresses of the resources in the state",
    positionals: stackPath,
    options: stateOptions,
    example: ["ubx state list --env prod", "List the resources in production"],
  },
  "state show": {
    summary: "Show what the state records for an address",
    positionals: { address: { summary: "A unit, an instance or a component", required: true }, ...stackPath },
    options: stateOptions,
    example: ["ubx state show unit.ubx_file.motd", "Show one unit's attributes"],
  },
  "state rm": {
    summary: "Remove resources from the state, without deleting them",
    positionals: {
      address: { summary: "A unit, an instance or a component", required: true },
      more: { summary: "More addresses, followed by the stack's directory (default: .)", many: true },
    },
    options: editOptions,
    example: ["ubx state rm unit.ubx_file.motd", "Stop managing one file"],
  },
  "state mv": {
    summary: "Move resources to another address in the state",
    positionals: {
      from: { summary: "The current address in the state", required: true },
      to: { summary: "The new address", required: true },
      ...stackPath,
    },
    options: editOptions,
    example: [
      "ubx state mv unit.ubx_file.old unit.ubx_file.new",
      "Update the state after you rename a unit in the source",
    ],
  },
  "state untaint": {
    summary: "Keep an object that OpenTofu would replace because its creation failed",
    positionals: { address: { summary: "A unit, an instance or a component", required: true }, ...stackPath },
    options: editOptions,
    example: ["ubx state untaint unit.aws_db_instance.main", "Keep a database that came up after its create timed out"],
  },
  "state export": {
    summary: "Print the whole state, with its secrets encrypted",
    positionals: stackPath,
    options: settingsOptions,
    example: ["ubx state export > state.json", "Save a copy of the state"],
  },
  "state import": {
    summary: "Replace the state with an exported copy, or take over Terraform's",
    positionals: {
      file: { summary: "An export, a backup or a Terraform state, or - for standard input", required: true },
      ...stackPath,
    },
    options: {
      from: { kind: "choice", choices: ["ubx", "terraform"], summary: "The tool that wrote the file" },
      ...stackOptions,
      ...editOptions,
    },
    example: ["ubx state import state.json", "Restore the state from a copy"],
  },
  "state unlock": {
    summary: "Release the state lock that a killed run left behind",
    positionals: stackPath,
    options: settingsOptions,
    example: ["ubx state unlock --env prod", "Unlock production after a run was killed"],
  },
  doctor: {
    summary: "Report which tools are installed and which are missing",
    positionals: stackPath,
    options: textOrJson,
    example: ["ubx doctor", "Check this machine"],
  },
} as const satisfies Record<string, CommandDefinition>;
