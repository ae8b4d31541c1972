import { isList, isMap, Unknown, type PartialValue, type Type } from "@ubx/ir";
import { isIdentifier } from "@ubx/parser";
import { fieldOf, isSecret, partType } from "../values/parts.ts";

type Path = readonly (string | number)[];

export interface Difference {
  /** From the value that was compared: `["tags", "Team"]`. It stops at a secret. */
  readonly path: Path;
  readonly expected: PartialValue;
  readonly actual: PartialValue;
  readonly type: Type;
  /** One side is not known, so the two may yet be equal. */
  readonly undecided: boolean;
}

export interface Comparison {
  /** Whether `actual` may have keys that `expected` lacks. Lists always have to be of one length. */
  readonly subset: boolean;
}

export function formatPath(path: Path): string {
  const steps = path.map((step) =>
    typeof step === "string" && isIdentifier(step) ? `.${step}` : `[${JSON.stringify(step)}]`,
  );
  return steps.join("").replace(/^\./, "");
}

/** The smallest parts in which two values differ. A null and a missing key are the same. */
export function differences(
  expected: PartialValue,
  actual: PartialValue,
  type: Type,
  how: Comparison,
  path: Path = [],
): Difference[] {
  const whole = (undecided: boolean): Difference[] => [{ path, expected, actual, type, undecided }];
  if (expected instanceof Unknown || actual instanceof Unknown) return whole(true);

  let inner: Difference[];
  if (isList(expected) && isList(actual) && expected.length === actual.length) {
    inner = expected.flatMap((item, index) =>
      differences(item, actual[index] ?? null, partType(type, index), how, [...path, index]),
    );
  } else if (isMap(expected) && isMap(actual)) {
    const keys = new Set([...Object.keys(expected), ...(how.subset ? [] : Object.keys(actual))]);
    inner = [...keys].flatMap((key) =>
      differences(fieldOf(expected, key), fieldOf(actual, key), partType(type, key), how, [...path, key]),
    );
  } else {
    return expected === actual ? [] : whole(false);
  }
  return inner.length > 0 && isSecret(type) ? whole(inner.every(({ undecided }) => undecided)) : inner;
}
