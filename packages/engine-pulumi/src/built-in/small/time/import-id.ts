/** Reads an id such as `2030-01-31T12:00:00Z,0,1,,,`: a time, and a count or nothing for each of `names`. */
export function timeAndCounts(id: string, names: readonly string[], form: string): [string, Record<string, number>] {
  const [time = "", ...counts] = id.split(",");
  if (counts.length !== names.length || counts.join("") === "" || !counts.every((count) => /^([+-]?\d+)?$/.test(count)))
    throw new Error(`the id must be ${form}, with at least one number`);
  return [time, Object.fromEntries(names.flatMap((name, at) => (counts[at] ? [[name, Number(counts[at])]] : [])))];
}
