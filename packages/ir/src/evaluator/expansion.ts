import { condition, EvaluationError, LimitError } from "@ubx/stdlib";
import { formatKey, logicalName, parseAddress } from "../address.ts";
import type { Expr, Input, Module, Program, Resource, SchemaObject, SchemaType } from "../model.ts";
import type { ObjectLookup } from "../shape.ts";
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
import { evaluateOptions, evaluateProps, using } from "./props.ts";
import type { Attributes, Evaluation, Failure, Instance, ValueOptions, World } from "./results.ts";
import { Unknown, type PartialValue } from "./unknown.ts";

/** Gives out each instance as its turn comes, and takes back whatever is known of its attributes. */
export type Steps<Result> = Generator<Instance, Result, Attributes | undefined>;

type Configured = Instance["providers"][number];

/** One walk through a program, which turns its blocks into instances. */
export class Expansion {
  readonly #program: Program;
  readonly #run: Run;
  readonly #root: ScopeFrame;
  readonly #modules: ReadonlyMap<string, Module>;
  readonly #types: ReadonlyMap<string, SchemaType>;
  readonly #providers = new Map<string, Configured>();
  readonly #instances = new Map<Instance, EvaluationContext>();
  readonly #unexpanded: string[] = [];
  readonly #failures = new Map<Expr, Failure[]>();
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
    let outputs: ReadonlyMap<string, PartialValue> = new Map();
    try {
      outputs = yield* this.#scope(this.#root);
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
      outputs,
      failures,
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
    const { frame, loop } = (within && this.#instances.get(within)) ?? this.#root.context;
    try {
      return evaluateExpr(expr, { run, frame, loop, onFailure: "throw", variables: bound, nullSafe });
    } catch (error) {
      throw error instanceof ExpressionError && error.failure.kind === "limit" ? new LimitError(error.message) : error;
    }
  }

  *#scope(frame: ScopeFrame): Steps<Map<string, PartialValue>> {
    const { scope, context } = frame;
    frame.validateInputs();
    const { default_tags: tags, providers } = this.#program;
    if (frame === this.#root && tags) this.#run.defaultTags = evaluateExpr(tags, context);

    for (const address of scope.order) {
      const resource = frame.resource(address);
      if (resource) yield* this.#block(resource, frame);
      else if (address.startsWith("local.")) frame.local(address.slice("local.".length));
      else {
        const provider = providers.find((candidate) => candidate.address === address);
        if (provider)
          this.#providers.set(address, {
            provider,
            props: evaluateProps(provider.props, this.#inputs("provider", provider.package), context),
          });
      }
    }

    const outputs = new Map<string, PartialValue>();
    for (const { name, when, value } of scope.outputs) {
      const wanted = when ? using(when, context, condition) : true;
      if (wanted !== false)
        outputs.set(name, wanted instanceof Unknown ? unknownOf(value) : evaluateExpr(value, context));
    }
    return outputs;
  }

  *#block(resource: Resource, frame: ScopeFrame): Steps<void> {
    const address = frame.owner ? `${frame.owner.address}.${resource.address}` : resource.address;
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

    const handles: [key: string, handle: Handle][] = [];
    for (const loop of wanted) {
      const inner = loop ? { ...context, address: address + formatKey(loop.key), loop } : context;
      const instance = this.#instance(resource, loop, frame.owner, inner);
      this.#instances.set(instance, inner);
      const given = yield instance;
      const module = resource.module === undefined ? undefined : this.#modules.get(resource.module);
      const attributes = module ? { ...(yield* this.#component(module, instance, inner)), ...given } : (given ?? {});
      handles.push([String(loop?.key), new Handle(instance, attributes)]);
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
    parent: Instance | undefined,
    context: EvaluationContext & { address: string },
  ): Instance {
    const own = (parseAddress(resource.address) ?? []).map((part) => ({ ...part, key: loop?.key }));
    const path = parent ? [...parent.path, ...own] : own;
    const schema =
      resource.kind === "component"
        ? undefined
        : this.#inputs(resource.kind === "unit" ? "resource" : "lookup", resource.type);
    const offered = parent?.providers ?? resource.providers.flatMap((address) => this.#providers.get(address) ?? []);
    return {
      address: context.address,
      path,
      logicalName: logicalName(path),
      resource,
      parent,
      props: evaluateProps(resource.props, schema, context),
      ...evaluateOptions(resource, parent, context),
      providers:
        resource.kind === "component"
          ? offered
          : offered.filter(({ provider }) => provider.package === resource.type_path[0]),
    };
  }

  *#component(module: Module, owner: Instance, context: EvaluationContext): Steps<Attributes> {
    const argument = (input: Input): PartialValue => {
      if (Object.hasOwn(owner.props, input.name)) return owner.props[input.name] ?? null;
      if (input.default !== undefined) return input.default;
      const expr = owner.resource.props.find(({ key }) => key === input.name)?.value;
      return expr
        ? recover(new EvaluationError(`input "${input.name}" is required, but its value is null`), expr, context, false)
        : unknownOf(input);
    };
    const outputs = yield* this.#scope(new ScopeFrame(this.#run, module, owner, argument));
    return Object.fromEntries(module.outputs.map(({ name }) => [name, outputs.get(name) ?? null]));
  }

  #inputs(kind: SchemaType["kind"], name: string): SchemaObject | undefined {
    const type = this.#types.get(`${kind} ${name}`);
    return type && this.#run.objects(type.inputs);
  }
}
