// A plan, to and from its message.
import type { Action, Plan } from "../engine.ts";
import {
  attributeFromWire,
  attributeToWire,
  changeFromWire,
  changeToWire,
  valuesFromWire,
  valuesToWire,
} from "./changes.ts";
import type * as wire from "./wire.ts";

/** For a client that reads only `summary`. */
function inWords({ changes, outputChanges = [] }: Plan): string {
  const lines = [
    ...changes.map(({ action, address }) => `${action} ${address}`),
    ...outputChanges.map(({ path }) => `change output.${path}`),
  ];
  return lines.join("\n") || "No changes.";
}

export function planToWire(plan: Plan): wire.PlanResponse {
  const { changes, summary, outputChanges = [], stateFingerprint = "", secretsSeal = "", newEnvironment } = plan;
  return {
    summary: summary || inWords(plan),
    summaryRepeatsChanges: !summary,
    error: "",
    help: "",
    changes: changes.map(changeToWire),
    outputChanges: outputChanges.map(attributeToWire),
    stateFingerprint,
    secretsSeal,
    newEnvironment: newEnvironment && { names: [...newEnvironment.existing] },
    stacksRead: plan.stacksRead && { names: [...plan.stacksRead] },
    values: (plan.values ?? []).map(valuesToWire),
  };
}

export function planFromWire(response: wire.PlanResponse, assumed: Action): Plan {
  const { changes, summary, outputChanges, stateFingerprint, secretsSeal, newEnvironment } = response;
  return {
    changes: changes.map((change) => changeFromWire(change, assumed)),
    summary: response.summaryRepeatsChanges || summary.trim() === "" ? undefined : summary,
    outputChanges: outputChanges.length > 0 ? outputChanges.map(attributeFromWire) : undefined,
    stateFingerprint: stateFingerprint || undefined,
    secretsSeal: secretsSeal || undefined,
    newEnvironment: newEnvironment && { existing: newEnvironment.names },
    stacksRead: response.stacksRead?.names,
    values: response.values.length > 0 ? response.values.map(valuesFromWire) : undefined,
  };
}
