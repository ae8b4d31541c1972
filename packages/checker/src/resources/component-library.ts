import { missingAttribute, type Reporter } from "@ubx/diagnostics";
import type { Resource } from "@ubx/ir";
import { isIdentifier, type ComponentBlock } from "@ubx/parser";
import type { ComponentSource, Host } from "../api.ts";
import { findAttribute, writtenText } from "../blocks/fields.ts";
import type { DeclaredInput } from "../blocks/input.ts";
import { fail } from "../context.ts";
import { declare, titleOf, type Declarations } from "../scope/declarations.ts";

export interface LocalComponent {
  readonly kind: "local";
  readonly directory: string;
  readonly declarations: Declarations;
  readonly variables: ComponentSource["variables"];
  /** Filled in when the component is first used. */
  inputs?: ReadonlyMap<string, DeclaredInput>;
  /** The ids of its modules, by their pattern of Pending and secret arguments. */
  readonly variants: Map<string, string>;
}

export type Component = LocalComponent | { readonly kind: "npm"; readonly npm: NonNullable<Resource["npm"]> };

const NPM_SOURCE = /^npm:((?:@[a-z0-9][\w.-]*\/)?([a-z0-9][\w.-]*))$/;

const pascalCase = (name: string): string =>
  name.replace(/(?:^|[._-]+)(\w)/g, (_, letter: string) => letter.toUpperCase());

/** Finds what each component block's `source` names. A directory is read once, however often it is used. */
export class ComponentLibrary {
  readonly #host: Host;
  readonly #context: { readonly report: Reporter };
  readonly #byBlock = new Map<ComponentBlock, Component | undefined>();
  readonly #byDirectory = new Map<string, LocalComponent>();

  constructor(host: Host, report: Reporter) {
    this.#host = host;
    this.#context = { report };
  }

  /** `from` is the directory that holds the block. Nothing comes back when a mistake has been reported. */
  load(block: ComponentBlock, from: string): Component | undefined {
    if (!this.#byBlock.has(block)) this.#byBlock.set(block, this.#find(block, from));
    return this.#byBlock.get(block);
  }

  #find(block: ComponentBlock, from: string): Component | undefined {
    const context = this.#context;
    const [node, versionNode] = ["source", "version"].map((name) => findAttribute(block.body, name)?.value);
    const source = writtenText(node, "source", context);
    const version = writtenText(versionNode, "version", context);
    if (!node && !block.body.incomplete) context.report(missingAttribute("source", titleOf(block), block.header));
    if (!node || source === undefined) return undefined;

    if (source.startsWith("npm:")) {
      const [, name, lastPart = ""] = NPM_SOURCE.exec(source) ?? [];
      const classNode = findAttribute(block.body, "class")?.value;
      const exported = writtenText(classNode, "class", context) ?? pascalCase(lastPart);
      if (name === undefined)
        fail(context, "invalid-source", node.span, "this is not the name of an npm package", {
          help: 'write source = "npm:@scope/name", and its version under "version"',
        });
      else if (!isIdentifier(exported) || exported.includes("-"))
        fail(context, "invalid-block", (classNode ?? node).span, `"${exported}" cannot be the name of a class`, {
          help: 'name the export with class = "..."',
        });
      else return { kind: "npm", npm: { package: name, version, class: exported } };
      return undefined;
    }

    const found = this.#host.component({ source, version, from, span: node.span });
    if (!found) return undefined;
    const { directory } = found;
    const component = this.#byDirectory.get(directory) ?? {
      kind: "local",
      directory,
      declarations: declare(found, "component", this.#host.schemas, context.report),
      variables: found.variables,
      variants: new Map(),
    };
    this.#byDirectory.set(directory, component);
    return component;
  }
}
