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
  /** The addresses of protected resources that would be deleted or replaced. */
  readonly endangered = new Set<string>();
  outputChanges: readonly AttributeChange[] = [];
  /** The stack's outputs as the program gave them, with their secrets in clear. */
  programOutputs: Properties = {};

  constructor(book: AddressBook, shapes: Shapes, report: (event: ResourceEvent) => void = () => undefined) {
    this.#book = book;
    this.#shapes = shapes;
    this.#report = report;
  }

  get changes(): Change[] {
    return [...this.#entries.values()].map(({ change }) => change);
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
    if (entry) {
      if (step.new) entry.change = change;
      return;
    }
    this.#entries.set(this.#keyOf(step), { change, open: action === "replace" ? 2 : 1, failed: false });
    this.#report({ kind: "resource", status: "started", ...change });
  }

  #finish(step: StepEventMetadata): void {
    if (this.#refreshing.delete(step.urn)) return this.#noteDrift(step);
    if (step.type === ROOT_TYPE) this.outputChanges = outputChanges(step.old?.outputs, step.new?.outputs);
    const entry = this.#entries.get(this.#keyOf(step));
    if (!entry || entry.failed || step.op === "replace") return;
    // Only now is it known what the imported object holds.
    if (entry.change.action === "import") entry.change = this.#describe(step, "import");
    if (--entry.open === 0) this.#report({ kind: "resource", status: "done", ...entry.change });
  }

  #noteDrift(step: StepEventMetadata): void {
    if (step.op !== "update" && step.op !== "delete") return;
    const address = this.#book.before(step.urn);
    const attributes = step.op === "update" ? driftChanges(step, this.#shapes(step.type, address)) : undefined;
    this.drift.push({ address: formatAddress(address), action: step.op, ...(attributes && { attributes }) });
  }

  #describe(step: StepEventMetadata, action: Action): Change {
    const path = step.new ? this.#book.after(step.urn, step.new.parent) : this.#book.before(step.urn);
    const address = formatAddress(path);
    const before = step.old && action !== "import" ? formatAddress(this.#book.before(step.old.urn)) : address;
    const shows = step.new && action !== "move" && (action !== "import" || (step.diffs ?? []).length > 0);
    const attributes = shows ? attributeChanges(step, this.#shapes(step.type, path)) : [];
    return {
      address,
      action,
      ...(before !== address && { movedFrom: before }),
      ...(attributes.length > 0 && { attributes }),
    };
  }
}
