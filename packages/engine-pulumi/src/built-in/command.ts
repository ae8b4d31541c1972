import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import {
  checkCommand,
  COMMAND_ARGUMENTS,
  NOT_IMPORTABLE,
  NOT_YET_KNOWN,
  replacingArguments,
  runCommand,
  Scrubber,
  type CommandArguments,
} from "@ubx/plugin-sdk/commands";
import { holds, isRecord, revealed, secret, secretsIn, UNKNOWN, type Properties } from "../properties.ts";
import { holdsSecret, isUnknown, type Deployed, type ResourceType } from "./resource-type.ts";

/** Shows text as the progress of a resource, and settles when Pulumi has it. Calls take effect in their order. */
export type ShowProgress = (urn: string, text: string) => Promise<void>;

function withUnknowns(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withUnknowns);
  if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withUnknowns(part)]));
  return value === UNKNOWN ? NOT_YET_KNOWN : value;
}

function argumentsOf(properties: Properties): CommandArguments {
  return Object.fromEntries(COMMAND_ARGUMENTS.map((name) => [name, withUnknowns(revealed(properties[name]))]));
}

function outputsOf(inputs: Properties, stdout: unknown, isSecret = holdsSecret(inputs)): Properties {
  return { ...inputs, stdout: isSecret ? secret(stdout) : stdout };
}

/** Nothing runs, so `stdout` stays. In a preview, an argument that is unknown may turn out to be secret as before. */
function recorded(inputs: Properties, { outputs: { stdout } }: Deployed): Properties {
  return outputsOf(inputs, revealed(stdout), holdsSecret(inputs) || (holdsSecret(stdout) && holds(inputs, isUnknown)));
}

/** `ubx_command`. Its `dir` starts from `root`. */
export function commandType(root: string, showProgress: ShowProgress): ResourceType {
  async function run(step: "create" | "destroy", urn: string, properties: Properties): Promise<string> {
    const scrubber = new Scrubber();
    scrubber.learn(secretsIn(COMMAND_ARGUMENTS.map((name) => properties[name])));
    let shown = Promise.resolve();
    const show = (text: string): void => void (shown = showProgress(urn, text));
    const setting = { stackDir: root, variables: process.env, scrubber, show };
    return runCommand(step, argumentsOf(properties), setting).finally(() => shown);
  }

  return {
    check(_urn, _olds, news) {
      checkCommand(argumentsOf(news));
      return news;
    },
    diff({ outputs }, news) {
      const replaces = replacingArguments(argumentsOf(outputs), argumentsOf(news));
      // An argument that only becomes secret is updated too, so that state encrypts `stdout`.
      const differs = (name: string): boolean => !isDeepStrictEqual(outputs[name] ?? null, news[name] ?? null);
      const updates = COMMAND_ARGUMENTS.filter((name) => differs(name) && !replaces.includes(name));
      return { updates, replaces, deleteFirst: true };
    },
    preview: (inputs, old) => (old ? recorded(inputs, old) : outputsOf(inputs, UNKNOWN)),
    create: async (urn, inputs) => ({ id: randomUUID(), outputs: outputsOf(inputs, await run("create", urn, inputs)) }),
    update: recorded,
    read(old) {
      if (old.outputs.create === undefined) throw new Error(NOT_IMPORTABLE);
      return old;
    },
    async delete({ outputs }, urn) {
      await run("destroy", urn, outputs);
    },
  };
}
