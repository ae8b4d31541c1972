// `ignore_changes` with a path that OpenTofu cannot follow. The configuration sets that part to what is deployed.
import { isList, isMap, type AttributePath, type Attributes, type PartialValue, type Value } from "@ubx/plugin-sdk";
import { partsAt, withPartsOf } from "../expressions/parts.ts";
import { servedKeeping } from "../expressions/served.ts";
import { asSecretAs, call } from "../expressions/syntax.ts";
import { ANY, asValue } from "../expressions/term.ts";
import { isKnown } from "../expressions/translator.ts";
import { holdsMark, type Marked } from "../state/marked.ts";
import type { Draft } from "./draft.ts";
import { deployedAt, type Step } from "./path-steps.ts";

interface Branches {
  readonly value: Value;
  readonly isSecret: boolean;
}

/** The branches of a deployed object that lead along `steps`, in ubx spelling. */
function branchesOf(deployed: Marked, [step, ...rest]: readonly Step[]): Branches {
  const { value, secret } = deployed;
  if (!step) return { value, isSecret: holdsMark(secret) };
  if (!isList(value) && !isMap(value)) return { value: null, isSecret: false };
  const keys = step.field ? [step.field.name] : partsAt(value, step.key).map(([key]) => key);
  const parts = new Map(keys.map((key) => [key, branchesOf(deployedAt(deployed, step, key), rest)]));
  return {
    value: isList(value)
      ? value.map((_, at) => parts.get(at)?.value ?? null)
      : Object.fromEntries([...parts].map(([key, part]) => [key, part.value])),
    isSecret: [...parts.values()].some(({ isSecret }) => isSecret),
  };
}

export function withKeptParts(
  props: Attributes,
  paths: readonly (readonly Step[])[],
  deployed: Marked,
  address: string,
  draft: Draft,
): Attributes {
  const { translator } = draft;
  let count = 0;
  return paths.reduce((given, steps) => {
    const { value: branches, isSecret: secret } = branchesOf(deployed, steps);
    const keep = (value: PartialValue, prior: Value, rest: AttributePath): PartialValue => {
      // It goes as one text. Otherwise each plain word in it would count as a secret, and be hidden everywhere.
      const subject = `what ignore_changes keeps of ${address}`;
      const json = draft.variable(`kept.${count++}.${address}`, {
        kind: "value",
        subject,
        value: JSON.stringify([prior]),
        secret,
      });
      const code = `${call("jsondecode", json)}[0]`;
      if (rest.length > 0) return asValue(servedKeeping(translator.term(value), code, rest, translator));
      // The unit still depends on whatever the source reads there, and the part is secret if that is.
      return asValue({ code: isKnown(value) ? code : asSecretAs(code, translator.term(value).code), type: ANY });
    };
    const path = steps.map(({ key }) => key);
    const changed = withPartsOf(given, branches, path, keep);
    return isMap(changed) ? changed : given;
  }, props);
}
