// The outputs of the adopted state.
import { isDeepStrictEqual } from "node:util";
import { isMap } from "@ubx/plugin-sdk";
import type { TofuPlan } from "../changes/tofu-plan.ts";
import { outputName, outputValue, type StateFile } from "../state/snapshot.ts";
import type { TerraformOutput } from "./terraform-state.ts";

const TYPE = ["object", { json: "string", secret: "bool" }];

interface Outputs {
  readonly stored: StateFile["outputs"];
  readonly warnings: readonly string[];
}

/**
 * If the objects are as the source has them, an output is what the source makes of them. Otherwise the plan's value may be one
 * that is not deployed yet, so an output that differs keeps Terraform's value until the next apply.
 */
export function adoptedOutputs(
  plan: TofuPlan,
  theirs: ReadonlyMap<string, TerraformOutput>,
  isUpToDate: boolean,
): Outputs {
  const stored: StateFile["outputs"] = {};
  const [changed, exposed]: [string[], string[]] = [[], []];
  for (const [key, { after }] of Object.entries(plan.output_changes)) {
    const name = outputName(key);
    const [planned, old] = [outputValue.safeParse(after).data, theirs.get(name)];
    // Terraform stores no output that is null.
    const isSame = planned && isDeepStrictEqual(JSON.parse(planned.json), old?.value ?? null);
    const mayBeSecret = !isMap(after) || after.secret !== false;
    const value =
      isSame || (planned && isUpToDate) ? planned : old && { json: JSON.stringify(old.value), secret: mayBeSecret };
    if (!value) continue;
    if (old && !isSame && value === planned) changed.push(name);
    if (old?.sensitive && !value.secret) exposed.push(name);
    stored[key] = { value: { ...value, secret: value.secret || old?.sensitive === true }, type: TYPE, sensitive: true };
  }
  const declared = new Set(Object.keys(plan.output_changes).map(outputName));
  const said = (text: string, names: readonly string[]): string[] =>
    names.length > 0 ? [`${text}: ${names.join(", ")}`] : [];
  return {
    stored,
    warnings: [
      ...said("these outputs have another value than in Terraform's state", changed),
      ...said(
        "these outputs are sensitive in Terraform's state but not in the source, and stay secret only until the next apply",
        exposed,
      ),
      ...said(
        "these outputs of Terraform's state are not in the source, and are left out",
        [...theirs.keys()].filter((name) => !declared.has(name)),
      ),
    ],
  };
}
