// An ACM certificate that is validated by DNS has one of `domain_validation_options` for each of its domain names.
import { findNamed, findPending, type Expr } from "@ubx/ir";
import type { Scope } from "../context.ts";
import { call, conditional, list, literal, orElse, record } from "../expressions/build.ts";
import { BOOL, computedFrom, listOf, nonNull, STRING } from "../types/basic.ts";
import { elementOf } from "../types/unify.ts";

const NAMES = listOf(STRING);

const equals = (left: Expr, right: Expr): Expr => ({
  kind: "operation",
  type: computedFrom(BOOL, [left.type, right.type]),
  operators: ["=="],
  operands: [left, right],
});

/** `written` gives the value of one of the certificate's attributes, if the source sets it to a known one. */
export function domainsToValidate(
  written: (path: readonly string[]) => Expr | undefined,
  isSet: (name: string) => boolean,
): Expr | undefined {
  const [domain, others, method] = ["domain_name", "subject_alternative_names", "validation_method"].map((name) =>
    written([name]),
  );
  if (!domain || !method || (others ? findPending(others.type) : isSet("subject_alternative_names"))) return undefined;
  const all = call("concat", [list([domain]), others ? orElse(others, list([]), NAMES) : list([])], NAMES);
  return conditional(
    equals(method, literal("DNS")),
    call("sort", [call("distinct", [all], NAMES)], NAMES),
    list([]),
    NAMES,
  );
}

/** The options, in which each `domain_name` is one of `domains` and the rest is looked up in what the provider gives. */
export function optionsFor(domains: Expr, given: Expr, { session }: Scope): Expr {
  const fields = session.objects(findNamed(given.type)?.name ?? "").fields;
  const domain: Expr = { kind: "variable", type: STRING, name: "domain name" };
  const option: Expr = { kind: "variable", type: nonNull(elementOf(given.type)), name: "option" };
  const of = (name: string): Expr => ({
    kind: "get",
    type: computedFrom(STRING, [given.type]),
    target: option,
    key: literal(name),
  });
  const lookedUp = (name: string): Expr => {
    const type = computedFrom(NAMES, [given.type]);
    const condition = equals(of("domain_name"), domain);
    const matches: Expr = {
      kind: "for",
      type,
      value_variable: "option",
      collection: given,
      condition,
      value: of(name),
      group: false,
    };
    return { kind: "get", type: elementOf(type), target: matches, key: literal(0) };
  };
  const value = record(fields.map(({ name }) => [name, name === "domain_name" ? domain : lookedUp(name)]));
  return {
    kind: "for",
    type: listOf(value.type),
    value_variable: "domain name",
    collection: domains,
    value,
    group: false,
  };
}
