// A saved plan holds a digest of its program and one of its changes. Both cover only the fields listed here, so a field
// that a later release adds to the IR or to a plan does not make the plans of an earlier release stale.
import { createHash } from "node:crypto";
import type { Program } from "@ubx/ir";
import type { Plan } from "@ubx/plugin-sdk/engine";
import { planJson } from "../plan-json.ts";

const SCOPE = "inputs:input locals:local resources:resource outputs:output order";

/**
 * The fields that count in each kind of object, in order. `name:kind` holds an object of that kind, or a list of them.
 * Any other field counts whole. Never remove or reorder a field.
 *
 * List a new field if the source can set it and it changes what is deployed. It must be absent from a program that does
 * not use it. Earlier plans then still apply, and become stale when the source starts to use it.
 */
export const COUNTED_FIELDS: Readonly<Record<string, string>> = {
  program: `stack_name env engine runtime backend ${SCOPE} providers:provider modules:module cross_stacks:crossStack default_tags:expression moves:move removed files:file schema:schema`,
  module: `id directory ${SCOPE} providers:provider early_outputs:prop`,
  input: "name type:type description default sensitive ephemeral validations:validation location:location value",
  validation: "condition:expression message:expression",
  local: "name value:expression location:location revealed",
  resource:
    "address kind name type type_path props:prop module npm:component for_clause:loop when:expression providers lifecycle:lifecycle timeouts:timeouts import_id:expression depends_on dependencies location:location picks:pick known_at_plan early:prop",
  prop: "key value:expression",
  component: "package version class",
  loop: "kind value:expression",
  lifecycle:
    "prevent_destroy:expression retain_on_delete:expression create_before_destroy:expression ignore_changes replace_on_changes preconditions:validation postconditions:validation replace_triggered_by:trigger",
  trigger: "block key:expression path",
  pick: "provider key:expression slot",
  timeouts: "create:expression update:expression delete:expression",
  output: "name value:expression description sensitive when:expression depends_on location:location",
  provider: "address package alias version props:prop location:location for_each:expression slot source source_version",
  crossStack: "name project environment:expression backend:expression",
  move: "from to",
  file: "function directory arguments result",
  location: "file line column",

  literal: "kind type:type value",
  expression:
    "kind type:type stack name block early instance:expression attribute items:expression entries:entry target:expression operator operand:expression operators operands:expression key_variable value_variable collection:expression condition:expression when_true:expression when_false:expression key:expression value:expression group to:type function directory arguments:expression spread deferred path:expression variables:expression templates:template inline",
  entry: "key:expression value:expression",
  template: "path body:expression",
  type: "kind values element:type elements:type fields:field name options:type block of:type secret origin ephemeral nullable",
  field: "name type:type optional default",

  schema: "packages:package types:schemaType objects:objects",
  package: "name npm:npm terraform",
  npm: "name version",
  schemaType: "kind name path token member terraform deprecated inputs outputs",
  object: "fields:schemaField",
  schemaField: "name pulumi type:type terraform terraform_form required deprecated secret suggestions",

  plan: "changes:change output_changes:outputChange summary",
  change: "address action moved_from attributes:attribute",
  attribute: "path old:shown new:shown forces_replacement",
  outputChange: "name old:shown new:shown",
  shown: "kind value",
};

const fieldsByKind = new Map(
  Object.entries(COUNTED_FIELDS).map(([kind, fields]) => {
    const pairs = fields.split(" ").map((field) => field.split(":"));
    return [kind, new Map(pairs.map(([name = "", holds]) => [name, holds]))];
  }),
);

/** Release 0.1 hashed each object's keys in the order in which the compiler built them. */
type KeyOrder = "listed" | "as-built";

function counted(value: unknown, kind: string | undefined, order: KeyOrder): unknown {
  if (kind === undefined || typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => counted(item, kind, order));
  const own = new Map(Object.entries(value));
  if (kind === "objects") return Object.fromEntries([...own].map(([key, one]) => [key, counted(one, "object", order)]));
  const fields = fieldsByKind.get(kind === "expression" && own.get("kind") === "literal" ? "literal" : kind);
  if (!fields) throw new Error(`no fields are listed for ${kind}`);
  const names = [...(order === "listed" ? fields : own).keys()].filter((name) => own.has(name) && fields.has(name));
  return Object.fromEntries(names.map((name) => [name, counted(own.get(name), fields.get(name), order)]));
}

const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");

/** A name that only comes from the directory is left out, because the job that applies may check out under another. */
export function programDigest(program: Program, projectIsWritten: boolean, order: KeyOrder = "listed"): string {
  const named = { ...program, stack_name: projectIsWritten && program.stack_name };
  return sha256(JSON.stringify(counted(named, "program", order)));
}

export function isSameProgram(digest: string, program: Program, projectIsWritten: boolean): boolean {
  return (["listed", "as-built"] as const).some((order) => digest === programDigest(program, projectIsWritten, order));
}

export function changesDigest(plan: Plan): string {
  return sha256(JSON.stringify(counted(planJson(plan), "plan", "listed")));
}
