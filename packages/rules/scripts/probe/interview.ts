// Asks a provider about one type. Questions about different attributes share a call, which makes the probe fast.
import { createHash } from "node:crypto";
import { readStored, store } from "./answers.ts";
import { configuration, filler, lineage, type Outline, type Place, type Settings } from "./places.ts";
import type { Complaint, Kind, Provider } from "./provider.ts";

/** The provider's reasons to refuse a value. There are none if it accepts it. */
export type Reasons = readonly string[];

interface Question {
  readonly place: Place;
  readonly value: unknown;
  readonly answer: (reasons: Reasons) => void;
  readonly isAlone?: true;
}

/** These are about what else is set, and not about the value. */
const ABOUT_OTHERS =
  /^(Missing (required argument|Configuration for|Attribute Configuration)|Invalid (combination|Attribute Combination|Block)|Conflicting config|Value for unconfig)/;

/** The provider did not look at the value, because of another one in the same call. */
const MASKING = /^Conflicting config|only one of `/;

const shorten = (text: string): string =>
  text.length < 1000 ? text : text.replace(/(.)\1{200,}/g, "$1…").slice(0, 30_000);

function keyOf(...parts: readonly unknown[]): string {
  const key = JSON.stringify(parts);
  return key.length < 100 ? key : createHash("sha1").update(key).digest("base64");
}

/** Below this many blocks, the provider's library may give an error the path of a neighbour. */
const RELIABLE_DEPTH = 3;

/** The start of the path that the provider gives for an error here. Places that share one are asked about apart. */
const reportedPath = (place: Place): string =>
  (lineage(place).find(({ collection }, index) => collection === "set" || index + 1 === RELIABLE_DEPTH) ?? place).path;

const isWithin = (inner: string, outer: string): boolean => `${inner}.`.startsWith(`${outer}.`);

export class Interview {
  readonly kind: Kind;
  readonly outline: Outline;
  readonly #validate: (config: object) => Promise<readonly Complaint[] | undefined>;
  readonly #file: string | undefined;
  readonly #answers: Map<string, readonly Complaint[]>;
  readonly #rivals = new Map<Place, Set<Place>>();
  readonly #companions = new Map<Place, Set<Place>>();
  /** Each value of these counts as accepted, from which no rule follows. */
  readonly #crashing = new Set<Place>();
  #waiting: Question[] = [];
  #isAsking = false;
  calls = 0;

  /** `file` holds the answers of earlier runs. */
  constructor(provider: Provider, kind: Kind, type: string, outline: Outline, file?: string) {
    this.kind = kind;
    this.outline = outline;
    this.#validate = (config) => provider.validate(kind, type, config);
    this.#file = file;
    this.#answers = (file && readStored(file)) || new Map();
  }

  save(): void {
    if (this.#file && this.calls > 0) store(this.#file, this.#answers);
  }

  /** The provider checks no value that is in a conflict or lacks what it needs, so questions must avoid both. */
  noteRivals(places: readonly Place[]): void {
    for (const place of places) {
      const others = places.filter((other) => other !== place);
      this.#rivals.set(place, new Set([...(this.#rivals.get(place) ?? []), ...others]));
    }
  }

  noteNeed(place: Place, companion: Place): void {
    this.#companions.set(place, new Set([...(this.#companions.get(place) ?? []), companion]));
  }

  /** Whether the place, with its blocks, conflicts with none of `others`. */
  fitsWith(place: Place, others: ReadonlySet<Place>): boolean {
    return lineage(place).every((outer) => ![...(this.#rivals.get(outer) ?? [])].some((rival) => others.has(rival)));
  }

  /** The place, its blocks, and all that they need. */
  company(place: Place): Set<Place> {
    const all = new Set(lineage(place));
    for (const member of all)
      for (const companion of this.#companions.get(member) ?? [])
        if (reportedPath(companion) !== reportedPath(place)) for (const outer of lineage(companion)) all.add(outer);
    return all;
  }

  /** All the errors when these places are set to anything. */
  async complaintsOf(places: Iterable<Place>): Promise<readonly Complaint[]> {
    const settings = new Map([...places].map((place) => [place, filler(place)]));
    const key = keyOf([...settings.keys()].map(({ path }) => path).sort());
    const complaints = this.#answers.get(key) ?? (await this.#call(settings)) ?? [];
    this.#answers.set(key, complaints);
    return complaints;
  }

  ask(place: Place, value: unknown): Promise<Reasons> {
    const known = this.#answers.get(keyOf(place.path, value));
    if (known) return Promise.resolve(known.map(([, text]) => text));
    if (this.#crashing.has(place)) return Promise.resolve([]);
    return new Promise((answer) => {
      this.#waiting.push({ place, value, answer });
      if (!this.#isAsking) void this.#askAll();
    });
  }

  async #call(settings: Settings): Promise<readonly Complaint[] | undefined> {
    this.calls++;
    const complaints = await this.#validate(configuration(this.outline, settings));
    return complaints?.map(([path, text]) => [path, shorten(text)]);
  }

  async #askAll(): Promise<void> {
    this.#isAsking = true;
    // The pause lets those who have had an answer ask their next question.
    for (await new Promise(setImmediate); this.#waiting.length > 0; await new Promise(setImmediate)) {
      const { batch, settings } = this.#nextBatch();
      const reply = await this.#call(settings);
      const complaints = reply ?? [];
      for (const question of batch) {
        const { place, value, answer } = question;
        const reported = reportedPath(place);
        const isMasked = complaints.some(
          ([path, text]) => (isWithin(reported, path) || isWithin(path, reported)) && MASKING.test(text),
        );
        if ((isMasked || !reply) && batch.length > 1) {
          this.#waiting.push({ ...question, isAlone: true });
          continue;
        }
        if (!reply) this.#crashing.add(place);
        const own = complaints.filter(([path, text]) => isWithin(path, reported) && !ABOUT_OTHERS.test(text));
        this.#answers.set(keyOf(place.path, value), own);
        answer(own.map(([, text]) => text));
      }
    }
    this.#isAsking = false;
  }

  #nextBatch(): { batch: readonly Question[]; settings: Settings } {
    const batch = new Map<string, Question>();
    const present = new Set<Place>();
    let isClosed = false;
    this.#waiting = this.#waiting.filter((question) => {
      const reported = reportedPath(question.place);
      if (batch.has(reported) || isClosed || (question.isAlone && batch.size > 0)) return true;
      isClosed = question.isAlone === true;
      const company = [...this.company(question.place)];
      if (!company.every((place) => this.fitsWith(place, present))) return true;
      for (const place of company) present.add(place);
      batch.set(reported, question);
      return false;
    });
    const settings = new Map([...present].map((place) => [place, filler(place)]));
    for (const { place, value } of batch.values()) settings.set(place, value);
    return { batch: [...batch.values()], settings };
  }
}
