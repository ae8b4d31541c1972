import type { CommandDefinition } from "./definition.ts";
import { formatOption, settingsOptions, stackOptions, stackPath } from "./shared-options.ts";

const textOrJson = formatOption("text", "json");
const yes = { yes: { kind: "flag", alias: "y", summary: "Do not ask" } } as const;
const target = {
  target: { kind: "list", placeholder: "ADDRESS", summary: "Work only on this unit, instance or component" },
} as const;
const planning = {
  ...stackOptions,
  ...target,
  replace: { kind: "list", placeholder: "ADDRESS", summary: "Replace this, although nothing in it changed" },
  refresh: { kind: "flag", summary: "Read the real objects before planning" },
} as const;
const stateOptions = { ...settingsOptions, ...textOrJson } as const;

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
  apply: {
    summary: "Show the plan, ask, and deploy",
    positionals: stackPath,
    options: {
      ...yes,
      ...planning,
      plan: { kind: "text", placeholder: "FILE", summary: "Apply a saved plan without asking, unless it is stale" },
      "dry-run": { kind: "flag", summary: "Write .ubx/ and stop" },
      ...textOrJson,
    },
    example: ["ubx apply --env prod", "Deploy to production, after a question"],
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
      "show-secrets": { kind: "flag", summary: "Print secrets in clear" },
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
  "state list": {
    summary: "List the addresses in state",
    positionals: stackPath,
    options: stateOptions,
    example: ["ubx state list --env prod", "List what production holds"],
  },
  "state show": {
    summary: "Show what state holds at an address",
    positionals: { address: { summary: "A unit, an instance or a component", required: true }, ...stackPath },
    options: stateOptions,
    example: ["ubx state show unit.ubx_file.motd", "Show one unit's attributes"],
  },
  "state rm": {
    summary: "Forget resources, and leave the real objects",
    positionals: {
      address: { summary: "A unit, an instance or a component", required: true },
      more: { summary: "Further addresses, and last the stack's directory (default: .)", many: true },
    },
    options: stateOptions,
    example: ["ubx state rm unit.ubx_file.motd", "Stop managing one file"],
  },
  "state mv": {
    summary: "Give resources another address in state",
    positionals: {
      from: { summary: "The address that state has", required: true },
      to: { summary: "The address that it should have", required: true },
      ...stackPath,
    },
    options: stateOptions,
    example: ["ubx state mv unit.ubx_file.old unit.ubx_file.new", "Follow a rename in the source"],
  },
  "state export": {
    summary: "Print the whole state, with its secrets encrypted",
    positionals: stackPath,
    options: settingsOptions,
    example: ["ubx state export > state.json", "Keep a copy of state"],
  },
  "state import": {
    summary: "Replace state with an exported one",
    positionals: { file: { summary: "An export or a backup, or - for standard input", required: true }, ...stackPath },
    options: stateOptions,
    example: ["ubx state import state.json", "Put a copy back"],
  },
  "state unlock": {
    summary: "Free the lock of a run that was killed",
    positionals: stackPath,
    options: settingsOptions,
    example: ["ubx state unlock --env prod", "Free production after a killed run"],
  },
  doctor: {
    summary: "Say what is installed and what is missing",
    positionals: stackPath,
    options: textOrJson,
    example: ["ubx doctor", "Check this machine"],
  },
} as const satisfies Record<string, CommandDefinition>;
