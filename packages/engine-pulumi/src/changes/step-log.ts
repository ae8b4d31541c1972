import type { EngineEvent, StepEventMetadata } from "@pulumi/pulumi/automation/index.js";
import { formatAddress } from "@ubx/ir";
import type { Action, AttributeChange, Change, ResourceEvent } from "@ubx/plugin-sdk/engine";
import type { Properties } from "../properties.ts";
import { isManaged, type AddressBook } from "../state/addresses.ts";
import { ROOT_TYPE } from "../state/deployment.ts";
import { attributeChanges, driftChanges, outputChanges } from "./attributes.ts";
import type { Shapes } from "./shapes.ts";

/** All the steps that Pulumi takes for one resource. A replacement has up to three, in either order. */
interface Entry {
  change: Change;
  /** The step that `change` describes. */
  step: StepEventMetadata;
  oldObject?: Change["oldObject"];
  /** How many of its steps must still finish. */
  open: number;
  failed: boolean;
}

function actionOf(step: StepEventMetadata): Action | undefined {
  const op: string = step.op;
  if (op === "create" || op === "update") return op;
  if (op === "import" || op === "import-replacement") return "import";
  if (op === "create-replacement" || op === "replace") return "replace";
  if (op === "delete-replaced" && !step.old?.delete) return "replace";
  if (op === "delete" || op === "delete-replaced") return step.old?.retainOnDelete ? "forget" : "delete";
  return op === "same" && step.old ? "move" : undefined;
}

/** The first step of a replacement tells. */
function fateOfOld({ op, old }: StepEventMetadata, action: Action): Change["oldObject"] {
  if (action !== "replace") return undefined;
  return old?.retainOnDelete ? "kept" : op === "delete-replaced" ? "deleted-first" : "deleted-after";
}

/** Turns the steps of one Pulumi operation into changes by ubx address. */
export class StepLog {
  readonly #book: AddressBook;
  readonly #shapes: Shapes;
  readonly #report: (event: ResourceEvent) => void;
  readonly #entries = new Map<string, Entry>();
  /** For a resource that moves as it is replaced, the key of its entry by its old URN. */
  readonly #keys = new Map<string, string>();
  readonly #refreshing = new Set<string>();
  /** What a refresh found. */
  readonly drift: Change[] = [];
  /** As in a `RefreshRequest`. */
  watched: readonly string[] = [];
  /** The addresses of protected resources that would be deleted or replaced. */
  readonly endangered = new Set<string>();
  /** The URNs of the imports that Pulumi goes on to update or replace, because the object is not as the unit says. */
  readonly unfitImports = new Set<string>();
  #outputs: { old?: Properties; next?: Properties } = {};
  /** The stack's outputs as the program gave them, with their secrets in clear. */
  programOutputs: Properties = {};

  constructor(book: AddressBook, shapes: Shapes, report: (event: ResourceEvent) => void = () => undefined) {
    this.#book = book;
    this.#shapes = shapes;
    this.#report = report;
  }

  get changes(): Change[] {
    return [...this.#entries.values()].map(({ change, oldObject }) =>
      oldObject && change.reason !== "unfinished" ? { ...change, oldObject } : change,
    );
  }

  /** Describes every change again, with the new values that `edit` gives. */
  revise(edit: (values: Properties) => Properties): void {
    for (const entry of this.#entries.values()) {
      const { step, change } = entry;
      if (step.new && change.attributes)
        entry.change = this.#describe({ ...step, new: { ...step.new, inputs: edit(step.new.inputs) } }, change.action);
    }
    this.#outputs.next &&= edit(this.#outputs.next);
  }

