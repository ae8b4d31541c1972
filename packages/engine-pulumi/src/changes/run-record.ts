import { isDeepStrictEqual } from "node:util";
import type { EngineEvent, StepEventMetadata } from "@pulumi/pulumi/automation/index.js";
import type { Reading, Registration } from "../child/protocol.ts";
import { holds, isSecret } from "../properties.ts";
import { isManaged } from "../state/addresses.ts";

/** An object as a refresh found it. Events hide its secrets. */
export interface Sighting {
  readonly isGone: boolean;
  readonly values: readonly unknown[];
  /** It is exactly as state has it. Nobody can tell that of an object with secrets. */
  readonly isAsStored: boolean;
}

const valuesOf = (state: StepEventMetadata["old"]): unknown[] => [state?.id, state?.inputs, state?.outputs];

/** What one Pulumi operation read and decided, by URN, so that a later one can be held to it. */
export class RunRecord {
  readonly sightings: Map<string, Sighting> = new Map();
  /** The last step of each object that has a new state, or else its delete. */
  readonly steps: Map<string, StepEventMetadata> = new Map();
  /** The steps that have read an object to import, even if they then failed. `old` is what they have read. */
  readonly imports: Map<string, StepEventMetadata> = new Map();
  readonly readings: Reading[] = [];
  readonly registrations: Registration[] = [];
  readonly #refreshing = new Set<string>();

  add({ resourcePreEvent, resOutputsEvent, resOpFailedEvent }: EngineEvent): void {
    const ended = (resOutputsEvent ?? resOpFailedEvent)?.metadata;
    if (ended?.op === "import" && ended.old) this.imports.set(ended.urn, ended);
    if (resourcePreEvent?.metadata.op === "refresh") this.#refreshing.add(resourcePreEvent.metadata.urn);
    const step = resOutputsEvent?.metadata;
    if (!step || !isManaged({ type: step.type, custom: (step.new ?? step.old)?.custom })) return;
    if (this.#refreshing.delete(step.urn)) {
      const values = valuesOf(step.new);
      const isAsStored = isDeepStrictEqual(valuesOf(step.old), values) && !holds(values, isSecret);
      this.sightings.set(step.urn, { isGone: !step.new, values, isAsStored });
    } else if (step.new || !this.steps.has(step.urn)) this.steps.set(step.urn, step);
  }

  note(message: Reading | Registration): void {
    if (message.kind === "reading") this.readings.push(message);
    else this.registrations.push(message);
  }

  /** An update is built from the object as state has it, which would undo a change that these are meant to ignore. */
  get updatedWhileIgnoring(): string[] {
    const ignoring = this.registrations.filter(({ ignoresChanges }) => ignoresChanges).map(({ urn }) => urn);
    return ignoring.filter((urn) => this.steps.get(urn)?.op === "update");
  }
}
