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

/** One built-in type. Properties come and go with their secrets marked. An error that is thrown is shown to the user. */
export interface ResourceType {
  /** Gives the inputs with their defaults. `olds` is empty for a new resource, and for a replacement. */
  check(urn: string, olds: Properties, news: Properties): Properties;
  diff(old: Deployed, news: Properties): Difference;
  /** The outputs, as far as they can be told before anything is done. */
  preview(inputs: Properties): Properties;
  create(urn: string, inputs: Properties): Omit<Deployed, "inputs">;
  update(inputs: Properties): Properties;
  /** For an import only the id is given. Nothing: it does not exist. */
  read(old: Deployed): Deployed | undefined;
  delete(old: Deployed): void;
}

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
