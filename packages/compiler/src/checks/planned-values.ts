// Policies and cloud rules again, on the values that a plan has and `validate` had not.
import type { CheckResult } from "@ubx/checker";
import type { Diagnostic } from "@ubx/diagnostics";
import {
  containsUnknown,
  evaluate,
  findSecret,
  isList,
  isMap,
  Unknown,
  type Evaluation,
  type Instance,
  type PartialValue,
} from "@ubx/ir";
import type { PlannedUnit } from "../api.ts";
import type { Stack } from "../project/open-stack.ts";
import { cloudFindings } from "./cloud-rules.ts";

const partOf = (whole: PartialValue, key: string): PartialValue =>
  isMap(whole) && Object.hasOwn(whole, key) ? (whole[key] ?? null) : null;

/** Whether `planned` could be what `written` turns out to be. A provider may have added defaults. */
function agrees(written: PartialValue, planned: PartialValue): boolean {
  if (written === null || written instanceof Unknown) return true;
  if (isMap(written)) return Object.entries(written).every(([key, part]) => agrees(part, partOf(planned, key)));
  if (!isList(written)) return String(written) === String(planned ?? "");
  return written.every((item) => isList(planned) && planned.some((other) => agrees(item, other)));
}

/** `written`, with its unknown parts taken from `planned`. What the source says stays, and no default is added. */
function filled(written: PartialValue, planned: PartialValue): PartialValue {
  if (planned === null || !containsUnknown(written)) return written;
  if (isMap(written))
    return Object.fromEntries(Object.entries(written).map(([key, part]) => [key, filled(part, partOf(planned, key))]));
  if (!isList(written)) return planned;
  if (!isList(planned)) return written;
  if (!written.some(isMap)) return planned;
  // A provider may keep a list of blocks in another order.
  return written.map((item) => {
    const [match = null, other] = planned.filter((candidate) => agrees(item, candidate));
    return other === undefined ? filled(item, match) : item;
  });
}

function withInputs(instance: Instance, { inputs }: PlannedUnit): Instance {
  const secret = instance.resource.props.filter(({ value }) => findSecret(value.type)).map(({ key }) => key);
  const props = Object.entries(instance.props).map(([key, value]) => [
    key,
    secret.includes(key) ? value : filled(value, partOf(inputs, key)),
  ]);
  return { ...instance, props: Object.fromEntries(props) };
}

/** What one rule says of one place, in whatever words. */
const subjectOf = ({ code, span, related = [] }: Diagnostic): string =>
  JSON.stringify([code, span, code === "policy-violation" && related[0]?.span]);

/** It gives every rule that is still undecided, and of the rest only what the compile has not reported. */
export function plannedFindings(stack: Stack, checked: CheckResult, units: readonly PlannedUnit[]): Diagnostic[] {
  const { program, inspection } = checked;
  if (!checked.evaluation.instances.some(({ props }) => containsUnknown(props))) return [];
  const planned = new Map(units.map((unit) => [unit.address, unit]));
  const evaluation = evaluate(program, checked.world, ({ address }) => planned.get(address)?.outputs);
  const instances = evaluation.instances.flatMap((instance) => {
    const unit = planned.get(instance.address);
    return unit ? withInputs(instance, unit) : [];
  });

  // A cloud has already accepted the units that stay as they are. And a rule can no longer tell that nothing refers to a
  // unit once references have become values, so the stack does not count as whole.
  const changing = new Map(instances.flatMap((one) => (planned.get(one.address)?.changes ? [[one.address, one]] : [])));
  const mixed: Evaluation = {
    ...inspection.evaluation,
    instances: inspection.evaluation.instances.map((instance) => changing.get(instance.address) ?? instance),
  };
  const cloud = cloudFindings(stack, { ...inspection, evaluation: mixed, isWhole: false }, program);

  const reported = new Set(stack.reader.diagnostics.map(subjectOf));
  return [...checked.judgePolicies({ ...evaluation, instances }), ...cloud].filter(
    (found) => found.code === "policy-undecided" || !reported.has(subjectOf(found)),
  );
}
