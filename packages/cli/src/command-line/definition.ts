/** A value is always text, exactly as it was typed. A `list` may be given many times, the others once. */
export type OptionDefinition = { readonly summary: string; readonly alias?: string } & (
  | { readonly kind: "flag" }
  | { readonly kind: "text" | "list"; readonly placeholder: string }
  /** The first choice is the default. */
  | { readonly kind: "choice"; readonly choices: readonly [string, ...string[]] }
);

export interface PositionalDefinition {
  readonly summary: string;
  readonly required?: true;
  /** It takes all that are left, so it comes last. */
  readonly many?: true;
}

export interface CommandDefinition {
  readonly summary: string;
  /** In the order in which they are typed. */
  readonly positionals: Readonly<Record<string, PositionalDefinition>>;
  readonly options: Readonly<Record<string, OptionDefinition>>;
  /** A command line, and what it does. */
  readonly example: readonly [string, string];
}

type OptionValue<Option> = Option extends { kind: "flag" }
  ? boolean
  : Option extends { kind: "list" }
    ? readonly string[]
    : Option extends { choices: readonly (infer Choice)[] }
      ? Choice
      : string | undefined;

type PositionalValue<Positional> = Positional extends { many: true }
  ? readonly string[]
  : Positional extends { required: true }
    ? string
    : string | undefined;

export type OptionValues<Options> = { readonly [Name in keyof Options]: OptionValue<Options[Name]> };

/** What was typed, under the names of the definition. */
export type Values<Command extends CommandDefinition> = OptionValues<Command["options"]> & {
  readonly [Name in keyof Command["positionals"]]: PositionalValue<Command["positionals"][Name]>;
};
