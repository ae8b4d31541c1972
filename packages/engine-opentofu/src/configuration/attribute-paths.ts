// The paths of `ignore_changes` and `replace_on_changes`, in Terraform's spelling.
import { findField, type AttributePath, type SchemaField, type SchemaSlice, type Type } from "@ubx/plugin-sdk";
import { refuseUnnamed } from "../expressions/conversion.ts";
import { quote } from "../expressions/syntax.ts";
import { Refusal } from "../refusal.ts";
import { named, type Catalog } from "./catalog.ts";
import { isWrapped } from "./reading.ts";

interface Step {
  /** Null stands for every element. */
  readonly key: AttributePath[number];
  /** Absent for an index or a map's key. */
  readonly field?: SchemaField;
}

function stepsOf(path: AttributePath, inputs: string, catalog: Catalog): Step[] {
  let type: Type | undefined = named(inputs);
  return path.flatMap((key, at): Step[] => {
    if (type?.kind === "string")
      throw new Refusal(
        `its lifecycle names a part of "${path[at - 1]}", which the Terraform provider keeps as one string`,
        { help: "name the whole attribute" },
      );
    const field: SchemaField | undefined =
      type?.kind === "named" ? findField(catalog.objects(type.name), String(key)) : undefined;
    type = field ? field.type : type && "element" in type ? type.element : undefined;
    if (!field) return [{ key }];
    const step = { key: field.terraform ?? refuseUnnamed(field), field };
    return isWrapped(field) && at < path.length - 1 ? [step, { key: 0 }] : [step];
  });
}

/** `all` arrives as a path for each attribute, those that Terraform lacks included. */
function isAll(paths: readonly AttributePath[], inputs: string, schema: SchemaSlice): boolean {
  const whole = new Set(paths.flatMap((path) => (path.length === 1 ? path : [])));
  return whole.size > 0 && schema.objects[inputs]?.fields.every(({ name }) => whole.has(name)) === true;
}

/** `schema` is the program's own, in which the paths were checked. */
export function ignoredPaths(
  paths: readonly AttributePath[],
  inputs: string,
  schema: SchemaSlice,
  catalog: Catalog,
): string[] | "all" {
  if (isAll(paths, inputs, schema)) return "all";
  const write = ({ key, field }: Step, at: number, steps: readonly Step[]): string => {
    if (steps[at - 1]?.field?.unordered)
      throw new Refusal(`ignore_changes names a part of "${steps[at - 1]?.key}", which is a set and has no order`, {
        help: "name the whole attribute",
        attribute: "ignore_changes",
      });
    if (key === null)
      throw new Refusal("ignore_changes has a [*], which OpenTofu lacks", {
        help: "name the whole attribute",
        attribute: "ignore_changes",
      });
    return field ? `${at === 0 ? "" : "."}${key}` : `[${typeof key === "number" ? key : quote(key)}]`;
  };
  return paths.map((path) => stepsOf(path, inputs, catalog).map(write).join(""));
}

/** The empty path stands for all. */
export function watchedPaths(
  paths: readonly AttributePath[],
  inputs: string,
  schema: SchemaSlice,
  catalog: Catalog,
): AttributePath[] {
  if (isAll(paths, inputs, schema)) return [[]];
  const watch = ({ key, field }: Step): Step["key"] => {
    if (!field?.write_only) return key;
    throw new Refusal(`replace_on_changes names "${key}", which is write-only, so no change to it can be seen`, {
      help: "name the attribute that holds its version",
      attribute: "replace_on_changes",
    });
  };
  return paths.map((path) => stepsOf(path, inputs, catalog).map(watch));
}
