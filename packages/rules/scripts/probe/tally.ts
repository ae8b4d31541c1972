/** Counts the candidate rules that were thrown out, and the refused values that the kept rules would let through. */
export class Tally {
  candidates = 0;
  thrownOut = 0;
  refused = 0;
  missed = 0;
  /** Some of the missed values of each attribute, with the provider's reasons. */
  readonly notes: string[] = [];

  judge(holds: boolean): boolean {
    this.candidates++;
    if (!holds) this.thrownOut++;
    return holds;
  }

  count(path: string, refused: number, missed: readonly { value: unknown; reasons: readonly string[] }[]): void {
    this.refused += refused;
    this.missed += missed.length;
    for (const { value, reasons } of missed.filter(({ value }) => String(value).length < 1000).slice(0, 2))
      this.notes.push(`${path} = ${JSON.stringify(value).slice(0, 50)}: ${JSON.stringify(reasons).slice(0, 300)}`);
  }
}
