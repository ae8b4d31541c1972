// `ubx import`. The object is read into a throw-away state, and plans on such a state find the attributes that describe it.
import {
  EngineError,
  evaluate,
  type Call,
  type FoundObject,
  type ObjectRequest,
  type Resource,
  type Value,
} from "@ubx/plugin-sdk";
import { faultsError, isDerived } from "@ubx/plugin-sdk/rules";
import { plannedChanges } from "../changes/changes.ts";
import { secretsAt, Speller } from "../changes/spelling.ts";
import { withUbxAddresses } from "../names.ts";
import { questionOf, type Question } from "../operations/question.ts";
import { onCopy } from "../operations/on-copy.ts";
import { settledState } from "../operations/recovery.ts";
import { DataKeys } from "../run/keyring.ts";
import { TofuRun } from "../run/session.ts";
import type { Workdir } from "../run/workdir.ts";
import { markedUnit } from "../state/marked.ts";
import { snapshotOf, type Path, type Snapshot } from "../state/snapshot.ts";
import { build, settingsOf, type Setting } from "./settings.ts";
import { shortest, type Description, type Omitted, type Verdict } from "./shortest.ts";
import { trialsOf, withUnits } from "./trials.ts";

interface Reading {
  readonly session: TofuRun;
  readonly request: ObjectRequest;
  readonly unit: Resource;
  /** It is empty, unless the provider's settings read other blocks. */
  readonly stored: Snapshot;
}

async function onStateCopy<Result>(
  { session, request, stored }: Reading,
  work: (workdir: Workdir, question: Question) => Promise<Result>,
): Promise<Result> {
  const question = await questionOf(session, { ...request, targets: [] }, stored);
  return onCopy(session, question, async (workdir, write) => {
    if (stored.file) await write(stored.file);
    return work(workdir, question);
  });
}

function inPlainWords(error: unknown, address: string, id: string): never {
  if (!(error instanceof EngineError) || !error.message.includes("Error: ")) throw error;
  if (error.message.includes("Cannot import non-existent remote object"))
    throw new EngineError(
      `the provider finds no object with the id ${JSON.stringify(id)} for ${address}`,
      "check the id's form on the provider's page for this type, and the provider's account and region",
    );
  const said = withUbxAddresses(error.message).slice(error.message.indexOf("Error: "));
  throw new EngineError(`${address} cannot be read: ${said.replace(/^Error: /, "").replace(/\s+/g, " ")}`);
}

function readSettings(reading: Reading, id: string): Promise<Setting[]> {
  const { session, request, unit } = reading;
  const { address } = unit;
  const program = withUnits(request.program, unit, [{ ...unit, import_id: undefined }]);
  return onStateCopy({ ...reading, request: { ...request, program } }, async (workdir, { units, catalog }) => {
    const { tofuAddress = "" } = units.find((one) => one.address === address) ?? {};
    const state = await workdir.import(tofuAddress, id).catch((error: unknown) => inPlainWords(error, address, id));
    const found = state.units.find((one) => one.address === address);
    if (!found) throw new EngineError(`OpenTofu has read no object for ${address}`);
    session.scrubber.learn(secretsAt(address, markedUnit(found), catalog));
    // The id is written in any case, so hiding a part of it would hide nothing.
    const speller = new Speller(catalog, (text) => !id.includes(text) && session.scrubber.scrub(text) !== text);
    const type = catalog.typeOf(unit);
    return settingsOf(speller.attributes(address, "inputs", markedUnit(found)), type, catalog.objects).filter(
      ({ field, part }) => field.required || !isDerived(type.name, field.name, "value" in part ? part.value : null, id),
    );
  });
}

/** A unit that the provider refuses ends the whole plan, so the others are planned again without it. */
async function judge(reading: Reading, settings: readonly Setting[], variants: readonly Omitted[]): Promise<Verdict[]> {
  if (variants.length === 0) return [];
  const { session, request, unit } = reading;
  const { program, secretInputs, addresses } = trialsOf(request.program, unit, settings, variants);
  const trial = { ...request, program, secretInputs: { ...request.secretInputs, ...secretInputs } };
  try {
    // A provider may store a block without an attribute that it requires.
    const { failures } = evaluate(program);
    if (failures.some(({ address = "" }) => addresses.includes(address))) throw faultsError(failures);
    return await onStateCopy({ ...reading, request: trial }, async (workdir, { units, catalog, flags }) => {
      const targets = units.flatMap((one) => (addresses.includes(one.address) ? `-target=${one.tofuAddress}` : []));
      const { plan } = await workdir.plan([...flags, ...targets]);
      const changes = plannedChanges(plan, catalog, session.scrubber, units);
      return addresses.map((address) => {
        const { attributes = [] } = changes.find((change) => change.address === address) ?? {};
        return { faults: [], changes: attributes.map(({ path }) => path) };
      });
    });
  } catch (error) {
    const faults = addresses.map((address) =>
      error instanceof EngineError ? error.faults.filter((fault) => fault.address === address) : [],
    );
    if (faults.flat().length === 0) throw error;
    const rest = await judge(
      reading,
      settings,
      variants.filter((_, at) => faults[at]?.length === 0),
    );
    return faults.map((own) => (own.length === 0 && rest.shift()) || { faults: own, changes: [] });
  }
}

function warnOfMismatch({ faults, changes, evaded }: Description, address: string, call: Call): void {
  const warn = (message: string): void => call.report({ kind: "diagnostic", severity: "warning", address, message });
  const reasons = new Set(faults.map(({ message }) => message));
  for (const reason of reasons) warn(`the provider will refuse it until you complete it: ${reason}`);
  for (const { message } of faults.length > 0 ? [] : evaded)
    warn(`an empty value stands for what the provider cannot read back. Replace it, because of this: ${message}`);
  if (changes.length > 0) warn(`the import will also set what the provider cannot read back: ${changes.join(", ")}`);
}

export async function readObject({ meta, call, variables }: TofuRun, request: ObjectRequest): Promise<FoundObject> {
  const { program, address } = request;
  const { resource: unit, importId } = evaluate(program).instances.find((one) => one.address === address) ?? {};
  if (!unit || importId === undefined) throw new EngineError(`${address} imports nothing`);
  // What is said of the trials is no news about the user's stack.
  const report: Call["report"] = (event) => {
    if (event.kind === "phase" ? event.name !== "planning" : !("address" in event && event.address)) call.report(event);
  };
  const session = new TofuRun(meta, { ...call, report }, variables, new DataKeys());
  const stored = program.resources.length > 1 ? await settledState(session) : snapshotOf("");
  const reading = { session, request, unit, stored };

  call.report({ kind: "phase", name: "reading the object" });
  const settings = await readSettings(reading, importId);
  call.report({ kind: "phase", name: "finding the provider's defaults" });
  const description = await shortest(settings, (variants) => judge(reading, settings, variants));
  warnOfMismatch(description, address, call);

  const secrets: Path[] = [];
  const attributes = build<Value>(settings, description.omitted, {
    known: (value) => value,
    secret(_value, _type, path) {
      secrets.push(path);
      return null;
    },
    list: (items) => items,
    object: Object.fromEntries,
  });
  return { attributes: Object.fromEntries(attributes), secrets };
}
