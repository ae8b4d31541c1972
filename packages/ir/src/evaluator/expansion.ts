import { EvaluationError, LimitError } from "@ubx/stdlib";
import { formatKey, logicalName, parseAddress } from "../address.ts";
import { readsAhead } from "../entries.ts";
import type { Expr, Input, Module, Output, Program, Resource, SchemaObject, SchemaType } from "../model.ts";
import { orderParts, type Site } from "../parts.ts";
import type { ObjectLookup } from "../shape.ts";
import { judge } from "./conditions.ts";
import {
  evaluationLimits,
  ExpressionError,
  Handle,
  recover,
  unknownOf,
  type EvaluationContext,
  type Run,
} from "./context.ts";
import { evaluateExpr } from "./expression.ts";
import { withProgramFiles } from "./files.ts";
import { ScopeFrame } from "./frame.ts";
import { iterations, type Iteration } from "./loop.ts";
import { ownValue, setOwn } from "./own-value.ts";
import { evaluateOptions, evaluateProps } from "./props.ts";
import { chosen, configure, providersOf } from "./providers.ts";
import type { Attributes, Evaluation, Failure, Instance, ValueOptions, World } from "./results.ts";
import type { PartialValue } from "./unknown.ts";

/** Gives out each instance as its turn comes, and takes back whatever is known of its attributes. */
export type Steps<Result> = Generator<Instance, Result, Attributes | undefined>;

/** One walk through a program, which turns its blocks into instances. */
export class Expansion {
  readonly #program: Program;
  readonly #run: Run;
  readonly #root: ScopeFrame;
  readonly #modules: ReadonlyMap<string, Module>;
  readonly #types: ReadonlyMap<string, SchemaType>;
  /** That of the component to which each frame belongs. It is filled in as the outputs are evaluated. */
  readonly #handles = new Map<ScopeFrame, Handle>();
  readonly #instances = new Map<Instance, EvaluationContext>();
  readonly #unexpanded: string[] = [];
  readonly #failures = new Map<Expr, Failure[]>();
  /** The frames that each component block has made. They are kept only where components are walked part by part. */
  #callees: Map<ScopeFrame, Map<Resource, ScopeFrame[]>> | undefined;
  #promised = 0;

