import type { Properties } from "../../../properties.ts";
import type { ResourceType } from "../../resource-type.ts";
import { alike, resourceOf } from "../definition.ts";
import { atLeastOne, wholeNumber } from "../rules.ts";
import { timeAndCounts } from "./import-id.ts";
import { FIELDS, fieldsOf, formatted, momentOf, shifted, timestampRule, type Unit } from "./moment.ts";

type Offsets = Readonly<Partial<Record<`offset${Unit}`, number>>>;

const OFFSETS = ["offsetYears", "offsetMonths", "offsetDays", "offsetHours", "offsetMinutes", "offsetSeconds"];
const SOURCES = ["baseRfc3339", ...OFFSETS];
/** The provider adds them in this order, which matters near the end of a month. */
const ORDER: readonly Unit[] = ["Days", "Hours", "Minutes", "Months", "Seconds", "Years"];

function describe(from: string | undefined, offsets: Offsets): Properties {
  const base = momentOf(from);
  const result = ORDER.reduce((moment, unit) => shifted(moment, unit, offsets[`offset${unit}`] ?? 0), base);
  return { id: formatted(base), baseRfc3339: from ?? formatted(base), rfc3339: formatted(result), ...fieldsOf(result) };
}

export const timeOffset: ResourceType = resourceOf<
  Offsets & { readonly baseRfc3339?: string; readonly triggers?: unknown }
>({
  name: "time_offset",
  changes: { ...alike(SOURCES, "updates"), triggers: "replaces" },
  computed: { id: ["baseRfc3339"], baseRfc3339: [], rfc3339: SOURCES, ...alike(FIELDS, SOURCES) },
  rules: [atLeastOne(...OFFSETS), ...OFFSETS.map((name) => wholeNumber(name)), timestampRule("baseRfc3339")],
  create: (args) => describe(args.baseRfc3339, args),
  update: (args, old) => describe(args.baseRfc3339 ?? String(old.baseRfc3339), args),
  adopt(id) {
    const [base, offsets] = timeAndCounts(id, OFFSETS, "TIME,YEARS,MONTHS,DAYS,HOURS,MINUTES,SECONDS");
    return { ...offsets, ...describe(base, offsets) };
  },
});
