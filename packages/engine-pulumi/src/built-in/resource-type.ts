import { holds, isSecret, revealed, UNKNOWN, type Properties } from "../properties.ts";

export interface Deployed {
  readonly id: string;
  readonly inputs: Properties;
  readonly outputs: Properties;
}

export interface Difference {
  readonly updates: readonly string[];
  readonly replaces: readonly string[];
  readonly deleteFirst: boolean;
}

export type Awaitable<T> = T | Promise<T>;

/** One built-in type. Properties come and go with their secrets marked. An error that is thrown is shown to the user. */
export interface ResourceType {
  /** Gives the inputs with their defaults. `olds` is empty for a new resource, and for a replacement. */
  check(urn: string, olds: Properties, news: Properties): Properties;
  diff(old: Deployed, news: Properties): Difference;
  /** The outputs, as far as they can be told before anything is done. `old` is given for an update. */
  preview(inputs: Properties, old?: Deployed): Properties;
  create(urn: string, inputs: Properties): Awaitable<Omit<Deployed, "inputs">>;
  update(inputs: Properties, old: Deployed): Awaitable<Properties>;
  /** For an import only the id is given. Nothing: it does not exist. */
  read(old: Deployed): Awaitable<Deployed | undefined>;
  delete(old: Deployed, urn: string): Awaitable<void>;
}

/** One built-in data source: its arguments in, its result out. An error that is thrown is shown to the user. */
export type Lookup = (args: Properties) => Awaitable<Properties>;

/** Text that is known and not null, whether or not it is secret. */
export function knownText(value: unknown): string | undefined {
  const plain = revealed(value);
  return typeof plain === "string" && plain !== UNKNOWN ? plain : undefined;
}

export function isUnknown(value: unknown): boolean {
  return revealed(value) === UNKNOWN;
}

export function holdsSecret(value: unknown): boolean {
  return holds(value, isSecret);
}
