const FIELDS = [
  ["minute", 0, 59],
  ["hour", 0, 23],
  ["day of the month", 1, 31],
  ["month", 1, 12],
  ["day of the week", 0, 7],
] as const;

/** What is wrong with a Unix cron expression. It completes "it". `sunday` is the greatest number of a day of the week. */
export function cronProblem(text: string, sunday: 6 | 7): string | undefined {
  const fields = text.trim().split(/\s+/);
  if (fields.length !== 5 || text.includes("(")) return 'must have five fields, such as "0 3 * * *"';
  const wrong = FIELDS.find(([, least, most], index) => {
    const numbers = fields[index]?.replace(/\/\d+/g, "").match(/\d+/g) ?? [];
    return numbers.some((number) => Number(number) < least || Number(number) > (index === 4 ? sunday : most));
  });
  return wrong && `has a number that is no ${wrong[0]}`;
}
