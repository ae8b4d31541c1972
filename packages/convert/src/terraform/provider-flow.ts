// Which provider each block means, and which providers each module must be handed. A component inherits only those without
// an alias, and can hand on only those that it declares.
import type { Expression, NestedBlock } from "@ubx/parser";
import { topLevel, type Configuration, type Module } from "./configuration.ts";
import { providerWords, requirementOf, requirementsIn } from "./requirements.ts";
import { attributeOf, entryOf, labelOf, textOf } from "./syntax.ts";

/** A provider as ubx names it: `aws`, or `aws.east`. */
export type ProviderName = string;

/** A provider that a call hands to its module. */
export interface Handed {
  readonly name: ProviderName;
  /** Terraform's own reference, which may pick one instance. */
  readonly node?: Expression;
}

/** Google's beta provider becomes an alias of `google`. */
const BETA = "google.beta";
/** The alias of the slot by which a module gets its default provider, where it has to hand that on to a slot. */
const INHERITED = "inherited";

const hasAlias = (name: ProviderName): boolean => name.includes(".");

/** In a module, such a block only says that the caller passes a provider. */
export const isProxy = ({ body }: NestedBlock): boolean =>
  body.items.every(({ name }) => name.name === "alias" || name.name === "version");

export class ProviderFlow {
  readonly #root: Module;
  readonly #configuresBeta: boolean;
  /** What each module names and does not configure. Outside the root these are its slots. */
  readonly #needs = new Map<Module, Set<ProviderName>>();

  constructor({ root, modules }: Configuration) {
    this.#root = root;
    this.#configuresBeta = modules.some((module) =>
      topLevel(module, "provider").some(
        ({ block }) => requirementOf(labelOf(block), module).isBeta && (module === root || !isProxy(block)),
      ),
    );
    for (const module of modules)
      this.#needs.set(
        module,
        new Set(this.#named(module).filter((name) => hasAlias(name) && !this.#configures(module, name))),
      );
    // A need passes from each module to its callers, however deep it lies.
    for (let total = -1; total !== (total = [...this.#needs.values()].reduce((sum, { size }) => sum + size, 0));)
      for (const module of modules) this.#passUp(module);
  }

  /** The name for Terraform's `LOCAL_NAME` or `LOCAL_NAME.ALIAS` in a module. */
  nameOf([localName = "", alias]: readonly (string | undefined)[], module: Module): ProviderName {
    const { name, isBeta } = requirementOf(localName, module);
    if (isBeta && alias !== undefined) return `${BETA}_${alias}`;
    if (isBeta && this.#configuresBeta && (module !== this.#root || this.#hasBlock(module, localName))) return BETA;
    return alias === undefined ? name : `${name}.${alias}`;
  }

  needs(module: Module): ProviderName[] {
    return [...(this.#needs.get(module) ?? [])];
  }

  /** What a call must pass, by the name that its module has for it. */
  handedBy(call: NestedBlock, caller: Module): Map<ProviderName, Handed> {
    const called = caller.calls.get(`module.${labelOf(call)}`);
    const map = attributeOf(call.body, "providers")?.value;
    const given = new Map(
      (map?.kind === "ObjectExpr" ? map.entries : []).map(({ key, value }): [ProviderName, Handed] => [
        this.nameOf(providerWords(key), called ?? caller),
        { name: this.nameOf(providerWords(value), caller), node: value },
      ]),
    );
    const handed = new Map([...given].filter(([key, { name }]) => (hasAlias(key) ? !called : hasAlias(name))));
    for (const slot of called ? this.needs(called) : []) {
      const [name = "", alias] = slot.split(".");
      const implied =
        alias === INHERITED
          ? (given.get(name) ?? { name })
          : slot === BETA
            ? { name: this.#betaIn(caller) }
            : undefined;
      const found = given.get(slot) ?? implied;
      const isInherited =
        found && !hasAlias(found.name) && caller !== this.#root && !this.#configures(caller, found.name);
      if (found) handed.set(slot, isInherited ? { name: `${found.name}.${INHERITED}` } : found);
    }
    return handed;
  }

  #betaIn(module: Module): ProviderName {
    return module !== this.#root || this.#configures(module, BETA) ? BETA : "google";
  }

  #hasBlock(module: Module, localName: string): boolean {
    return topLevel(module, "provider").some(
      ({ block }) => labelOf(block) === localName && !attributeOf(block.body, "alias"),
    );
  }

  #configures(module: Module, name: ProviderName): boolean {
    return topLevel(module, "provider").some(
      ({ block }) =>
        (module === this.#root || !isProxy(block)) &&
        this.nameOf([labelOf(block), textOf(block.body, "alias")], module) === name,
    );
  }

  #named(module: Module): ProviderName[] {
    const aliases = requirementsIn(module).flatMap(({ value }) => {
      const list = entryOf(value, "configuration_aliases");
      return list?.kind === "ListExpr" ? list.items : [];
    });
    const chosen = ["resource", "data"]
      .flatMap((keyword) => topLevel(module, keyword))
      .flatMap(({ block }) => attributeOf(block.body, "provider")?.value ?? []);
    return [...aliases, ...chosen].map((node) => this.nameOf(providerWords(node), module));
  }

  #passUp(module: Module): void {
    for (const { block } of topLevel(module, "module"))
      for (const { name } of this.handedBy(block, module).values())
        if (!this.#configures(module, name)) this.#needs.get(module)?.add(name);
  }
}
