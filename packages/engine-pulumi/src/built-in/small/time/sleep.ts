import { setTimeout as delay } from "node:timers/promises";
import type { ResourceType } from "../../resource-type.ts";
import { resourceOf } from "../definition.ts";
import { atLeastOne, matching } from "../rules.ts";
import { formatted, momentOf } from "./moment.ts";

interface Args {
  readonly createDuration?: string;
  readonly destroyDuration?: string;
  readonly triggers?: unknown;
}

const DURATIONS = ["createDuration", "destroyDuration"];
const DURATION = /^(\d+(?:\.\d+)?)(ms|s|m|h)$/;
const MILLISECONDS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
/** Node takes a longer timer for one of a millisecond. */
const LONGEST_TIMER = 2 ** 31 - 1;

async function sleep(duration = "0s"): Promise<void> {
  const [, count, unit = ""] = DURATION.exec(duration) ?? [];
  for (let left = Number(count) * (MILLISECONDS[unit] ?? 0); left > 0; left -= LONGEST_TIMER)
    await delay(Math.min(left, LONGEST_TIMER));
}

export const timeSleep: ResourceType = resourceOf<Args>({
  name: "time_sleep",
  changes: { createDuration: "updates", destroyDuration: "updates", triggers: "replaces" },
  computed: { id: [] },
  rules: [
    atLeastOne(...DURATIONS),
    ...DURATIONS.map((name) => matching(name, 'be a number and then ms, s, m or h, such as "30s"', DURATION)),
  ],
  async create({ createDuration }) {
    await sleep(createDuration);
    return { id: formatted(momentOf()) };
  },
  delete: ({ destroyDuration }) => sleep(destroyDuration),
  adopt(id) {
    const durations = id.split(",").map((duration) => duration || undefined);
    if (durations.length !== 2)
      throw new Error("the id must be CREATE_DURATION,DESTROY_DURATION, and one may be empty");
    return { id: formatted(momentOf()), createDuration: durations[0], destroyDuration: durations[1] };
  },
});
