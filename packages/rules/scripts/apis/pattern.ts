import { compilePattern } from "../../src/limits/breach.ts";

const LONGEST = 200;

/**
 * A model's pattern in JavaScript. It is Java's, and matches the whole text. Left out are those that JavaScript reads
 * in another way, those that may backtrack exponentially, and those that only keep out control characters.
 */
export function translatedPattern(source: string): string | undefined {
  const shape = source.replace(/\\./g, "x").replace(/\[[^\]]*\]/g, "x");
  if (source.length > LONGEST || /\)[*+{]|\(\?[a-z]|[*+?}]\+/.test(shape) || /&&|\\[uxpPAZz]|\[[^\]]*\[/.test(source))
    return undefined;
  // With only one end anchored, it is a prefix or a suffix. A dot does not match a line's end.
  if (
    source.startsWith("^") !== source.endsWith("$") ||
    (shape.includes(".*") || shape.includes(".+")) !== (/\.[*+]/.test(shape) && /^\^?arn:/.test(source))
  )
    return undefined;
  if (!/[*+{]/.test(shape) || /\\s\\S|\\S\\s/.test(source)) return undefined;
  const pattern = `^(?:${source.replace(/^\^|\$$/g, "").replace(/\\([^\w^$\\.*+?()[\]{}|/-])/g, "$1")})$`;
  try {
    compilePattern(pattern);
    return pattern;
  } catch {
    return undefined;
  }
}
