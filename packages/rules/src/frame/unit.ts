import type { Attributes, Instance, Prop, SchemaField, SchemaType, Type } from "@ubx/ir";
import { Attribute, type Step } from "./attribute.ts";
import type { Stack } from "./stack.ts";

/** The settings that send a provider's requests somewhere other than its cloud. */
const CUSTOM_ENDPOINT = /^(endpoints|metadata_host|universe_domain|.*_custom_endpoint)$/;

/** The arguments of a block: a unit's, a lookup's or a provider's. */
export class Arguments extends Attribute {
  /** The expressions that give them. */
  readonly props: readonly Prop[];

  constructor(owner: Unit | undefined, type: SchemaType | undefined, props: readonly Prop[], values: Attributes) {
    super(owner, values, { declared: type && { kind: "named", name: type.inputs } });
    this.props = props;
  }

  protected override givenAt(step: Step): Type | undefined {
    return this.props.find(({ key }) => key === step)?.value.type;
  }
}

/** One instance of a unit or a lookup, as a rule sees it. */
export class Unit extends Arguments {
  readonly stack: Stack;
  readonly instance: Instance;
  readonly type: SchemaType;
  /** The names that rules may call its type. */
  readonly names: readonly string[];

  constructor(stack: Stack, instance: Instance, type: SchemaType, names: readonly string[]) {
    super(undefined, type, instance.resource.props, instance.props);
    this.stack = stack;
    this.instance = instance;
    this.type = type;
    this.names = names;
  }

  override get unit(): Unit {
    return this;
  }

  get address(): string {
    return this.instance.address;
  }

  is(...types: readonly string[]): boolean {
    return types.some((name) => this.names.includes(name));
  }

  /** The settings of its provider block. What is unset there may still come from the environment. */
  get provider(): Attribute {
    const [configured] = this.instance.providers;
    const type = this.stack.schemas.type("provider", this.package);
    return new Arguments(this, type, configured?.provider.props ?? [], configured?.props ?? {});
  }

  get package(): string {
    return this.type.path[0] ?? "";
  }

  /** Units with the same `account` use the same provider block. Different blocks may or may not be the same account. */
  get account(): string {
    return this.instance.providers[0]?.address ?? `provider.${this.package}`;
  }

  /** Units with the same `scope` are in the same account, and the same region, location and project. */
  get scope(): string {
    const own = ["region", "location", "project"].filter((name) => this.has(name)).map((name) => this.at(name));
    return [this.account, ...own.map((part) => (part.isUnset ? "" : (part.identity ?? this.address)))].join(" ");
  }

  /** Whether an `import` or a `moved` block shows that its object exists already. */
  get isAdopted(): boolean {
    const { instance, stack } = this;
    return instance.resource.import_id !== undefined || stack.isMoved(instance);
  }

  get hasCustomEndpoint(): boolean {
    return Object.keys(this.instance.providers[0]?.props ?? {}).some((name) => CUSTOM_ENDPOINT.test(name));
  }

  /** A field's name as this block writes it, or else Terraform's. */
  spell({ name, terraform = name }: SchemaField): string {
    if (name === terraform) return name;
    const { inspection } = this.stack;
    const block = inspection.blockOf(this.instance);
    return block && new RegExp(`(?<![\\w.])${name}"?\\s*[={:]`).test(inspection.textAt(block.span)) ? name : terraform;
  }
}
