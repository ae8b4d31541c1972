// The environments that a workspace's `environment` blocks, or a lone stack's `environments`, declare.
import { diagnostic, nearest, type Reporter, type Span } from "@ubx/diagnostics";
import type { Text } from "../data/fields.ts";
import { NAME, NAME_RULE } from "./names.ts";

export interface DeclaredEnvironment {
  /** A name, or a pattern in which `*` stands for one or more characters. */
  readonly name: string;
  readonly span: Span;
  readonly backend?: Text;
  readonly secretsProvider?: Text;
}

export const isPattern = (name: string): boolean => name.includes("*");

/** A name that fits: `pr-*` gives `pr-1`. */
export const exampleOf = (pattern: string): string => pattern.replaceAll("*", "1");

/** Each piece between two stars is taken at its first place, so no pattern can make this slow. */
export function fits(name: string, pattern: string): boolean {
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop();
  if (last === undefined) return name === first;
  let end = first.length;
  for (const piece of pieces) {
    const at = name.indexOf(piece, end + 1);
    if (at < 0) return false;
    end = at + piece.length;
  }
  return name.startsWith(first) && name.endsWith(last) && end < name.length - last.length;
}

/** Those whose names are valid and not repeated. The others are reported. */
export function validEnvironments(written: readonly DeclaredEnvironment[], report: Reporter): DeclaredEnvironment[] {
  const valid = new Map<string, DeclaredEnvironment>();
  for (const one of written) {
    const { name, span } = one;
    if (!NAME.test(exampleOf(name))) {
      const help = 'in a pattern, "*" stands for one or more characters';
      report(diagnostic("invalid-config", span, `an environment's name ${NAME_RULE}`, { help }));
    } else if (valid.has(name)) {
      report(diagnostic("duplicate-declaration", span, `environment "${name}" is declared twice`));
    } else valid.set(name, one);
  }
  return [...valid.values()];
}

/** Whether a name may be used. Where nothing is declared, any may. */
export const isAllowed = (name: string, declared: readonly DeclaredEnvironment[]): boolean =>
  declared.length === 0 || declared.some((one) => fits(name, one.name));

/** The narrowest of the declarations that a name fits, whatever their order. If several are, they must agree. */
export function declarationOf(
  name: string,
  declared: readonly DeclaredEnvironment[],
  report: Reporter,
): DeclaredEnvironment | undefined {
  const fitting = declared.filter((one) => fits(name, one.name));
  const [first, ...others] = fitting.filter(
    (one) => !fitting.some((other) => other !== one && fits(other.name, one.name)),
  );
  const rival = others.find(
    ({ backend, secretsProvider }) =>
      backend?.value !== first?.backend?.value || secretsProvider?.value !== first?.secretsProvider?.value,
  );
  if (first && rival) {
    const message = `environment "${name}" fits both "${first.name}" and "${rival.name}", whose settings differ`;
    report(diagnostic("invalid-config", rival.span, message, { help: `declare "${name}" by its own name` }));
  }
  return first;
}

/** The allowed name that this one is a misspelling of. A pattern is compared with the name's number in place of its star. */
export function meantEnvironment(name: string, declared: readonly DeclaredEnvironment[]): string | undefined {
  const [number] = /\d+$/.exec(name) ?? [];
  const names = declared.map((one) => one.name.replaceAll("*", number ?? "*"));
  return nearest(
    name,
    names.filter((one) => !isPattern(one)),
  );
}

export function declaredHelp(name: string, declared: readonly DeclaredEnvironment[]): string {
  const names = declared.map((one) => one.name);
  const meant =
    meantEnvironment(name, declared) ??
    names.find((one) => !isPattern(one) && (one.startsWith(name) || name.startsWith(one)));
  const all = `declared environments are ${names.join(", ")}`;
  return meant === undefined ? `the ${all}` : `did you mean "${meant}"? The ${all}`;
}