  constructor(program: Program, world: World) {
    const objects: ObjectLookup = (key) => program.schema.objects[key] ?? { fields: [] };
    this.#program = program;
    this.#modules = new Map(program.modules.map((module) => [module.id, module]));
    this.#types = new Map(program.schema.types.map((type) => [`${type.kind} ${type.name}`, type]));
    this.#run = {
      world: withProgramFiles(program, world),
      environment: program.env,
      objects,
      answers: program.answers,
      defaultTags: null,
      steps: 0,
      costlyCalls: new Map(),
      fail: (failure) => this.#fail(failure),
    };
    this.#root = new ScopeFrame(this.#run, program, undefined, (input) => {
      const value = input.sensitive
        ? world.secretInput?.(input)
        : input.value === undefined
          ? input.default
          : input.value;
      return value === undefined ? unknownOf(input) : value;
    });
  }

  *steps(): Steps<Evaluation> {
    try {
      yield* readsAhead(this.#program) ? this.#parts() : this.#scope(this.#root);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      this.#fail(error.failure);
      this.#unexpanded.push(
        ...this.#program.resources.map(({ address }) => address).filter((address) => !this.#root.blocks.has(address)),
      );
    }
    const failures = [...this.#failures.values()].flat();
    return {
      instances: [...this.#instances.keys()],
      unexpanded: this.#unexpanded,
      outputs: this.#root.outputs,
      failures,
      revealed: Object.fromEntries([this.#root, ...this.#handles.keys()].flatMap(({ revealed }) => [...revealed])),
      valueOf: (expr, options) => this.#valueOf(expr, options),
    };
  }

  #fail(failure: Failure): void {
    const earlier = this.#failures.get(failure.expr) ?? [];
    // Several validations may judge one argument, and one value may have several unknown fields.
    const isNew = earlier.every(
      ({ kind, message, address }) =>
        kind !== failure.kind || (kind !== "evaluation" && address === failure.address && message !== failure.message),
    );
    if (isNew && earlier.length < 10) this.#failures.set(failure.expr, [...earlier, failure]);
  }

  #valueOf(expr: Expr, { variables = {}, nullSafe, within }: ValueOptions = {}): PartialValue {
    let bound: EvaluationContext["variables"];
    for (const [name, value] of Object.entries(variables)) bound = { name, value, outer: bound };
    const run = { ...this.#run, steps: 0 };
    const { frame, loop, self } = (within && this.#instances.get(within)) ?? this.#root.context;
    try {
      return evaluateExpr(expr, { run, frame, loop, self, onFailure: "throw", variables: bound, nullSafe });
    } catch (error) {
      throw error instanceof ExpressionError && error.failure.kind === "limit" ? new LimitError(error.message) : error;
    }
  }

  /** Each component is walked whole, at its own turn. */
  *#scope(frame: ScopeFrame): Steps<void> {
    const { scope } = frame;
    for (const input of scope.inputs) frame.validate(input);
    if (frame === this.#root) this.#evaluateDefaultTags();
    for (const entry of scope.order) yield* this.#entry(entry, frame);
    for (const output of scope.outputs) this.#output(output, frame);
    for (const { key } of scope.early_outputs ?? []) this.#earlyOutput(key, frame);
  }

  /** Each part of a component has a turn of its own, in which it is evaluated for all the component's instances. */
  *#parts(): Steps<void> {
    const callees = (this.#callees = new Map<ScopeFrame, Map<Resource, ScopeFrame[]>>());
    const framesAt = ({ caller }: Site): ScopeFrame[] =>
      caller ? framesAt(caller.site).flatMap((frame) => callees.get(frame)?.get(caller.block) ?? []) : [this.#root];
    for (const input of this.#program.inputs) this.#root.validate(input);
    this.#evaluateDefaultTags();
    for (const { site, entry } of orderParts(this.#program).order) {
      const input = site.caller && site.scope.inputs.find(({ name }) => entry === `input.${name}`);
      const output = site.scope.outputs.find(({ name }) => entry === `output.${name}`);
      for (const frame of framesAt(site)) {
        if (input) frame.validate(input);
        else if (output) this.#output(output, frame);
        else if (entry.startsWith("early.")) this.#earlyOutput(entry.slice("early.".length), frame);
        else yield* this.#entry(entry, frame);
      }
    }
  }

  #evaluateDefaultTags(): void {
    const { default_tags: tags } = this.#program;
    if (tags) this.#run.defaultTags = evaluateExpr(tags, this.#root.context);
  }

  *#entry(entry: string, frame: ScopeFrame): Steps<void> {
    const resource = frame.resource(entry);
    if (resource) yield* this.#block(resource, frame);
    else if (entry.startsWith("local.")) frame.local(entry.slice("local.".length));
    else {
      const provider = frame.scope.providers?.find(({ address }) => address === entry);
      if (provider) configure(provider, this.#inputs("provider", provider.package), frame);
    }
  }

  #output(output: Output, frame: ScopeFrame): void {
    frame.evaluateOutput(output);
    const attributes = this.#handles.get(frame)?.attributes;
    // What an engine or a test has given for an output stays.
    if (attributes && !Object.hasOwn(attributes, output.name))
      setOwn(attributes, output.name, frame.outputs.get(output.name) ?? null);
  }

  #earlyOutput(name: string, frame: ScopeFrame): void {
    const expr = frame.scope.early_outputs?.find(({ key }) => key === name)?.value;
    const early = this.#handles.get(frame)?.early;
    if (expr && early) setOwn(early, name, evaluateExpr(expr, frame.context));
  }

  *#block(resource: Resource, frame: ScopeFrame): Steps<void> {
    const address = frame.addressOf(resource.address);
    const context = { ...frame.context, address };
    const wanted = iterations(resource, context);
    if (!wanted) {
      this.#unexpanded.push(address);
      return;
    }
    if ((this.#promised += wanted.length) > evaluationLimits.instances) {
      const cause = resource.for_clause?.value ??
        frame.owner?.resource.for_clause?.value ?? { kind: "literal", type: { kind: "null" }, value: null };
      recover(
        new LimitError(`the stack has more than ${evaluationLimits.instances.toLocaleString("en-US")} instances`),
        cause,
        context,
        false,
      );
    }

    const module = resource.module === undefined ? undefined : this.#modules.get(resource.module);
    const handles: [key: string, handle: Handle][] = [];
    for (const loop of wanted) {
      const inner = loop ? { ...context, address: address + formatKey(loop.key), loop } : context;
      const instance = this.#instance(resource, loop, frame, inner);
      this.#instances.set(instance, inner);
      judge(resource.lifecycle, "precondition", inner);
      const given = (yield instance) ?? {};
      const handle = module
        ? yield* this.#component(module, instance, given, frame, inner)
        : this.#handle(instance, given, inner);
      handles.push([String(loop?.key), handle]);
    }
    const list = handles.map(([, handle]) => handle);
    const kind = resource.for_clause?.kind;
    frame.blocks.set(
      resource.address,
      kind === "for_each" ? Object.fromEntries(handles) : kind === "count" ? list : (list[0] ?? null),
    );
  }

  #instance(
    resource: Resource,
    loop: Iteration,
    frame: ScopeFrame,
    context: EvaluationContext & { address: string },
  ): Instance {
    const parent = frame.owner;
    const own = (parseAddress(resource.address) ?? []).map((part) => ({ ...part, key: loop?.key }));
    const path = parent ? [...parent.path, ...own] : own;
    const schema =
      resource.kind === "component"
        ? undefined
        : this.#inputs(resource.kind === "unit" ? "resource" : "lookup", resource.type);
    const takesTurns = this.#callees !== undefined && resource.module !== undefined;
    return {
      address: context.address,
      path,
      logicalName: logicalName(path),
      resource,
      parent,
      props: takesTurns ? {} : evaluateProps(resource.props, schema, context),
      ...evaluateOptions(resource, parent, context),
      providers: providersOf(resource, frame, context),
    };
  }

  /** Of a unit, a lookup or a TypeScript component. */
  #handle(instance: Instance, given: Attributes, context: EvaluationContext): Handle {
    const { early = [], lifecycle } = instance.resource;
    const answer = ownValue(this.#program.answers?.lookups, instance.address);
    const written = Object.fromEntries(early.map(({ key, value }) => [key, evaluateExpr(value, context)]));
    const self = new Handle(instance, answer ? { ...given, ...answer } : given, answer ?? written);
    if (lifecycle.postconditions) {
      this.#instances.set(instance, { ...context, self });
      judge(lifecycle, "postcondition", { ...context, self });
    }
    return self;
  }

  *#component(
    module: Module,
    owner: Instance,
    given: Attributes,
    caller: ScopeFrame,
    context: EvaluationContext,
  ): Steps<Handle> {
    const { resource, props } = owner;
    const argument = (input: Input): PartialValue => {
      const expr = resource.props.find(({ key }) => key === input.name)?.value;
      const late = expr && this.#callees ? evaluateExpr(expr, context) : null;
      if (late !== null) setOwn(props, input.name, late);
      if (Object.hasOwn(props, input.name)) return props[input.name] ?? null;
      if (input.default !== undefined) return input.default;
      return expr
        ? recover(new EvaluationError(`input "${input.name}" is required, but its value is null`), expr, context, false)
        : unknownOf(input);
    };
    const frame = new ScopeFrame(this.#run, module, owner, argument);
    for (const pick of resource.picks ?? []) {
      const provider = pick.slot === undefined ? undefined : chosen(pick, caller, context);
      if (provider) frame.providers.set(pick.slot ?? "", new Map([[undefined, provider]]));
    }
    const handle = new Handle(owner, { ...given }, {});
    this.#handles.set(frame, handle);
    if (!this.#callees) yield* this.#scope(frame);
    else {
      const called = this.#callees.get(caller) ?? new Map<Resource, ScopeFrame[]>();
      this.#callees.set(caller, called);
      if (!called.get(resource)?.push(frame)) called.set(resource, [frame]);
    }
    return handle;
  }

  #inputs(kind: SchemaType["kind"], name: string): SchemaObject | undefined {
    const type = this.#types.get(`${kind} ${name}`);
    return type && this.#run.objects(type.inputs);
  }
}
