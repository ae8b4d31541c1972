import { getSystemErrorMap } from "node:util";
import { isRecord } from "../../properties.ts";

/** Why a call of the system failed, without the paths or the hosts that Node's own message has. */
export function reasonOf(error: unknown): string {
  if (!isRecord(error)) return String(error);
  return [...getSystemErrorMap().values()].find(([name]) => name === error.code)?.[1] ?? String(error.message);
}

/** An error of `work` names the file as the source wrote it. */
export function onFile<Result>(verb: "read" | "write" | "delete", written: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Error(`cannot ${verb} ${written}: ${reasonOf(error)}`, { cause: error });
  }
}

/** The order in which Go sorts text. */
export const byBytes = (a: string, b: string): number => Buffer.compare(Buffer.from(a), Buffer.from(b));
