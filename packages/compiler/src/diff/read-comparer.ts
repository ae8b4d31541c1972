// A compile is a function of what it reads. If a revision answers each of those reads alike, it need not be compiled.
import type { FileSystem } from "../reading/file-system.ts";

import { asReadFailure } from "../reading/read-failure.ts";

const OPERATIONS = ["status", "read", "list", "realPath"] as const;
type Operation = (typeof OPERATIONS)[number];

function perOperation<Item>(make: () => Item): Record<Operation, Item> {
  return { status: make(), read: make(), list: make(), realPath: make() };
}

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

/** Each stack asks for the directory of every other one, as it reads the workspace block. */
function rememberingDirectories(base: FileSystem): FileSystem {
  const realPaths = new Map<string, string>();
  return {
    ...base,
    status(file) {
      if (realPaths.has(file)) return { kind: "directory", size: 0 };
      const status = base.status(file);
      if (status?.kind === "directory") realPaths.set(file, base.realPath(file));
      return status;
    },
    realPath: (file) => realPaths.get(file) ?? base.realPath(file),
  };
}

export class ReadComparer {
  readonly #now: FileSystem;
  readonly #then: FileSystem;
  readonly #verdicts = perOperation(() => new Map<string, boolean>());

  constructor(now: FileSystem, then: FileSystem) {
    this.#now = rememberingDirectories(now);
    this.#then = then;
  }

  #differs(operation: Operation, file: string): boolean {
    let verdict = this.#verdicts[operation].get(file);
    if (verdict === undefined) {
      const [one, other] = [answerOf(this.#now, operation, file), answerOf(this.#then, operation, file)];
      verdict = typeof one === "string" || typeof other === "string" ? one !== other : Buffer.compare(one, other) !== 0;
      this.#verdicts[operation].set(file, verdict);
    }
    return verdict;
  }

  watch(): Watched {
    const base = this.#now;
    const reads = perOperation(() => new Set<string>());
    const noted = (operation: Operation, file: string): string => (reads[operation].add(file), file);
    return {
      fileSystem: {
        ...base,
        status: (file) => base.status(noted("status", file)),
        // A pipe can be read only once, and is the same for both versions.
        read: (file) => base.read(base.status(file)?.kind === "other" ? file : noted("read", file)),
        list: (directory) => base.list(noted("list", directory)),
        realPath: (file) => base.realPath(noted("realPath", file)),
      },
      differs: () =>
        OPERATIONS.some((operation) => [...reads[operation]].some((file) => this.#differs(operation, file))),
    };
  }
}
