// A compile is a function of what it reads. If a revision answers each of those reads alike, it need not be compiled.
import type { FileSystem } from "../reading/file-system.ts";

import { asReadFailure } from "../reading/read-failure.ts";

type Operation = "status" | "read" | "list" | "realPath";

export interface Watched {
  readonly fileSystem: FileSystem;
  /** Whether the revision would have answered any read so far in another way. */
  differs(): boolean;
}

function answerOf(system: FileSystem, operation: Operation, file: string): string | Uint8Array {
  try {
    if (operation === "list") return JSON.stringify(system.list(file).toSorted());
    if (operation !== "status") return system[operation](file);
    const status = system.status(file);
    return JSON.stringify([status?.kind, status?.kind === "file" && status.isExecutable]);
  } catch (error) {
    return asReadFailure(error).message;
  }
}

export class ReadComparer {
  readonly #now: FileSystem;
  readonly #then: FileSystem;
  readonly #verdicts = new Map<string, boolean>();

  constructor(now: FileSystem, then: FileSystem) {
    this.#now = now;
    this.#then = then;
  }

  #differs(operation: Operation, file: string): boolean {
    const key = `${operation} ${file}`;
    let verdict = this.#verdicts.get(key);
    if (verdict === undefined) {
      const [one, other] = [answerOf(this.#now, operation, file), answerOf(this.#then, operation, file)];
      verdict = typeof one === "string" || typeof other === "string" ? one !== other : Buffer.compare(one, other) !== 0;
      this.#verdicts.set(key, verdict);
    }
    return verdict;
  }

  watch(): Watched {
    const base = this.#now;
    const reads: [Operation, string][] = [];
    const noted = (operation: Operation, file: string): string => (reads.push([operation, file]), file);
    return {
      fileSystem: {
        ...base,
        status: (file) => base.status(noted("status", file)),
        // A pipe can be read only once, and is the same for both versions.
        read: (file) => base.read(base.status(file)?.kind === "other" ? file : noted("read", file)),
        list: (directory) => base.list(noted("list", directory)),
        realPath: (file) => base.realPath(noted("realPath", file)),
      },
      differs: () => reads.some(([operation, file]) => this.#differs(operation, file)),
    };
  }
}
