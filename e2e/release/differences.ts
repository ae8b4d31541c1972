// Compares a command's JSON with what a release printed. Fields may be added, and none may go or change.

/** Prose for people, and what depends on the moment. Only the type of these is compared. */
const FREE = new Set(["message", "help", "detail", "text", "rule", "duration_ms", "backup"]);

/** Lists that may gain entries, such as a new warning. Any other list must stay as it is. */
const GROWING = new Set(["diagnostics", "related", "results", "rules", "checks", "plugins", "types"]);

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The version of ubx itself, or of a provider that it ships. */
const isVersion = (path: string): boolean => /\.driver\.version$|^\.sdk$/.test(path);

/** One line for each place at which `today` no longer has what `released` had. */
export function differences(released: unknown, today: unknown, path = ""): string[] {
  const key = path.slice(path.lastIndexOf(".") + 1);
  const changed = (): string[] => [`${path}: ${JSON.stringify(released)} is now ${JSON.stringify(today)}`];

  if (Array.isArray(released)) {
    if (!Array.isArray(today)) return changed();
    if (!GROWING.has(key))
      return released.length === today.length
        ? released.flatMap((item, at) => differences(item, today[at], `${path}[${at}]`))
        : changed();
    return released.flatMap((item, at) => {
      const candidates = today.map((other) => differences(item, other, `${path}[${at}]`));
      return candidates.sort((a, b) => a.length - b.length)[0] ?? changed();
    });
  }
  if (isObject(released))
    return isObject(today)
      ? Object.entries(released).flatMap(([name, value]) => differences(value, today[name], `${path}.${name}`))
      : changed();
  const isFree = (FREE.has(key) && !path.includes(".value")) || isVersion(path);
  return (isFree ? typeof released === typeof today : released === today) ? [] : changed();
}
