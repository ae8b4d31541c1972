import { test } from "@jest/globals";
import { faultPoints, survive } from "../support/faults.ts";

const ENDING = "ubx's advice ends with every resource there once";

// `npm run test:faults` takes every point, each in a deployment of its own.
if (process.env.ALL_FAULT_POINTS)
  test.each(faultPoints)(`after $fault, $percent percent into a $apply apply, ${ENDING}`, (at) => survive(at), 900_000);
else
  test(
    `after a failing resource, a Ctrl-C and a kill of every process, ${ENDING}`,
    () => survive(...faultPoints.slice(0, 3).sort((a, b) => a.percent - b.percent)),
    900_000,
  );
