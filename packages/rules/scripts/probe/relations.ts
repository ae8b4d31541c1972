// Finds which attributes conflict, need each other, or form a group of which one must be set.
import type { Relation } from "../../src/limits/limits.ts";
import type { Interview } from "./interview.ts";
import { lineage, ubxPath, type Place } from "./places.ts";
import type { Complaint } from "./provider.ts";
import type { Tally } from "./tally.ts";

interface Candidate {
  readonly kind: Relation[0];
  /** The block in which the provider complained. */
  readonly block: Place | undefined;
  /** Undefined for one that is too deep to be probed. */
  readonly members: readonly (Place | undefined)[];
}

/** `list` is paths with commas between them. `self` is the attribute that complains, which the list may leave out. */
const WORDINGS: readonly (readonly [Relation[0] | "together", RegExp])[] = [
  ["conflict", /^Conflicting configuration arguments: "(?<self>.+)": conflicts with (?<list>\S+)$/],
  ["exactlyOne", /^Invalid combination of arguments: "(?<self>.+)": (only )?one of `(?<list>[^`]+)`/],
  ["atLeastOne", /^Missing required argument: "(?<self>.+)": one of `(?<list>[^`]+)` must/],
  ["needs", /^Missing required argument: "(?<self>.+)": all of `(?<list>[^`]+)` must/],
  ["conflict", /: Attribute "(?<list>\S+)" cannot be specified when "(?<self>\S+)" is specified$/],
  ["needs", /: Attribute "(?<list>\S+)" must be specified when "(?<self>\S+)" is specified$/],
  ["exactlyOne", /specified when one \(and only one\) of \[(?<list>\S+)\] is required$/],
  ["atLeastOne", /At least one attribute out of \[(?<list>\S+)\] must be specified$/],
  ["exactlyOne", /Exactly one of these attributes must be configured: \[(?<list>\S+)\]$/],
  ["atLeastOne", /At least one of these attributes must be configured: \[(?<list>\S+)\]$/],
  ["conflict", /These attributes cannot be configured together: \[(?<list>\S+)\]$/],
  ["together", /These attributes must be configured together: \[(?<list>\S+)\]$/],
  ["atLeastOne", /^Invalid Block: Block (?<self>\S+) must have a configuration value/],
];

/** Turns `a.0.b`, `a[*].b` and `a[0].c.<.b` into `a.b`. */
function plainPath(written: string): string {
  const steps: string[] = [];
  for (const step of written.replace(/\[(\d+|\*)\]/g, ".0").split("."))
    if (step === "<") steps.pop();
    else steps.push(step);
  return steps.filter((step) => !/^\d+$/.test(step)).join(".");
}

function read([reported, text]: Complaint, byPath: ReadonlyMap<string, Place>): Candidate[] {
  const [kind, wording] = WORDINGS.find(([, pattern]) => pattern.test(text)) ?? [];
  if (!kind || !wording) return [];
  const { self = reported, list = "" } = wording.exec(text)?.groups ?? {};
  const paths = new Set([self, ...list.split(",")].filter(Boolean).map(plainPath));
  const members = [...paths].map((path) => byPath.get(path));
  const block = self ? members[0]?.parent : undefined;
  if (kind !== "needs" && kind !== "together") return [{ kind, block, members }];
  return (kind === "needs" ? members.slice(0, 1) : members).flatMap((one) =>
    members.filter((other) => other !== one).map((other) => ({ kind: "needs", block, members: [one, other] })),
  );
}

function identity({ kind, members }: Candidate): string {
  const paths = members.map((member) => member?.path);
  return `${kind} ${kind === "needs" ? paths : paths.sort()}`;
}

/** None, all, and enough subsets that each place is set once without each other one. */
function separatingSubsets(groups: readonly (readonly Place[])[]): Place[][] {
  const bits = Math.ceil(Math.log2(Math.max(1, ...groups.map(({ length }) => length))));
  const halves = Array.from({ length: 2 * bits }, (_, half) =>
    groups.flatMap((group) => group.filter((_, index) => ((index >> (half >> 1)) & 1) === half % 2)),
  );
  return [[], groups.flat(), ...halves];
}

class Search {
  readonly found = new Map<string, Candidate>();
  readonly #interview: Interview;
  readonly #byPath: ReadonlyMap<string, Place>;

  constructor(interview: Interview) {
    this.#interview = interview;
    this.#byPath = new Map(interview.outline.places.map((place) => [place.path, place]));
  }

  async candidatesOf(places: readonly Place[]): Promise<Candidate[]> {
    return (await this.#interview.complaintsOf(places)).flatMap((complaint) => read(complaint, this.#byPath));
  }

  /** Sets these places, and returns what is new. */
  async #try(places: readonly Place[]): Promise<Candidate[]> {
    const fresh = (await this.candidatesOf(places)).filter((candidate) => !this.found.has(identity(candidate)));
    for (const candidate of fresh) {
      this.found.set(identity(candidate), candidate);
      const [first, second] = candidate.members;
      if (candidate.kind === "needs" && first && second) this.#interview.noteNeed(first, second);
      if (candidate.kind === "conflict" || candidate.kind === "exactlyOne")
        this.#interview.noteRivals(candidate.members.filter((member) => member !== undefined));
    }
    return fresh;
  }

  /** `present` is the blocks that hold the groups, and what those need. */
  async #explore(groups: readonly (readonly Place[])[], present: ReadonlySet<Place>): Promise<void> {
    const outer = this.#interview.outline.places.filter(
      ({ parent, block }) => !block && (!parent || present.has(parent)),
    );
    const pool = [...groups.flat(), ...outer].filter((place) => this.#interview.fitsWith(place, present));
    const fresh: Candidate[] = [];
    for (const subset of [...separatingSubsets(groups), pool])
      fresh.push(...(await this.#try([...present, ...subset])));

    // The provider names only the first conflict of an attribute, so ask again without the known ones.
    for (const suspect of new Set(fresh.flatMap(({ kind, members }) => (kind === "conflict" ? members : [])))) {
      const company = suspect ? this.#interview.company(suspect) : new Set<Place>();
      for (let isGrowing = Boolean(suspect); isGrowing;) {
        const more = await this.#try([...company, ...pool.filter((place) => this.#interview.fitsWith(place, company))]);
        isGrowing = more.some(({ members }) => members.includes(suspect));
      }
    }
  }

  /** Goes down one level at a time, and opens together the blocks that do not conflict. */
  async run(): Promise<void> {
    let level = this.#interview.outline.places.filter(({ parent }) => !parent);
    await this.#explore([level], new Set());
    for (; level.length > 0; level = level.flatMap(({ children }) => children)) {
      for (let left = level.filter(({ children }) => children.length > 0); left.length > 0;) {
        const present = new Set<Place>();
        const opened = left.filter((block) => {
          const company = [...this.#interview.company(block)];
          if (!company.every((place) => this.#interview.fitsWith(place, present))) return false;
          for (const place of company) present.add(place);
          return true;
        });
        await this.#explore(
          opened.map(({ children }) => children),
          present,
        );
        left = left.filter((block) => !opened.includes(block));
      }
    }
  }
}

/** The least that breaks the rule. For a group that needs one member, it is all the others in the block. */
function breaking({ kind, block, members }: Candidate, interview: Interview): Place[] {
  const known = members.filter((member) => member !== undefined);
  const around = block ? [...interview.company(block)] : [];
  if (kind === "conflict") return known.flatMap((member) => [...interview.company(member)]);
  if (kind === "needs") return [...around, ...known.slice(0, 1)];
  const holders = new Set(known.flatMap(lineage));
  const others = interview.outline.places.filter((place) => place.parent === block && !holders.has(place));
  return [...around, ...others.filter((place) => interview.fitsWith(place, new Set(around)))];
}

/** Pulumi makes up a name, and fills in what Terraform requires and the SDK does not. */
const isFilledIn = (place: Place | undefined): boolean =>
  place !== undefined && ((place.required && !place.block) || (!place.parent && place.field?.name === "name"));

/** In ubx's names, as far as it has them. */
function translate({ kind, block, members }: Candidate): Relation | undefined {
  const named = members.flatMap((member) => (member?.field ? [lineage(member)] : []));
  const [first = []] = named;
  const depth = first.findIndex((outer) => !named.every((way) => way.slice(0, -1).includes(outer)));
  const ways = named.map((way) => way.slice(depth));
  const crossesList = ways.some((way) => way.slice(0, -1).some(({ field }) => field?.type.kind !== "named"));
  if (depth < 0 || crossesList) return undefined;
  const within = ubxPath(first.slice(0, depth));
  const paths = ways.map(ubxPath);
  const isWhole = named.length === members.length;

  // The checker reports what the SDK requires.
  const isMetAnyway = members.some((member) => member?.field?.required || isFilledIn(member));
  if (kind === "needs")
    return isWhole && !members[1]?.required && !isFilledIn(members[1]) ? [kind, within, ...paths] : undefined;
  // The provider asks for a member only where the block that complained is there.
  const canAskForOne = isWhole && !isMetAnyway && lineage(block).length <= depth;
  if (kind !== "conflict" && canAskForOne) return [kind, within, ...paths.sort()];
  return kind !== "atLeastOne" && paths.length > 1 ? ["conflict", within, ...paths.sort()] : undefined;
}

export async function findRelations(interview: Interview, tally: Tally): Promise<Relation[]> {
  const search = new Search(interview);
  await search.run();
  const confirmed = interview.outline.places
    .filter(({ block, required }) => block && required)
    .map((place): Candidate => ({ kind: "atLeastOne", block: place.parent, members: [place] }));
  for (const [name, candidate] of search.found) {
    if (!translate(candidate)) continue;
    const again = await search.candidatesOf(breaking(candidate, interview));
    if (tally.judge(again.some((other) => identity(other) === name))) confirmed.push(candidate);
  }
  const relations = confirmed.map(translate).filter((relation) => relation !== undefined);
  return [...new Map(relations.map((relation) => [relation.join(), relation])).values()].sort();
}
