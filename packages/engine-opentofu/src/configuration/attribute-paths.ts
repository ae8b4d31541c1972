// The paths of `ignore_changes` and `replace_on_changes`, in Terraform's spelling.
import {
  findField,
  isList,
  isMap,
  Unknown,
  type AttributePath,
  type Attributes,
  type PartialValue,
  type SchemaField,
  type SchemaSlice,
  type Type,
} from "@ubx/plugin-sdk";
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
  /** A key inside a value of any type. OpenTofu follows it only as a field, and as an index ignores the whole object. */
  readonly isFree?: true;
}

function stepsOf(path: AttributePath, inputs: string, catalog: Catalog): Step[] {
  let type: Type | undefined = named(inputs);
  return path.flatMap((key, at): Step[] => {
    if (type?.kind === "string")
      throw new Refusal(
        `its lifecycle names a part of "${path[at - 1]}", which the Terraform provider keeps as one string`,
        { help: "name the whole attribute" },
      );
    if (type?.kind === "any")
      return [typeof key === "string" ? { key, field: { name: key, type }, isFree: true } : { key }];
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

/** OpenTofu has no `[*]`, so the path is written once for each element that `value` has. */
function spelledOut(path: AttributePath, value: PartialValue): AttributePath[] {
  if (!path.includes(null)) return [path];
  if (value instanceof Unknown)
    throw new Refusal("ignore_changes has a [*] for a list or a map that is Pending as a whole", {
      help: "name the whole attribute",
      attribute: "ignore_changes",
      unknown: true,
    });
  const [first, ...rest] = path;
  const parts = isList(value) ? [...value.entries()] : isMap(value) ? Object.entries(value) : [];
  return parts
    .filter(([key]) => first === null || key === first)
    .flatMap(([key, part]) => spelledOut(rest, part).map((tail) => [key, ...tail]));
}

/** Every element of a collection is the collection, with those that have been added elsewhere. */
const withoutFinalSplats = (path: AttributePath): AttributePath =>
  path.slice(0, path.findLastIndex((key) => key !== null) + 1);

/** `schema` is the program's own, in which the paths were checked. */
export function ignoredPaths(
  paths: readonly AttributePath[],
  props: Attributes,
  inputs: string,
  schema: SchemaSlice,
  catalog: Catalog,
): string[] | "all" {
  if (isAll(paths, inputs, schema)) return "all";
  const write = ({ key, field }: Step, at: number, steps: readonly Step[]): string => {
    if (steps[at]?.isFree && !/^[A-Za-z_][\w-]*$/.test(String(key)))
      throw new Refusal(`ignore_changes names "${key}" in a free-form value, where OpenTofu takes only plain names`, {
        help: "name the object that holds it",
        attribute: "ignore_changes",
      });
    if (steps[at - 1]?.field?.unordered)
      throw new Refusal(`ignore_changes names a part of "${steps[at - 1]?.key}", which is a set and has no order`, {
        help: "name the whole attribute",
        attribute: "ignore_changes",
      });
    return field ? `${at === 0 ? "" : "."}${key}` : `[${typeof key === "string" ? quote(key) : key}]`;
  };
  const written = (path: AttributePath): string => stepsOf(path, inputs, catalog).map(write).join("");
  return paths.map(withoutFinalSplats).flatMap((path) => {
    // A path that OpenTofu cannot follow is refused even while there is no element.
    written(path);
    return spelledOut(path, props).map(written);
  });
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
