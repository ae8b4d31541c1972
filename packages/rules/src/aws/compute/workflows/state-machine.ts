import type { Attribute } from "../../../frame/attribute.ts";
import type { Report, Rule } from "../../../frame/rule.ts";
import { excludes, isBlank, needs } from "../../../values/presence.ts";

const GO_ON = ["Task", "Pass", "Wait", "Parallel", "Map"];
const TYPES = [...GO_ON, "Choice", "Succeed", "Fail"];

function checkState(state: Attribute, report: Report): void {
  const [type, next, end] = [state.at("Type"), state.at("Next"), state.at("End")];
  if (type.isUnset) report(state, `${state.label} needs a Type`);
  if (type.text === undefined) return;
  if (!TYPES.includes(type.text))
    return report(type, `${type.shown} is not a type of state`, { help: `they are ${TYPES.join(", ")}` });
  if (!GO_ON.includes(type.text)) excludes(report, [type, `a ${type.text} state`], [next, end]);
  else if (isBlank(next) && isBlank(end)) report(state, `${state.label} needs Next or End`);
  else if (end.bool) excludes(report, [end, "a state that ends the machine"], [next]);
  if (type.text === "Task") needs(report, [type, "a Task state"], [state.at("Resource")]);
  for (const inner of ["Branches", "Iterator", "ItemProcessor"].flatMap((name) => state.all(name)))
    checkMachine(inner, report);
}

function checkMachine(machine: Attribute, report: Report): void {
  const [start, states] = [machine.at("StartAt"), machine.at("States")];
  needs(report, [machine.unit, "a state machine"], [start, states]);
  if (!states.count) return;
  const all = new Map(states.entries);
  const jumps = [
    start,
    ...[...all.values()].flatMap((state) =>
      ["Next", "Default", "Choices.Next", "Catch.Next"].flatMap((path) => state.all(path)),
    ),
  ];
  const missing = jumps.filter(({ text }) => text !== undefined && !all.has(text));
  for (const jump of missing) report(jump, `there is no state ${jump.shown}`);
  const reached = new Set(jumps.map(({ text }) => text));
  const isWhole =
    missing.length === 0 &&
    !reached.has(undefined) &&
    [...all.values()].every(
      (state) => state.at("Choices").count !== undefined && state.at("Catch").count !== undefined,
    );
  for (const [name, state] of all) {
    checkState(state, report);
    if (isWhole && !reached.has(name)) report(state, `nothing leads to the state "${name}"`);
  }
}

/** Each state that a definition names exists, and each state says what follows it. */
export const stateMachine: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/step-functions/latest/dg/statemachine-structure.html",
  types: ["aws_sfn_state_machine"],
  check(machine, report) {
    const definition = machine.get("definition").json;
    if (definition) checkMachine(definition, report);
  },
};
