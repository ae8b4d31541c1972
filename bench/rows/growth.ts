// Ten times the input, against the input.
import { sideBySide, type Contender } from "../measure.ts";
import { atMost, compared, type Row } from "../row.ts";
import { growths } from "../stacks/growing.ts";
import { folderWith, ubx } from "../workbench.ts";

export const growthRows: readonly Row[] = growths.map(({ subject, size, stack }) => ({
  name: `growth-${subject.split(" ")[0]}`,
  measure(runs) {
    const at = (count: number): Contender => ({
      command: ubx("validate", "--strict"),
      directory: folderWith(stack(count)),
    });
    const costs = sideBySide([at(10 * size), at(size)], runs.long);
    const work = `\`validate\`, ${(10 * size).toLocaleString("en")} ${subject}`;
    return [compared(work, size.toLocaleString("en"), costs, atMost(12, "cpuSeconds"))];
  },
}));
