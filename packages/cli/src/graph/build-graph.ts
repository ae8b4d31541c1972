import { formatAddress, type Evaluation, type Location, type Program, type Resource, type Scope } from "@ubx/ir";
import { componentAhead, providersNamed } from "@ubx/ir/internal";
import type { CompiledStack } from "../stack/compile-stack.ts";
import type { Edge, Graph, GraphNode } from "./model.ts";
import { sourcesOf, type Names, type Sources } from "./sources.ts";

/** The full addresses of each block's instances, by the block's address without keys. */
function instancesByBlock({ instances }: Evaluation): Map<string, string[]> {
  const byBlock = new Map<string, string[]>();
  for (const { path, address } of instances) {
    const block = formatAddress(path.map((part) => ({ ...part, key: undefined })));
    if (!byBlock.get(block)?.push(address)) byBlock.set(block, [address]);
  }
  return byBlock;
}

/** The nodes and edges of all stacks. */
class Drawing {
  private count = 0;
  private readonly needs = new Map<GraphNode, Map<GraphNode, Edge>>();
  /** What each stand-in has turned out to be. It is for an output that is read before its component is drawn. */
  readonly standIns = new Map<GraphNode, Sources>();
  /** By project and output name. */
  readonly outputs = new Map<string, GraphNode>();

  node(kind: GraphNode["kind"], address: string, at?: Location, more?: Partial<GraphNode>): GraphNode {
    return { id: `n${this.count++}`, kind, address, place: at && `${at.file}:${at.line}`, children: [], ...more };
  }

  /** The first edge between two nodes stays, so values are connected before mere order. */
  connect(sources: Sources, to: GraphNode): void {
    const edges = this.needs.get(to) ?? new Map<GraphNode, Edge>();
    this.needs.set(to, edges);
    for (const [from, kind] of sources) if (!edges.has(from)) edges.set(from, { from, to, kind });
  }

  order(before: readonly (GraphNode | undefined)[], to: GraphNode): void {
    this.connect(new Map(before.filter((node) => node !== undefined).map((node) => [node, "order"])), to);
  }

  edges(): Edge[] {
    return [...this.needs].flatMap(([to, edges]) => {
      // A map's iterator also visits what is added on the way.
      for (const { from } of edges.values()) this.connect(this.standIns.get(from) ?? new Map(), to);
      return [...edges.values()].filter(({ from }) => !this.standIns.has(from));
    });
  }
}

class StackDrawer {
  private readonly drawing: Drawing;
  private readonly program: Program;
  private readonly instances: Map<string, string[]>;
  private readonly unexpanded: readonly string[];
  private readonly remotes = new Map<string, GraphNode>();

