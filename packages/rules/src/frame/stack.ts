import type { Inspection } from "@ubx/checker";
import { isTerraformFile } from "@ubx/diagnostics";
import { findField, type Instance, type SchemaSource, type SchemaType } from "@ubx/ir";
import type { Reference, Step } from "./attribute.ts";
import { Unit } from "./unit.ts";

/** Terraform has an `aws_alb` twin of each `aws_lb` type, and rules name only the latter. */
function namesOf({ kind, name, path, terraform = name }: SchemaType): readonly string[] {
  const names = new Set([name, terraform, terraform.replace(/^aws_alb(?=_|$)/, "aws_lb"), `${path[0]}_*`]);
  return [...names].map((spelling) => (kind === "lookup" ? `data.${spelling}` : spelling));
}

/** The units and lookups of one stack, those in components included. */
export class Stack {
  readonly inspection: Inspection;
  /** Tests set this, to learn of a name in a rule that the schema lacks. */
  readonly onUnknownName: ((message: string) => void) | undefined;
  /** Each name of a type, with its instances. Those of a block with an error are left out. */
  readonly byType = new Map<string, Unit[]>();
  readonly #byAddress = new Map<string, Unit>();
  #sources: ReadonlyMap<string, readonly string[]> | undefined;

  constructor(inspection: Inspection, onUnknownName?: (message: string) => void) {
    this.inspection = inspection;
    this.onUnknownName = onUnknownName;
    const names = new Map<SchemaType, readonly string[]>();
    for (const instance of inspection.evaluation.instances) {
      const { kind, type: name } = instance.resource;
      const type = kind === "component" ? undefined : this.schemas.type(kind === "data" ? "lookup" : "resource", name);
      if (!type || inspection.isFlawed(instance)) continue;
      const unit = new Unit(this, instance, type, names.get(type) ?? namesOf(type));
      names.set(type, unit.names);
      this.#byAddress.set(instance.address, unit);
      for (const spelling of unit.names) if (!this.byType.get(spelling)?.push(unit)) this.byType.set(spelling, [unit]);
    }
  }

  get schemas(): SchemaSource {
    return this.inspection.schemas;
  }

  get engine(): string {
    return this.inspection.program.engine;
  }

  /** Whether every instance is here. A rule that reports something as absent from the stack must ask this. */
  get isComplete(): boolean {
    return this.inspection.isWhole && this.inspection.evaluation.unexpanded.length === 0;
  }

  unitsOf(...types: readonly string[]): readonly Unit[] {
    return [...new Set(types.flatMap((name) => this.byType.get(name) ?? []))];
  }

  referenceTo(instance: Instance, [name = "", ...rest]: readonly Step[]): Reference | undefined {
    const unit = this.#byAddress.get(instance.address);
    const field = unit && findField(this.schemas.object(unit.type.outputs), String(name));
    return field && { unit, attribute: field.terraform ?? field.name, rest };
  }

  /** In a Terraform module, a move that only adds or drops `[0]` is implied, and does not show that an object exists. */
  isMoved({ address, resource }: Instance): boolean {
    this.#sources ??= this.inspection.program.moves.reduce(
      (sources, { from, to }) => sources.set(to, [...(sources.get(to) ?? []), from]),
      new Map<string, string[]>(),
    );
    const isImplied = (from: string): boolean =>
      isTerraformFile(resource.location.file) && (`${from}[0]` === address || from === `${address}[0]`);
    return this.#sources.get(address)?.some((from) => !isImplied(from)) ?? false;
  }
}
