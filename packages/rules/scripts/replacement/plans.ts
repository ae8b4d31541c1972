// Asks a provider to plan changes to a resource, and reads which of them force a replacement.
import { isDeepStrictEqual } from "node:util";
import { ExtData } from "@msgpack/msgpack";
import { providerLimits } from "../../src/provider/tables.ts";
import { configuration, lineage, ubxPath, type Outline, type Place, type Settings } from "../probe/places.ts";
import type { Provider } from "../probe/provider.ts";
import type { ProbedType } from "../probe/types.ts";
import { BASES, DOCUMENTED } from "./bases.ts";
import type { Verdict } from "./tree.ts";
import { pairFor, type Pair } from "./values.ts";

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** What a plan leaves unknown is null in the made-up state. */
function settled(value: unknown): unknown {
  if (value instanceof ExtData) return null;
  if (Array.isArray(value)) return value.map(settled);
  return isObject(value) ? Object.fromEntries(Object.entries(value).map(([key, part]) => [key, settled(part)])) : value;
}

/** Each block on the way has one item. */
function holderOf(state: unknown, place: Place): Record<string, unknown> | undefined {
  const holder = lineage(place.parent).reduce((outer, { name }) => [isObject(outer) && outer[name]].flat()[0], state);
  return isObject(holder) ? holder : undefined;
}

const isOutside = ({ path }: Place, outer: string): boolean => !`${path}.`.startsWith(`${outer}.`);

class Planner {
  /** By ubx's dotted path. */
  readonly verdicts = new Map<string, Verdict>();
  readonly #provider: Provider;
  readonly #type: string;
  readonly #outline: Outline;
  readonly #pairs = new Map<Place, Pair>();
  readonly #base: Readonly<Record<string, unknown>>;

  constructor(provider: Provider, { type, terraform, outline }: ProbedType) {
    this.#provider = provider;
    this.#type = terraform;
    this.#outline = outline();
    this.#base = BASES[terraform] ?? {};
    for (const place of this.#outline.places) {
      const [first, second] = pairFor(place, providerLimits(type)?.attributes[ubxPath(lineage(place))]) ?? [];
      const own = this.#base[place.path] ?? first;
      if (own !== undefined) this.#pairs.set(place, [own, isDeepStrictEqual(own, second) ? first : second]);
    }
  }

  async run(): Promise<void> {
    const changeable = [...this.#pairs.keys()].filter(({ field, name }) => field && !name.endsWith("_wo"));
    if (await this.#create(this.#settings([], 0))) await this.#decide(changeable);
  }

  /** The base, with one of their two values for these places, and with what their blocks require. */
  #settings(places: readonly Place[], side: 0 | 1): Settings {
    const settings = new Map<Place, unknown>();
    const given = this.#outline.places.filter(({ path }) => path in this.#base);
    const open = new Set([...places, ...given].flatMap((place) => lineage(place.parent)));
    for (const place of this.#outline.places) {
      const isNeeded = given.includes(place) || (place.required && (!place.parent || open.has(place.parent)));
      if (isNeeded && place.block) open.add(place);
      if (open.has(place)) settings.set(place, 1);
      else if (places.includes(place)) settings.set(place, this.#pairs.get(place)?.[side]);
      else if (isNeeded) settings.set(place, this.#pairs.get(place)?.[0]);
    }
    return settings;
  }

  /** The state after such a resource is made. It has the provider's defaults, which would otherwise look like changes. */
  async #create(settings: Settings): Promise<Record<string, unknown> | undefined> {
    const config = configuration(this.#outline, settings);
    const plan = await this.#provider.plan(this.#type, null, config, config);
    const state = plan?.errors.length === 0 ? settled(plan.state) : undefined;
    return isObject(state) ? { ...state, ...("id" in state && { id: "one" }) } : undefined;
  }

  /** Changes all of them at once. Undefined if the provider refuses, or does not say which one it means. */
  async #change(places: readonly Place[], from: 0 | 1): Promise<(Verdict | undefined)[] | undefined> {
    const prior = await this.#create(this.#settings(places, from));
    if (!prior) return undefined;
    const after = this.#settings(places, from === 0 ? 1 : 0);
    const proposed = structuredClone(prior);
    for (const place of places) Object.assign(holderOf(proposed, place) ?? {}, { [place.name]: after.get(place) });
    const plan = await this.#provider.plan(this.#type, prior, proposed, configuration(this.#outline, after));
    if (plan?.errors.length !== 0) return undefined;

    const forcing = plan.replacing.map((path) => places.filter((place) => !isOutside(place, path)));
    if (forcing.some(({ length }) => length > 1)) return undefined;
    // A change may force a replacement in the name of an attribute that the provider works out from it.
    const isUnexplained = plan.replacing.length > 0 && forcing.flat().length === 0;
    return places.map((place) => {
      if (forcing.flat().includes(place)) return "r";
      const [was, is] = [prior, plan.state].map((state) => holderOf(state, place)?.[place.name]);
      return isUnexplained || isDeepStrictEqual(was, is) ? undefined : "u";
    });
  }

  /** Changes them there and back, because a provider may let a size grow, and not shrink. */
  async #decide(places: readonly Place[]): Promise<void> {
    const there = await this.#change(places, 0);
    const back = there && (await this.#change(places, 1));
    if (there && back) {
      for (const [index, place] of places.entries()) {
        const verdict = there[index] === back[index] ? there[index] : "varies";
        if (verdict) this.verdicts.set(ubxPath(lineage(place)), verdict);
        // Another attribute of the batch may have made the provider pass over this one.
        else if (places.length > 1 && !place.parent) await this.#decide([place]);
      }
    } else if (places.length > 1) {
      const ordered = places.toSorted((a, b) => (a.path < b.path ? -1 : 1));
      const half = places.length >> 1;
      await Promise.all([this.#decide(ordered.slice(0, half)), this.#decide(ordered.slice(half))]);
    }
  }
}

export async function planReplacements(provider: Provider, probed: ProbedType): Promise<ReadonlyMap<string, Verdict>> {
  const documented = DOCUMENTED[probed.terraform];
  if (documented) {
    const { places } = probed.outline();
    return new Map(
      places.flatMap((place) =>
        [documented[lineage(place)[0]?.name ?? ""]].flatMap((verdict) =>
          verdict ? [[ubxPath(lineage(place)), verdict] as const] : [],
        ),
      ),
    );
  }
  const planner = new Planner(provider, probed);
  await planner.run();
  return planner.verdicts;
}
