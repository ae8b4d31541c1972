// What a translation has refused, and where in the source each refusal belongs.
import { EngineError, type EngineRefusal, type Instance, type Location } from "@ubx/plugin-sdk";
import type { Refusal } from "../refusal.ts";
import { providerOf } from "./catalog.ts";
import type { Draft } from "./draft.ts";
import { providerBody } from "./providers.ts";
import { writeInstance, type Source } from "./resources.ts";

/** A block, or one attribute of it. */
interface Place {
  readonly address: string;
  readonly location: Location;
  readonly attribute?: readonly string[];
}

/** Does some of the translation for the block at `address`, and gives what was refused. */
type Attempt = (address: string, work: () => void) => readonly Refusal[];

const SHOWN = 20;

export class Refusals {
  /** By place and message, so that a loop is named by its first instance. */
  readonly #found = new Map<string, EngineRefusal & Place>();
  #count = 0;
  readonly #attempt: Attempt;
  readonly #mayBeUnset: boolean;

  /** If inputs `mayBeUnset`, nothing is refused that their values could make right. */
  constructor(attempt: Attempt, mayBeUnset: boolean) {
    this.#attempt = attempt;
    this.#mayBeUnset = mayBeUnset;
  }

  #add(place: Place, refusals: readonly Refusal[], own?: Instance["resource"]): void {
    if (this.#mayBeUnset && refusals.some(({ details }) => details.unknown)) return;
    this.#count += refusals.length;
    for (const { message, expr, details } of refusals) {
      const attribute = [...(place.attribute ?? []), ...(details.attribute ? [details.attribute] : [])];
      const key = JSON.stringify([place.location, attribute, message]);
      if ((details.block ?? own) === own && !this.#found.has(key))
        this.#found.set(key, { ...place, attribute, expr, message, help: details.help });
    }
  }

  /** A type is refused at its own block, which is `own`, and not again wherever that block is read. */
  at(place: Place, work: () => void, own?: Instance["resource"]): void {
    this.#add(place, this.#attempt(place.address, work), own);
  }

  /** A refusal ends the translation of its block. So each part is then tried alone, to find them all and say where they are. */
  inInstance(instance: Instance, source: Source, draft: Draft, work: () => void): void {
    const { address, resource } = instance;
    const refusals = this.#attempt(address, work);
    if (refusals.length === 0) return;
    const before = this.#count;
    this.#inParts(instance, source, draft);
    // If no part is refused alone, the block as a whole still is.
    if (this.#count === before) this.#add({ address, location: resource.location }, refusals);
  }

  #inParts(instance: Instance, source: Source, draft: Draft): void {
    const { address, resource } = instance;
    const { location } = resource;
    const ofType = this.#attempt(address, () => draft.catalog.typeOf(resource));
    if (ofType.length > 0) return this.#add({ address, location }, ofType, resource);

    const lifecycle = { ...resource.lifecycle, ignore_changes: [], replace_on_changes: [] };
    const bare = { ...instance, resource: { ...resource, lifecycle }, props: {}, timeouts: {}, importId: undefined };
    const part = (name: string, given: Partial<Instance>): void =>
      this.at({ address, location, attribute: [name] }, () => writeInstance({ ...bare, ...given }, [], source, draft));
    for (const [name, value] of Object.entries(instance.props)) part(name, { props: { [name]: value } });
    part("lifecycle", { resource });
    part("timeouts", { timeouts: instance.timeouts });
    part("import", { importId: instance.importId });

    const terraform = providerOf(draft.catalog.typeOf(resource).terraform);
    for (const { provider, props } of instance.providers)
      for (const [name, value] of Object.entries(props))
        this.at({ address: provider.address, location: provider.location, attribute: [name] }, () =>
          providerBody(terraform, provider.package, { [name]: value }, draft),
        );
  }

  all(): EngineRefusal[] {
    return [...this.#found.values()];
  }

  requireNone(): void {
    if (this.#found.size === 0) return;
    const lines = [...this.#found.values()].map(
      ({ address, location: { file, line }, message, help }) =>
        `${address} (${file}:${line}): ${message}${help ? `; ${help}` : ""}`,
    );
    const more = lines.length > SHOWN ? [`and ${lines.length - SHOWN} more`] : [];
    throw new EngineError(
      ["the OpenTofu engine does not support:", ...lines.slice(0, SHOWN), ...more].join("\n  "),
      "nothing was changed. docs/opentofu.md lists what this engine refuses",
    );
  }
}
