import { findField } from "@ubx/ir";
import { apiLimits } from "../api/tables.ts";
import { providerLimits } from "../provider/tables.ts";
import type { Report, Rule } from "../frame/rule.ts";
import type { Unit } from "../frame/unit.ts";
import { compilePattern } from "../limits/breach.ts";
import { leavesOf, type Leaf } from "../values/leaves.ts";
import { KINDS, SORT_WORDS, type KindName, type Sort } from "./aws-kinds.ts";
import { pendingOf, shortType, writtenOf } from "./aws-values.ts";
import { wantOf, type Want } from "./aws-wants.ts";

const withArticle = (sort: Sort): string =>
  `${sort === "name" || sort === "url" || sort === "host" ? "a" : "an"} ${SORT_WORDS[sort]}`;
const describe = (sort: Sort, kind: KindName | undefined): string =>
  kind ? `the ${SORT_WORDS[sort]} of ${KINDS[kind].noun}` : withArticle(sort);

/** What the limits of an attribute, or else its name, say that it takes. */
function impliedWant(
  { attribute: { unit }, path, names }: Leaf,
  given: Sort,
): (Want & { readonly likely?: true }) | undefined {
  const { format, characters } = providerLimits(unit.type)?.attributes[path] ?? {};
  if (format === "arn" || format === "awsArn") return { kinds: [], sorts: ["arn"] };
  if (given === "arn" && characters && !characters.allowed.includes(":")) return { kinds: [], sorts: ["name", "id"] };
  const [pattern = ""] = apiLimits(unit.type)?.[path]?.patterns ?? [];
  if (/(^|_)arns?$/.test(names.at(-1) ?? "")) return { kinds: [], sorts: ["arn"], likely: true };
  const refusesColons = /^\^\(\?:\[[^\]^]*\][^[(|]*\)\$$/.test(pattern) && !compilePattern(pattern).test("arn:aws:a");
  return given === "arn" && refusesColons ? { kinds: [], sorts: ["name", "id"], likely: true } : undefined;
}

function attributeFor(sort: Sort, unit: Unit, kind: KindName | undefined): string | undefined {
  if (sort === "host")
    return kind === "bucket"
      ? "bucket_regional_domain_name"
      : kind === "distribution"
        ? "domain_name"
        : kind === "balancer"
          ? "dns_name"
          : undefined;
  const name = sort === "name" && kind ? KINDS[kind].name : sort;
  return findField(unit.stack.schemas.object(unit.type.outputs), name) &&
    (sort !== "id" || (kind && KINDS[kind].id === "id"))
    ? name
    : undefined;
}

function checkLeaf(leaf: Leaf, report: Report): void {
  const { attribute, names, path } = leaf;
  const { unit, reference, label, shown } = attribute;
  const given = reference ? pendingOf(attribute) : writtenOf(attribute);
  if (!given) return;
  const format = providerLimits(unit.type)?.attributes[path]?.format;
  if (reference && /cidr|network/i.test(format ?? ""))
    return report(attribute, `${label} takes a CIDR block, and ${shown} is ${describe(given.sort, given.kind)}`, {
      help: given.sort === "address" ? 'add "/32" to it' : undefined,
    });
  const want: ReturnType<typeof impliedWant> =
    wantOf(shortType(unit), names) ?? (reference && impliedWant(leaf, given.sort));
  if (!want) return;
  const {
    kinds,
    sorts: [sort = "id"],
    sorts,
    likely,
  } = want;
  // A written name may look like an id by chance.
  if (!reference && given.sort === "id" && sorts.includes("name")) return;
  const isOtherKind = given.kind !== undefined && kinds.length > 0 && !kinds.includes(given.kind);
  if (!isOtherKind && sorts.includes(given.sort)) return;
  report(attribute, `${label} takes ${describe(sort, kinds[0])}, and ${shown} is ${describe(given.sort, given.kind)}`, {
    // Two resources of different kinds may have been given the same name.
    likely: likely ?? (isOtherKind && given.sort === "name" && sorts.includes("name")),
    readInstead: isOtherKind || !reference ? undefined : attributeFor(sort, reference.unit, given.kind ?? kinds[0]),
  });
}

/** An id, a name, an ARN or a URL is of the sort, and of the kind of resource, that its attribute takes. */
export const awsReference: Rule = {
  code: "wrong-reference",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference-arns.html",
  types: ["aws_*"],
  check(unit, report) {
    for (const leaf of leavesOf(unit)) checkLeaf(leaf, report);
  },
};
