import { isIdentifier } from "./quote.ts";

const RESERVED = `
  abstract any arguments as async await boolean break case catch class const continue debugger declare default delete do
  else enum eval export extends false finally for function if implements import in infer instanceof interface keyof let
  never new null number object of package private protected public readonly return static string super switch symbol
  this throw true try typeof undefined unknown var void while with yield
  exports global globalThis module process require __dirname __filename __esModule __proto__
  __createBinding __importDefault __importStar __setModuleDefault
  Array Boolean Error Function Infinity JSON Map Math NaN Number Object Promise Record Reflect Set String Symbol`;

/** `queue_url` and `queue-url` give `queueUrl`. What no identifier can hold is dropped. */
export function camelCase(...parts: readonly string[]): string {
  const usable = [...parts.join("_")].map((character) => (isIdentifier(`_${character}`) ? character : "_")).join("");
  const [first = "value", ...rest] = usable.split("_").filter((word) => word !== "");
  const head = first === first.toUpperCase() ? first.toLowerCase() : first;
  const name = head + rest.map((word) => capitalize(word === word.toUpperCase() ? word.toLowerCase() : word)).join("");
  return isIdentifier(name) ? name : isIdentifier(`_${name}`) ? `_${name}` : "value";
}

export function pascalCase(...parts: readonly string[]): string {
  return capitalize(camelCase(...parts));
}

function capitalize(word: string): string {
  const capital = word.charAt(0).toUpperCase() + word.slice(1);
  return isIdentifier(`_${capital}`) ? capital : word;
}

/** Hands out the identifiers of one scope. No name hides one of a scope around it. */
export class Names {
  readonly #outer: Names | undefined;
  readonly #own: Set<string>;
  /** The names of every scope of the file. */
  readonly #all: Set<string>;
  readonly #suffixes = new Map<string, number>();

  private constructor(taken: Iterable<string>, outer?: Names) {
    this.#outer = outer;
    this.#own = new Set(taken);
    this.#all = outer ? outer.#all : new Set();
  }

  static ofFile(taken: Iterable<string> = []): Names {
    return new Names([...RESERVED.trim().split(/\s+/), ...taken]);
  }

  /** For the members of a class or an interface, which may be reserved words. */
  static ofMembers(taken: Iterable<string> = []): Names {
    return new Names([...Object.getOwnPropertyNames(Object.prototype), ...taken]);
  }

  inner(): Names {
    return new Names([], this);
  }

  has(name: string): boolean {
    return this.#own.has(name) || (this.#outer?.has(name) ?? false);
  }

  /** The first of the preferred names that is free, or else the last of them with a number added. */
  allocate(...wishes: readonly [string, ...string[]]): string {
    return this.#take(wishes, (name) => this.has(name));
  }

  /** A name that no scope has used either, so that code already being written can refer to it. */
  allocateEverywhere(...wishes: readonly [string, ...string[]]): string {
    return this.#take(wishes, (name) => this.has(name) || this.#all.has(name));
  }

  #take(wishes: readonly string[], isTaken: (name: string) => boolean): string {
    let name = wishes.find((wish) => !isTaken(wish));
    const base = wishes.at(-1) ?? "value";
    while (name === undefined) {
      const suffix = (this.#suffixes.get(base) ?? 1) + 1;
      this.#suffixes.set(base, suffix);
      if (!isTaken(base + suffix)) name = base + suffix;
    }
    this.#own.add(name);
    this.#all.add(name);
    return name;
  }
}
