import type { Rule } from "../../../frame/rule.ts";
import { needs } from "../../../values/presence.ts";
import { fargateOf } from "./task.ts";

/** For each number of CPU units: the least and the most MiB, and the step between. */
const MEMORY = new Map<number, readonly [number, number, number]>([
  [256, [512, 2048, 1024]],
  [512, [1024, 4096, 1024]],
  [1024, [2048, 8192, 1024]],
  [2048, [4096, 16_384, 1024]],
  [4096, [8192, 30_720, 1024]],
  [8192, [16_384, 61_440, 4096]],
  [16_384, [32_768, 122_880, 8192]],
]);

/** Fargate offers fixed pairs of CPU and memory. */
export const fargateSize: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonECS/latest/developerguide/task-cpu-memory-error.html",
  types: ["aws_ecs_task_definition"],
  check(task, report) {
    const [fargate, cpu, memory] = [fargateOf(task), task.get("cpu"), task.get("memory")];
    if (!fargate) return;
    needs(report, [fargate, "a Fargate task"], [cpu, memory]);
    if (cpu.number === undefined) return;
    const [least, most, step] = MEMORY.get(cpu.number) ?? [];
    if (least === undefined || most === undefined || step === undefined)
      // Larger sizes are added from time to time.
      return report(cpu, `Fargate has no task with ${cpu.number} CPU units`, {
        likely: cpu.number > 16_384,
        help: `the sizes are ${[...MEMORY.keys()].join(", ")}`,
      });
    const { number } = memory;
    if (number !== undefined && (number < least || number > most || (number % step !== 0 && number !== 512)))
      report(
        memory,
        `with ${cpu.number} CPU units, Fargate takes ${least} to ${most} MiB in steps of ${step}, and not ${number}`,
        { with: [[cpu, "the CPU is set here"]] },
      );
  },
};
