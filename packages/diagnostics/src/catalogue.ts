export type Severity = "error" | "warning";

export interface CatalogueEntry {
  readonly severity: Severity;
  readonly summary: string;
  /** `strict` does not make an error of its warnings. A code that is new after a release, and can be a warning, needs this. */
  readonly advisory?: true;
}

const error = (summary: string): CatalogueEntry => ({ severity: "error", summary });
const warning = (summary: string): CatalogueEntry => ({ severity: "warning", summary });
const advisory = (summary: string): CatalogueEntry => ({ ...warning(summary), advisory: true });

/** Every diagnostic code. A code is a promise: add to this table, and never rename. */
export const catalogue = {
  syntax: error("The text is not valid ubx."),
  "number-out-of-range": error("A number cannot be held exactly."),
  "limit-exceeded": error("The program is past one of ubx's limits."),
  "invalid-block": error("A block has the wrong keyword, labels, fields or place."),
  "duplicate-declaration": error("One name is declared twice."),
  "duplicate-attribute": error("One attribute or key is set twice."),
  "duplicate-instance": error("Two resources of one type would have the same name in state."),
  "unknown-type": error("No provider has this type."),
  "unknown-attribute": warning("The type has no such attribute, so it is left out."),
  "ambiguous-attribute": warning("The attribute means one thing in Terraform and another here."),
  "missing-attribute": error("A required attribute is not set."),
  deprecated: advisory("The provider has deprecated this type or attribute."),
  "type-mismatch": error("A value has another type than its place needs."),
  "unknown-reference": error("A name refers to nothing."),
  "unknown-output": error("The resource, component or stack has no such output."),
  "unknown-input": error("A value is given for an input that is not declared."),
  "unknown-function": error("There is no such function."),
  "argument-count": error("A function is called with too few or too many arguments."),
  "missing-sigil": error("A Pending reference lacks its `~`."),
  "needless-sigil": warning("A `~` stands before a name that needs none."),
  "pending-not-allowed": error("A value that exists only during apply is needed before it."),
  "dependency-cycle": error("Declarations depend on each other in a circle."),
  "evaluation-failed": error("An expression fails on values that are already known."),
  "invalid-input": error("An input's value does not fit its type or its validation."),
  "missing-input": error("A required input has no value."),
  "ephemeral-output": error("An ephemeral input reaches an output."),
  "extend-target-missing": error("An `extend` names a block that does not exist."),
  "extend-conflict": error("Two active `extend` blocks set the same value."),
  "invalid-move": error("A `moved` or `removed` block cannot be carried out."),
  "policy-violation": error("A resource breaks a policy's rule."),
  "policy-undecided": warning("A rule depends on a value that is not known yet."),
  "interface-unmet": error("A stack lacks an output that its interface promises."),
  "unchecked-stack": warning("A stack that this one reads does not compile, so its outputs are not checked."),
  "remote-backend": warning("A remote stack is on another backend, where it cannot be read."),
  "test-failed": error("An assertion of a test does not hold."),
  "invalid-config": error("`ubx.yaml`, `ubx.lock` or an input file cannot be used."),
  "unreadable-file": error("A file or directory cannot be read."),
  "invalid-source": error("A component's or a remote stack's `source` cannot be loaded."),
  "schema-version": warning("The checks use another version of a provider than the one that is pinned."),
  "generated-code": error("The TypeScript compiler rejects the generated program."),
} as const satisfies Record<string, CatalogueEntry>;

export type Code = keyof typeof catalogue;
