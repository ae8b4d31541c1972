// `ubx import`. A preview imports the object into a throw-away state, and its step tells the inputs that the provider has
// read. Pulumi's providers leave defaults and conflicting attributes out of those by themselves.
import { evaluate, type Prop, type Resource, type SchemaField } from "@ubx/ir";
import { EngineError, type FoundObject, type ObjectRequest } from "@ubx/plugin-sdk/engine";
import type { StepEventMetadata } from "@pulumi/pulumi/automation/index.js";
import { isDerived } from "@ubx/plugin-sdk/rules";
import { foundAttributes } from "../changes/attributes.ts";
import { RunRecord } from "../changes/run-record.ts";
import { StepLog } from "../changes/step-log.ts";
import { generate } from "../project/artifact.ts";
import { configFileName } from "../project/project-files.ts";
import { withRunner } from "../run/operation.ts";
import type { PulumiRun } from "../run/session.ts";
import { settledState } from "../state/access.ts";
import { withOtherStacks } from "./other-stacks.ts";
import { rehearsalBackend } from "./plan.ts";
import { prepare } from "./preparation.ts";

/** Pulumi's events have this in the place of a secret setting's value, wherever a text repeats it. */
const FILTERED = "[secret]";

/** An SDK's class wants each required attribute. Pulumi replaces them with the object's own, because all are ignored. */
function ignoringAll(unit: Resource, fields: readonly SchemaField[]): Resource {
  const known = fields.filter(({ pulumi }) => pulumi !== undefined);
  const props = known.flatMap(({ name, required }): Prop[] =>
    required ? [{ key: name, value: { kind: "literal", type: { kind: "string" }, value: "" } }] : [],
  );
  return { ...unit, props, lifecycle: { ...unit.lifecycle, ignore_changes: known.map(({ name }) => [name]) } };
}

async function importStep(session: PulumiRun, request: ObjectRequest): Promise<StepEventMetadata> {
  const { address, program, meta } = request;
  const compiled = generate(request);
  const setup = { packageJson: compiled.files["package.json"], variables: { UBX_SHOW_IMPORTED: "true" } };
  return withRunner(session, setup, async (runner) => {
    session.call.report({ kind: "phase", name: "reading the object" });
    // State is needed only if the provider's settings read other blocks.
    const stored = await settledState(session);
    const state = program.resources.length > 1 ? stored : undefined;
    session.useKeyFor(stored, compiled.files[configFileName(meta.env)]);
    const own = prepare(session, compiled, { ...request, targets: state ? [address] : [] }, state);
    const prepared = await withOtherStacks(session, own);
    const { operation, book, shapes, declarations } = prepared;
    // A copy of state cannot use the key of an https:// backend.
    const backend = state && session.backend.kind === "service" ? undefined : await rehearsalBackend(session, prepared);
    const record = new RunRecord();
    const run = { ...operation, state, book, log: new StepLog(book, shapes), record, backend, intercept: () => true };
    const failure = await runner.perform({ verb: "preview", ...run }).catch((error: unknown) => {
      if (error instanceof EngineError && !session.call.interrupt.aborted) return error;
      throw error;
    });
    // The provider may refuse the very inputs that it has read. They are still the best start for the user.
    const step = record.imports.get(declarations.all.find(({ instance }) => instance.address === address)?.urn ?? "");
    if (step && failure) session.call.report({ kind: "diagnostic", severity: "warning", message: failure.message });
    if (step) return step;
    throw failure ?? new EngineError(`Pulumi has read no object for ${address}`);
  });
}

export async function readObject(session: PulumiRun, request: ObjectRequest): Promise<FoundObject> {
  const { program, address } = request;
  const { resource: unit, importId = "" } = evaluate(program).instances.find((one) => one.address === address) ?? {};
  const type = program.schema.types.find(({ kind, name }) => kind === "resource" && name === unit?.type);
  if (!unit || type?.token === undefined) throw new EngineError(`Pulumi has no type for ${address}`);
  const shape = { ...type, object: (key: string) => program.schema.objects[key] };
  const fields = shape.object(type.inputs)?.fields ?? [];
  const resources = program.resources.map((one) => (one.address === address ? ignoringAll(one, fields) : one));

  const step = await importStep(session, { ...request, program: { ...program, resources } });
  const holdsSecret = (text: string): boolean =>
    session.scrubber.scrub(text) !== text ||
    (program.inputs.some((input) => input.sensitive) && text.includes(FILTERED));
  const { attributes, secrets } = foundAttributes(step.old?.inputs ?? {}, shape, holdsSecret);
  const written = fields.filter(
    ({ name, required }) => required || !isDerived(type.name, name, attributes[name] ?? null, importId),
  );
  const isWritten = (name: unknown): boolean => written.some((field) => field.name === name);
  return {
    attributes: Object.fromEntries(Object.entries(attributes).filter(([name]) => isWritten(name))),
    secrets: secrets.filter(([name]) => isWritten(name)),
  };
}
