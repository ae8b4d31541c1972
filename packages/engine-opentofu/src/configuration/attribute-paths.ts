// The paths of `ignore_changes` and `replace_on_changes`, in Terraform's spelling.
import {
  isMap,
  Unknown,
  type AttributePath,
  type Attributes,
  type PartialValue,
  type SchemaSlice,
} from "@ubx/plugin-sdk";
import { partsAt } from "../expressions/parts.ts";
import { quote } from "../expressions/syntax.ts";
import { Refusal } from "../refusal.ts";
import type { Marked } from "../state/marked.ts";
import { deployedAt, providerPath, type Step } from "./path-steps.ts";
import { isWrapped } from "./reading.ts";

/** `all` arrives as a path for each attribute of the program's own schema, those that Terraform lacks included. */
export function isAll(paths: readonly AttributePath[], inputs: string, schema: SchemaSlice): boolean {
  const whole = new Set(paths.flatMap((path) => (path.length === 1 ? path : [])));
  return whole.size > 0 && schema.objects[inputs]?.fields.every(({ name }) => whole.has(name)) === true;
}

/** Every element of a collection is the collection, with those that have been added elsewhere. */
export const withoutFinalSplats = (path: AttributePath): AttributePath =>
  path.slice(0, path.findLastIndex((key) => key !== null) + 1);

/** In a value of any type OpenTofu follows a key only as a field. Given an index, it would ignore the whole object. */
export const canOpenTofuFollow = (steps: readonly Step[]): boolean =>
  steps.every(
    ({ key, within }) =>
      within === undefined || (within === "free" && (typeof key === "number" || /^[A-Za-z_][\w-]*$/.test(key ?? ""))),
  );

const refusal = (message: string): Refusal =>
  new Refusal(message, { help: "name the whole attribute", attribute: "ignore_changes" });

export function refuseSets(steps: readonly Step[]): void {
  const set = steps.slice(0, -1).find(({ field }) => field?.unordered)?.field;
  if (set) throw refusal(`ignore_changes names a part of "${set.terraform}", which is a set and has no order`);
}

/**
 * OpenTofu has no `[*]`, so the path is written once for each element. If those are not known, it is written for each that
 * is deployed, because there is nothing to ignore in any other.
 */
function spelledOut(steps: readonly Step[], value: PartialValue, deployed: () => Marked): Step[][] {
  const [step, ...rest] = steps;
  if (!step || steps.every(({ key }) => key !== null)) return [[...steps]];
  const partsOfUnknown = (): [string | number, PartialValue][] => {
    if (step.key !== null) return [[step.key, value]];
    const { value: collection, secret } = deployed();
    if (secret === true && isMap(collection))
      throw refusal("ignore_changes has a [*] for a secret map, whose keys would have to be written to a file");
    return partsAt(collection, null).map(([key]) => [key, value]);
  };
  return (value instanceof Unknown ? partsOfUnknown() : partsAt(value, step.key)).flatMap(([key, part]) =>
    spelledOut(rest, part, () => deployedAt(deployed(), step, key)).map((tail) => [{ ...step, key }, ...tail]),
  );
}

function written(steps: readonly Step[]): string {
  const write = ({ key, field, within }: Step, at: number): string => {
    if (field) return `${at === 0 ? "" : "."}${field.terraform}${isWrapped(field) && steps[at + 1] ? "[0]" : ""}`;
    return typeof key !== "string" ? `[${key}]` : within ? `.${key}` : `[${quote(key)}]`;
  };
  return steps.map(write).join("");
}

/** For OpenTofu's own `ignore_changes`. */
export const ignoredPaths = (steps: readonly Step[], props: Attributes, deployed: () => Marked): string[] =>
  spelledOut(steps, props, deployed).map(written);

export function watchedPath(steps: readonly Step[]): AttributePath {
  const hidden = steps.find(({ field }) => field?.write_only)?.field;
  if (!hidden) return providerPath(steps);
  throw new Refusal(
    `replace_on_changes names "${hidden.terraform}", which is write-only, so no change to it can be seen`,
    { help: "name the attribute that holds its version", attribute: "replace_on_changes" },
  );
}