  get outputChanges(): AttributeChange[] {
    return outputChanges(this.#outputs.old, this.#outputs.next);
  }

  add({ resourcePreEvent, resOutputsEvent, resOpFailedEvent }: EngineEvent): void {
    if (resourcePreEvent) this.#start(resourcePreEvent.metadata);
    if (resOutputsEvent) this.#finish(resOutputsEvent.metadata);
    const failed = resOpFailedEvent && this.#entries.get(this.#keyOf(resOpFailedEvent.metadata));
    if (failed && !failed.failed) {
      failed.failed = true;
      this.#report({ kind: "resource", status: "failed", ...failed.change });
    }
  }

  /** After a run that succeeded: a replacement whose old object was already gone had no delete to wait for. */
  settle(): void {
    for (const entry of this.#entries.values())
      if (entry.open > 0) this.#report({ kind: "resource", status: "done", ...entry.change });
  }

  /** The step that deletes the old object of a replacement has the old URN, and the others have the new one. */
  #keyOf({ op, urn, old }: StepEventMetadata): string {
    if (op === "delete-replaced") return this.#keys.get(urn) ?? urn;
    if ((op !== "replace" && op !== "create-replacement") || !old || old.urn === urn) return urn;
    const wasDeletedFirst = this.#entries.get(old.urn)?.change.action === "replace";
    if (!this.#keys.has(old.urn)) this.#keys.set(old.urn, wasDeletedFirst ? old.urn : urn);
    return this.#keys.get(old.urn) ?? urn;
  }

  #start(step: StepEventMetadata): void {
    if (step.op === "refresh") return void this.#refreshing.add(step.urn);
    const action = actionOf(step);
    const change = action && this.#describe(step, action);
    if (!change) return;
    if (step.op === "replace" ? step.new?.protect : step.op === "delete" && step.old?.protect)
      this.endangered.add(change.address);
    if (!isManaged({ type: step.type, custom: (step.new ?? step.old)?.custom })) return;
    if (action === "move" && change.movedFrom === undefined) return;

    const entry = this.#entries.get(this.#keyOf(step));
    if (entry?.change.action === "import" && action !== "import") {
      this.unfitImports.add(step.urn);
      return void Object.assign(entry, step.new && { change: this.#describe(step, "import"), step });
    }
    const oldObject = entry?.oldObject ?? fateOfOld(step, action);
    if (entry) return void Object.assign(entry, { oldObject }, step.new && { change, step });
    this.#entries.set(this.#keyOf(step), {
      change,
      step,
      oldObject,
      open: action === "replace" ? 2 : 1,
      failed: false,
    });
    this.#report({ kind: "resource", status: "started", ...change });
  }

  #finish(step: StepEventMetadata): void {
    if (this.#refreshing.delete(step.urn)) return this.#noteDrift(step);
    if (step.type === ROOT_TYPE) this.#outputs = { old: step.old?.outputs, next: step.new?.outputs };
    const entry = this.#entries.get(this.#keyOf(step));
    if (!entry || entry.failed || step.op === "replace") return;
    // Only now is it known what the imported object holds.
    if (actionOf(step) === "import") Object.assign(entry, { change: this.#describe(step, "import"), step });
    if (--entry.open === 0) this.#report({ kind: "resource", status: "done", ...entry.change });
  }

  #noteDrift(step: StepEventMetadata): void {
    const path = this.#book.before(step.urn);
    const address = formatAddress(path);
    if (step.op === "delete") return void this.drift.push({ address, action: "delete" });
    if (step.op !== "update" && !(step.new && this.watched.some((name) => name.startsWith(`${path.at(-1)?.type}.`))))
      return;
    const isWatched = (attribute: string): boolean => this.watched.includes(`${path.at(-1)?.type}.${attribute}`);
    const attributes = driftChanges(step, this.#shapes(step.type, path), isWatched);
    if (step.op === "update" || attributes.length > 0) this.drift.push({ address, action: "update", attributes });
  }

  #reasonFor({ old, keys }: StepEventMetadata, action: Action, shown: readonly AttributeChange[]): Change["reason"] {
    if (action !== "replace") return old?.delete ? "leftover" : undefined;
    if (old && this.#book.awaitsReplacement(old.urn)) return "unfinished";
    // Pulumi names the attributes that read what is deleted first, even if their values stay the same.
    const isForced = shown.some(({ forcesReplacement }) => forcesReplacement);
    return !isForced && keys?.length ? "dependency" : undefined;
  }

  #describe(step: StepEventMetadata, action: Action): Change {
    const path = step.new ? this.#book.after(step.urn, step.new.parent) : this.#book.before(step.urn);
    const address = formatAddress(path);
    const before = step.old && action !== "import" ? formatAddress(this.#book.before(step.old.urn)) : address;
    const shows = step.new && action !== "move" && (actionOf(step) !== "import" || (step.diffs ?? []).length > 0);
    const attributes = shows ? attributeChanges(step, this.#shapes(step.type, path)) : [];
    const reason = this.#reasonFor(step, action, attributes);
    return {
      address,
      action,
      ...(reason && { reason }),
      ...(before !== address && { movedFrom: before }),
      ...(attributes.length > 0 && { attributes }),
    };
  }
}
