import valid from "semver/functions/valid.js";

const CLAUSE = /^(~>|>=|<=|!=|=|>|<)?\s*v?(\d{1,9})(?:\.(\d{1,9}))?(?:\.(\d{1,9})(-[\dA-Za-z.-]+)?)?$/;
const MOST_CLAUSES = 8;

/** npm ranges, of which a version must fit one. */
function alternativesOf(clause: string): string[] | undefined {
  const [, operator = "=", major, minor, patch, prerelease = ""] = CLAUSE.exec(clause.trim()) ?? [];
  if (major === undefined) return undefined;
  const version = `${Number(major)}.${Number(minor ?? 0)}.${Number(patch ?? 0)}${prerelease}`;
  if (!valid(version)) return undefined;
  if (operator === "!=") return [`<${version}`, `>${version}`];
  if (operator !== "~>") return [operator === "=" ? version : `${operator}${version}`];
  const ceiling = patch === undefined ? `${Number(major) + 1}.0.0` : `${Number(major)}.${Number(minor) + 1}.0`;
  return [`>=${version} <${ceiling}`];
}

/** The npm range that means what a Terraform constraint means, if the text is one. */
export function npmRange(constraint: string): string | undefined {
  const clauses = constraint.split(",");
  if (clauses.length > MOST_CLAUSES) return undefined;
  let ranges = [""];
  for (const clause of clauses) {
    const alternatives = alternativesOf(clause);
    if (!alternatives) return undefined;
    ranges = ranges.flatMap((range) => alternatives.map((alternative) => `${range} ${alternative}`.trim()));
  }
  return ranges.join(" || ");
}
