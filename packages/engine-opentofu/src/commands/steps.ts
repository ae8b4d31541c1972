import { isMap, Scrubber, type Value } from "@ubx/plugin-sdk";
import { labelled, runCommand, SecretParts } from "@ubx/plugin-sdk/commands";
import { secretsAt } from "../changes/spelling.ts";
import type { ResourceChange, TofuPlan } from "../changes/tofu-plan.ts";
import type { Catalog } from "../configuration/catalog.ts";
import type { Configuration } from "../configuration/draft.ts";
import { decodeName, isRecord } from "../names.ts";
import type { TofuRun } from "../run/session.ts";
import { COMMAND_TYPE } from "../built-in/names.ts";
import type { RunStep } from "./command-type.ts";

/** A command's `stdout` is left out. It would hide the same lines when the command runs again. */
function secretsOf({ type, name }: ResourceChange, value: Value, secret: Value, catalog: Catalog): Value[] {
  const withoutStdout = type === COMMAND_TYPE && isMap(value) ? { ...value, stdout: null } : value;
  return secretsAt(decodeName(name), { value: withoutStdout, secret }, catalog);
}

/**
 * Runs the commands of a plan that is being applied. OpenTofu gives a provider its values with no marks, so the plan tells
 * which are secret. `secrets` gives those that reach OpenTofu in variables, or that ubx has read for it so far.
 */
export function stepsOf(
  plan: TofuPlan,
  secrets: () => readonly Value[],
  { catalog, wording }: Configuration,
  session: TofuRun,
): RunStep {
  const { call, meta, variables } = session;
  const units = plan.resource_changes.filter(({ mode, address }) => mode === "managed" && !isRecord(address));
  const commands = units.filter(({ type }) => type === COMMAND_TYPE);
  const scrubber = new Scrubber();
  for (const unit of units) {
    const { before, before_sensitive: wasSecret, after, after_sensitive: isSecret } = unit.change;
    scrubber.learn([secretsOf(unit, before, wasSecret, catalog), secretsOf(unit, after, isSecret, catalog)]);
  }

  return (step, attributes) => {
    const unit = commands.find(({ name, change: { before, after } }) =>
      step === "create"
        ? after !== null && decodeName(name) === attributes.address
        : isMap(before) && before.id === attributes.id,
    );
    if (!unit) throw new Error(`the plan does not ${step} this command`);
    // The plan had the marks, and only now are all the values known.
    const marks = step === "create" ? unit.change.after_sensitive : unit.change.before_sensitive;
    const secretArguments = secretsOf(unit, attributes as Value, marks, catalog);
    scrubber.learn([secrets(), secretArguments]);
    const parts = new SecretParts(secretArguments, [wording, secrets()]);
    const show = (text: string): void =>
      call.report({ kind: "log", text: labelled(decodeName(unit.name), parts.hide(text)) });
    return runCommand(step, attributes, { stackDir: meta.stackDir, variables, scrubber, show, kill: call.kill });
  };
}