  constructor(drawing: Drawing, { checked: { program, evaluation } }: CompiledStack) {
    this.drawing = drawing;
    this.program = program;
    this.instances = instancesByBlock(evaluation);
    this.unexpanded = evaluation.unexpanded.map((address) => address.replace(/\[(\d+|"(?:[^"\\]|\\.)*")\]/g, ""));
  }

  draw(): GraphNode[] {
    const { drawing, program } = this;
    const names = this.names();
    const inputs = program.inputs.map(({ name, location, sensitive }) => {
      const node = drawing.node("input", `input.${name}`, location);
      names.values.set(node.address, new Map([[node, sensitive ? "pending" : "resolved"]]));
      return node;
    });
    const blocks = this.blocks(program, names, "");
    const outputs = program.outputs.map(({ name, location, value, when, depends_on }) => {
      const node = drawing.node("output", `output.${name}`, location);
      drawing.connect(sourcesOf([value, when], names), node);
      drawing.order(
        depends_on.map((address) => blocks.get(address)),
        node,
      );
      drawing.outputs.set(`${program.stack_name}.${name}`, node);
      return node;
    });
    return [...inputs, ...this.remotes.values(), ...blocks.values(), ...outputs];
  }

  private names(): Names {
    return { values: new Map(), outputs: new Map(), stackOutput: (stack, name) => this.stackOutput(stack, name) };
  }

  /** The producer's own node, if it is drawn too and is read in this environment. */
  private stackOutput(stack: string, name: string): GraphNode {
    const remote = this.program.cross_stacks.find((other) => other.name === stack);
    const drawn = remote?.environment.kind === "environment" && this.drawing.outputs.get(`${remote.project}.${name}`);
    if (drawn) return drawn;
    const address = `@${stack}.${name}`;
    const node = this.remotes.get(address) ?? this.drawing.node("remote", address);
    this.remotes.set(address, node);
    return node;
  }

  /** By address. `prefix` is the way through the components around the scope. */
  private blocks(scope: Scope, names: Names, prefix: string): Map<string, GraphNode> {
    const { drawing } = this;
    const locals = new Map(scope.locals.map((local) => [`local.${local.name}`, local]));
    const resources = new Map(scope.resources.map((resource) => [resource.address, resource]));
    const providers = new Map(scope.providers?.map((provider) => [provider.address, provider]));
    const nodes = new Map<string, GraphNode>();
    for (const address of scope.order) {
      const [local, resource, provider] = [locals.get(address), resources.get(address), providers.get(address)];
      if (local) names.values.set(address, sourcesOf([local.value], names));
      const ahead = resources.get(componentAhead(address) ?? "");
      if (ahead) names.outputs.set(ahead.address, this.standInsFor(ahead));
      if (provider && !provider.slot) {
        const node = drawing.node("provider", address, provider.location);
        const settings = provider.props.map(({ value }) => value);
        drawing.connect(sourcesOf([...settings, provider.for_each], names), node);
        nodes.set(address, node);
      }
      if (resource) {
        const readAhead = names.outputs.get(address) ?? [];
        names.outputs.delete(address);
        const node = this.resource(resource, names, prefix);
        for (const [name, sources] of readAhead)
          for (const standIn of sources.keys())
            drawing.standIns.set(
              standIn,
              names.outputs.get(address)?.get(name) ?? names.values.get(address) ?? new Map(),
            );
        // An edge from the default provider to nearly every block would hide the rest.
        const aliased = providersNamed(resource).filter((other) => providers.get(other)?.alias !== undefined);
        const before = [...resource.depends_on, ...aliased].map((other) => nodes.get(other));
        drawing.order(before, node);
        nodes.set(address, node);
      }
    }
    return nodes;
  }

  private standInsFor({ module: id }: Resource): Map<string, Sources> {
    const { outputs = [] } = this.program.modules.find((module) => module.id === id) ?? {};
    return new Map(outputs.map(({ name }) => [name, new Map([[this.drawing.node("output", name), "pending"]])]));
  }

  private resource(resource: Resource, names: Names, prefix: string): GraphNode {
    const { address, kind, location, props, for_clause, when } = resource;
    const found = this.instances.get(prefix + address);
    const instances = this.unexpanded.includes(prefix + address) ? undefined : (found ?? []);
    // A component that makes nothing is one box, which also keeps the drawing within the limit on instances.
    const contents = found && this.contents(resource, names, `${prefix}${address}.`);
    const node = this.drawing.node(kind, address, location, { instances, children: contents ?? [] });
    const values = contents ? [] : props.map(({ value }) => value);
    this.drawing.connect(sourcesOf([...values, for_clause?.value, when, resource.import_id], names), node);
    if (!contents) names.values.set(address, new Map([[node, "pending"]]));
    return node;
  }

  private contents({ address, module: id, props }: Resource, outer: Names, prefix: string): GraphNode[] | undefined {
    const module = this.program.modules.find((other) => other.id === id);
    if (!module?.resources.length) return undefined;
    const names = this.names();
    for (const { key, value } of props) names.values.set(`input.${key}`, sourcesOf([value], outer));
    const blocks = this.blocks(module, names, prefix);
    const outputs = [
      ...module.outputs,
      ...(module.early_outputs ?? []).map(({ key: name, value }) => ({ name, value })),
    ];
    outer.outputs.set(address, new Map(outputs.map(({ name, value }) => [name, sourcesOf([value], names)])));
    return [...blocks.values()];
  }
}

export function stackGraph(stack: CompiledStack): Graph {
  const drawing = new Drawing();
  const nodes = new StackDrawer(drawing, stack).draw();
  return { title: `${stack.settings.project} (${stack.settings.environment})`, nodes, edges: drawing.edges() };
}

/** `stacks` are by label, each after those that it depends on. */
export function workspaceGraph(title: string, stacks: ReadonlyMap<string, CompiledStack>): Graph {
  const drawing = new Drawing();
  const nodes = new Map<string, GraphNode>();
  for (const [label, stack] of stacks) {
    const children = new StackDrawer(drawing, stack).draw();
    const node = drawing.node("stack", `stack.${label}`, undefined, { children });
    const read = stack.checked.program.cross_stacks.map(({ project }) => project);
    const onlyOrdered = stack.dependencies.filter((other) => !read.includes(other));
    drawing.order(
      onlyOrdered.map((other) => nodes.get(other)),
      node,
    );
    nodes.set(label, node);
  }
  return { title, nodes: [...nodes.values()], edges: drawing.edges() };
}
