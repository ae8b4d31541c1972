// What a provider has said of the values of one attribute, and which candidate rules survive that.
import { breachOf } from "../../src/limits/breach.ts";
import type { ValueLimits } from "../../src/limits/limits.ts";
import { readClaim, type Claim } from "./claims.ts";
import type { Reasons } from "./interview.ts";
import type { Tally } from "./tally.ts";

export interface Refusal<Value> {
  readonly value: Value;
  readonly reasons: Reasons;
  /** One for each reason. Undefined where it could not be read. */
  readonly claims: readonly (Claim | undefined)[];
}

const distinct = (all: readonly ValueLimits[]): ValueLimits[] => [
  ...new Map(all.map((limits) => [JSON.stringify(limits), limits])).values(),
];

export class Evidence<Value extends string | number> {
  readonly accepted: Value[] = [];
  readonly refusals: Refusal<Value>[] = [];
  readonly #answers = new Map<Value, Promise<boolean>>();
  readonly #ask: (value: Value) => Promise<Reasons>;
  readonly #tally: Tally;
  readonly #path: string;

  constructor(path: string, ask: (value: Value) => Promise<Reasons>, tally: Tally) {
    this.#path = path;
    this.#ask = ask;
    this.#tally = tally;
  }

  accepts(value: Value): Promise<boolean> {
    const answer = this.#answers.get(value) ?? this.#learn(value);
    this.#answers.set(value, answer);
    return answer;
  }

  async #learn(value: Value): Promise<boolean> {
    const all = await this.#ask(value);
    // That the empty string would do is learnt by asking about it.
    const said = [...new Set(all)].filter((reason) => !reason.includes("to be an empty string"));
    // Azure's provider follows this message with another that says the same in prose.
    const pattern = said.find((reason) => reason.includes("did not match regex"));
    const reasons = pattern && said.length === 2 ? [pattern] : said;
    if (all.length === 0) this.accepted.push(value);
    else this.refusals.push({ value, reasons, claims: reasons.map((reason) => readClaim(reason, value)) });
    return all.length === 0;
  }

  /** Those of the values that the provider accepts. */
  async sift(values: Iterable<Value>): Promise<Value[]> {
    const accepted: Value[] = [];
    for (const value of values) if (await this.accepts(value)) accepted.push(value);
    return accepted;
  }

  /** What the provider has said so far, without the attribute's name. */
  get fingerprint(): string {
    const name = new RegExp(
      String.raw`\b${this.#path.replaceAll(".", String.raw`\W+(\d+\W+)?`)}\b(\.\d+|\[\d+\])?`,
      "g",
    );
    const said = this.refusals.map(({ value, reasons }) => [String(value).length, reasons.join().replace(name, "")]);
    return JSON.stringify(said);
  }

  get claims(): ValueLimits[] {
    return distinct(this.refusals.flatMap(({ claims }) => claims.flatMap((claim) => claim?.limits ?? [])));
  }

  get isAllGenerated(): boolean {
    return this.refusals.every(({ claims }) => claims.every((claim) => claim?.isGenerated));
  }

  /** A rule with alternatives gives a reason for each, so a refusal with one reason shows a rule without them. */
  get plainRefusals(): Refusal<Value>[] {
    return this.refusals.filter(({ reasons }) => reasons.length === 1);
  }

  /** A claim that has stood alone must hold by itself. Of claims that have only come together, one is enough. */
  get candidates(): ValueLimits[] {
    const alone = distinct(this.plainRefusals.flatMap(({ claims }) => claims[0]?.limits ?? []));
    const known = new Set(alone.map((limits) => JSON.stringify(limits)));
    const together = this.refusals.flatMap(({ claims }) => {
      const read = claims.flatMap((claim) => claim?.limits ?? []);
      const isNew = read.length === claims.length && !read.some((limits) => known.has(JSON.stringify(limits)));
      const options = distinct(read.flatMap((limits) => limits.anyOf ?? limits));
      return isNew && options[0] ? [options.length === 1 ? options[0] : { anyOf: options }] : [];
    });
    return distinct([...alone, ...together]);
  }

  /** Whether the limits allow all that the provider has accepted, and there is an answer on each side of them. */
  agreesWith(limits: ValueLimits): boolean {
    const accepted = this.accepted.filter((value) => value !== "");
    return (
      (accepted.length > 0 || this.#goesBeyond(limits)) &&
      accepted.every((value) => !breachOf(value, limits)) &&
      this.refusals.some(({ value }) => breachOf(value, limits))
    );
  }

  /** Whether the provider asks for this format alone, and for something else once it has it, such as a kind of id. */
  #goesBeyond({ format }: ValueLimits): boolean {
    const asksForIt = ({ claims }: Refusal<Value>): boolean => claims.some((claim) => claim?.limits.format === format);
    return (
      format !== undefined &&
      this.plainRefusals.some(asksForIt) &&
      this.refusals.some((refusal) => !breachOf(refusal.value, { format }) && !asksForIt(refusal))
    );
  }

  /** Counts the refusals that the limits account for. */
  record(limits: ValueLimits = {}): void {
    const missed = this.refusals.filter(({ value }) => !breachOf(value, limits));
    this.#tally.count(this.#path, this.refusals.length, missed);
  }

  /** The candidates that the provider agrees with, as one. */
  conclude(candidates: readonly ValueLimits[]): ValueLimits | undefined {
    const kept = distinct(candidates).filter((limits) => this.#tally.judge(this.agreesWith(limits)));
    if (kept.length === 0) return undefined;
    const patterns = kept.flatMap((limits) => limits.patterns ?? []);
    const all: ValueLimits = Object.assign({}, ...kept, patterns.length > 0 && { patterns });
    const refusesEmpty = this.accepted.some((value) => value === "" && breachOf(value, all));
    return refusesEmpty ? { ...all, orEmpty: true } : all;
  }
}
