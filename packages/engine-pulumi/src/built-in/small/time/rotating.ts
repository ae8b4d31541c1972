import type { Properties } from "../../../properties.ts";
import type { ResourceType } from "../../resource-type.ts";
import { alike, resourceOf } from "../definition.ts";
import { atLeastOne, wholeNumber } from "../rules.ts";
import { timeAndCounts } from "./import-id.ts";
import { FIELDS, fieldsOf, formatted, hasPassed, momentOf, shifted, timestampRule } from "./moment.ts";
import type { Moment, Unit } from "./moment.ts";

type Period = Exclude<Unit, "Seconds">;
type Rotation = Readonly<Partial<Record<`rotation${Period}`, number>>> & { readonly rotationRfc3339?: string };

const PERIODS = ["rotationYears", "rotationMonths", "rotationDays", "rotationHours", "rotationMinutes"];
const SOURCES = ["rfc3339", "rotationRfc3339", ...PERIODS];

/** The provider does not add the periods up. It takes the first of these that is set. */
function rotationTime(base: Moment, rotation: Rotation): Moment {
  const after = (unit: Period): Moment | undefined => {
    const count = rotation[`rotation${unit}`];
    return count ? shifted(base, unit, count) : undefined;
  };
  const given = rotation.rotationRfc3339 === undefined ? undefined : momentOf(rotation.rotationRfc3339);
  return after("Years") ?? given ?? after("Months") ?? after("Minutes") ?? after("Hours") ?? after("Days") ?? base;
}

function describe(from: string | undefined, rotation: Rotation): Properties {
  const base = momentOf(from);
  const due = rotationTime(base, rotation);
  return { id: formatted(base), rfc3339: from ?? formatted(base), rotationRfc3339: formatted(due), ...fieldsOf(due) };
}

function adopt(id: string): Properties {
  const [from, rotationRfc3339, ...more] = id.split(",");
  if (rotationRfc3339 && more.length === 0) return describe(from, { rotationRfc3339 });
  const [base, periods] = timeAndCounts(id, PERIODS, "TIME,ROTATION_TIME or else TIME,YEARS,MONTHS,DAYS,HOURS,MINUTES");
  // No argument can be zero, so here a zero stands for one that is not set.
  const given = Object.fromEntries(Object.entries(periods).filter(([, count]) => count !== 0));
  return { ...given, ...describe(base, given) };
}

export const timeRotating: ResourceType = resourceOf<
  Rotation & { readonly rfc3339?: string; readonly triggers?: unknown }
>({
  name: "time_rotating",
  changes: { ...alike(PERIODS, "updates"), rotationRfc3339: "updates", rfc3339: "replaces", triggers: "replaces" },
  computed: { id: ["rfc3339"], rfc3339: [], rotationRfc3339: SOURCES, ...alike(FIELDS, SOURCES) },
  rules: [
    atLeastOne(...PERIODS, "rotationRfc3339"),
    ...PERIODS.map((name) => wholeNumber(name, 1)),
    ...["rfc3339", "rotationRfc3339"].map(timestampRule),
  ],
  effectOf: (_args, old) => (hasPassed(String(old.rotationRfc3339)) ? "replaces" : undefined),
  create: (args) => describe(args.rfc3339, args),
  update: (args, old) => describe(String(old.rfc3339), args),
  refresh: (old) => (hasPassed(String(old.rotationRfc3339)) ? undefined : {}),
  adopt,
});
