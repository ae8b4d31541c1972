/** The files of a small project, by path. */
export type Example = Readonly<Record<string, string>>;

export interface Page {
  /** What the catalogue's summary leaves unsaid. */
  readonly meaning: string;
  /** What reports it, where `ubx validate` does not. */
  readonly command?: "plan" | "test" | "validate --compile";
  readonly wrong: Example;
  /** The files of `wrong` that change, and any new ones. */
  readonly mended: Example;
}

/** A page whose example is one `main.iac`, mended by replacing one stretch of it. */
export function page(meaning: string, wrong: string, [from, to]: readonly [string, string]): Page {
  return { meaning, wrong: { "main.iac": wrong }, mended: { "main.iac": wrong.replace(from, () => to).trim() } };
}

export const lines = (...text: string[]): string => text.join("\n");
