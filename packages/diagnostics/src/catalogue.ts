export type Severity = "error" | "warning";

export interface CatalogueEntry {
  readonly severity: Severity;
  readonly summary: string;
  /** `strict` does not make an error of its warnings. A code that is new after a release, and can be a warning, needs this. */
  readonly advisory?: true;
  /** It is about what a provider or its cloud would refuse. In `checks`, the name `cloud` stands for all of these. */
  readonly cloud?: true;
  /** The program can be compiled in spite of this error, so `checks` and `ubx:ignore` may lower it, as they may any warning. */
  readonly lowerable?: true;
}

const error = (summary: string): CatalogueEntry => ({ severity: "error", summary });
const warning = (summary: string): CatalogueEntry => ({ severity: "warning", summary });
const advisory = (summary: string): CatalogueEntry => ({ ...warning(summary), advisory: true });
const lowerable = (summary: string): CatalogueEntry => ({ ...error(summary), lowerable: true });
const cloud = (entry: CatalogueEntry): CatalogueEntry => ({ ...entry, advisory: true, lowerable: true, cloud: true });

/** Every diagnostic code. A code is a promise: add to this table, and never rename. */
export const catalogue = {
  syntax: error("The text is not valid ubx."),
  "number-out-of-range": error("A number cannot be represented exactly."),
  "limit-exceeded": error("The program exceeds one of ubx's limits."),
  "invalid-block": error("A block has the wrong keyword, labels or fields, or is in the wrong place."),
  "duplicate-declaration": error("One name is declared twice."),
  "duplicate-attribute": error("One attribute or key is set twice."),
  "duplicate-instance": error("Two resources of one type would have the same name in state."),
  "unknown-type": error("No provider has this type."),
  "unknown-attribute": warning("The type has no such attribute, so it is left out."),
  "ambiguous-attribute": warning("The attribute means one thing in Terraform and another here."),
  "missing-attribute": error("A required attribute is not set."),
  deprecated: advisory("The provider has deprecated this type or attribute."),
  "type-mismatch": error("A value does not have the type that is expected."),
  "unknown-reference": error("A name is not declared."),
  "unknown-output": error("The resource, component or stack has no such output."),
  "unknown-input": error("A value is given for an input that is not declared."),
  "unknown-function": error("There is no such function."),
  "argument-count": error("A function is called with too few or too many arguments."),
  "missing-sigil": error("A Pending reference lacks its `~`."),
  "needless-sigil": warning("A name has a `~` that it does not need."),
  "pending-not-allowed": error("A value that is known only during apply is needed before apply."),
  "dependency-cycle": error("Declarations depend on each other in a cycle."),
  "evaluation-failed": error("An expression fails on values that are already known."),
  "condition-failed": error("A precondition or a postcondition is false."),
  "invalid-input": error("An input's value does not fit its type or its validation."),
  "missing-input": error("A required input has no value."),
  "ephemeral-output": error("An output is computed from an ephemeral input."),
  "extend-target-missing": error("An `extend` names a block that does not exist."),
  "extend-conflict": error("Two active `extend` blocks set the same value."),
  "invalid-move": error("A `moved` or `removed` block cannot be carried out."),
  "policy-violation": lowerable("A resource breaks a policy's rule."),
  "policy-undecided": warning("A rule depends on a value that is not known yet."),
  "unknown-policy-name": lowerable("A rule reads a name that none of the types under its glob has."),
  "unused-exception": advisory("An address in a policy's `except` matches nothing."),
  "unreached-policy": advisory("A policy beside a workspace reaches none of its stacks."),
  "interface-unmet": lowerable("A stack lacks an output that its interface promises."),
  "unchecked-stack": warning("A stack that this one reads does not compile, so its outputs are not checked."),
  "remote-backend": warning("A remote stack is on another backend, where it cannot be read."),
  "test-failed": error("An assertion in a test failed."),
  "invalid-config": error("`ubx.yaml`, `ubx.lock` or an input file cannot be used."),
  "unreadable-file": error("A file or directory cannot be read."),
  "skipped-file": {
    ...lowerable("A file of settings is a dead link, or has nearly the name of one that ubx reads."),
    advisory: true,
  },
  "invalid-source": error("A component's or a remote stack's `source` cannot be loaded."),
  "module-unsupported": { ...lowerable("A Terraform module has something that ubx cannot run."), advisory: true },
  "module-difference": advisory("A part of a Terraform module may not work as it does in Terraform."),
  "made-file": advisory("A file function reads a file that the stack makes only during apply."),
  "schema-version": warning("The checks use a different version of a provider from the one that is pinned."),
  "engine-unsupported": { ...error("The chosen engine cannot deploy this."), advisory: true },
  "generated-code": error("The TypeScript compiler rejects the generated program."),
  "invalid-value": cloud(error("The provider or the cloud refuses this value.")),
  "unlisted-value": cloud(warning("The value is retired, or is missing from a list that the cloud extends over time.")),
  "invalid-combination": cloud(error("The attributes of one resource do not fit together.")),
  "wrong-reference": cloud(
    error("An id, a name, an ARN or a URL is of the wrong sort, or of the wrong type of resource."),
  ),
  "invalid-iam-policy": cloud(error("An IAM policy would be refused, or cannot have the effect that it describes.")),
  "resource-conflict": cloud(error("Two resources do not fit together.")),
  "invalid-auto-name": cloud(error("The name that Pulumi would make up for a resource is not allowed.")),
  "secret-tag": cloud(
    warning("A tag or a label holds a secret, which the cloud shows to anyone who may list the resource."),
  ),
  "invalid-ignore": advisory("A `ubx:ignore` comment is malformed, so it has no effect."),
  "unused-ignore": advisory("A `ubx:ignore` comment silences nothing."),
} as const satisfies Record<string, CatalogueEntry>;

export type Code = keyof typeof catalogue;
