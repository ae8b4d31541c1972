// A logical name such as `jobs-eu` does not tell its address, so state keeps the address as each resource's source
// position. Pulumi writes that together with the resource, on every backend, even when the run then fails.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { formatAddress, logicalName, parseAddress, type Address } from "@ubx/ir";
import { ANY_COMPONENT, declarationKey } from "../child/protocol.ts";
import type { Properties } from "../properties.ts";
import { resourcesOf, ROOT_TYPE, type Deployment, type StateResource } from "./deployment.ts";
import { COMPONENT_TYPE, parseUrn } from "./urn.ts";

const query = (address: Address): string => `?ubx=1&address=${encodeURIComponent(formatAddress(address))}`;

/** As it is sent to Pulumi, which makes it relative to `projectRoot`. */
export function sourceUri(projectRoot: string, address: Address): string {
  return pathToFileURL(path.join(projectRoot, "index.ts")).href + query(address);
}

/** As state holds it. */
export function sourcePosition(address: Address): string {
  return `project:///index.ts${query(address)}#1`;
}

function storedAddress({ sourcePosition: position }: StateResource): Address | undefined {
  const encoded = /\?ubx=1&address=([^#&]+)/.exec(position ?? "")?.[1];
  return encoded === undefined ? undefined : parseAddress(decodeURIComponent(encoded));
}

/** On Windows, Pulumi drops every source position, because no path in a URL is absolute there. This writes them in. */
export function withAddresses(state: Deployment, declared: ReadonlyMap<string, Address>): Deployment {
  const resources = resourcesOf(state).map((resource) => {
    const address = declared.get(declarationKey(resource.type, parseUrn(resource.urn).name));
    return address && !storedAddress(resource) ? { ...resource, sourcePosition: sourcePosition(address) } : resource;
  });
  return { ...state, resources };
}

export function snakeCase(name: string): string {
  return name.replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, "$1$3_$2$4").toLowerCase();
}

/** `aws:s3/bucketV2:BucketV2` gives `aws_s3_bucket_v2`. */
function typeName(token: string): string {
  const [pkg = "", module = "", name = ""] = token.split(":");
  const modules = module.split("/").filter((part) => part !== "index" && part.toLowerCase() !== name.toLowerCase());
  return [pkg, ...modules, snakeCase(name)].join("_").replace(/\W/g, "_");
}

/** A real object that a run may create or delete. The stack itself, providers, components and references are not. */
export function isManaged(resource: { type: string; custom?: boolean; external?: boolean }): boolean {
  return resource.custom === true && !resource.external && !resource.type.startsWith("pulumi:");
}

/** The id that the source reads. A type of a small provider holds it as an output, which may be secret. */
export function idOf({
  type,
  id,
  outputs,
}: {
  type: string;
  id?: string;
  outputs?: Properties | null;
}): string | undefined {
  if (!/^ubx:(?!index:)/.test(type)) return id;
  return typeof outputs?.id === "string" ? outputs.id : undefined;
}

/** Finds the ubx address of a URN, in the program and in state. */
export class AddressBook {
  readonly #declared: ReadonlyMap<string, Address>;
  readonly #stored: ReadonlyMap<string, StateResource>;
  readonly #seen = new Map<string, Address>();

  /** `declared` is by `declarationKey`. */
  constructor(state: Deployment | undefined, declared: ReadonlyMap<string, Address> = new Map()) {
    const pending = (state?.pending_operations ?? []).map(({ resource }) => resource);
    this.#stored = new Map([...pending, ...resourcesOf(state)].map((resource) => [resource.urn, resource]));
    this.#declared = declared;
  }

  /** The address that it had when state was read. */
  before(urn: string): Address {
    const resource = this.#stored.get(urn);
    const parent = resource?.parent;
    return (
      (resource && storedAddress(resource)) ?? this.#lookUp(urn) ?? this.#derive(urn, parent ? this.before(parent) : [])
    );
  }

  /** The address that the program gives it. A parent must be asked for before its children. */
  after(urn: string, parent?: string): Address {
    const known = this.#seen.get(urn) ?? this.#lookUp(urn);
    if (known) return known;
    if (!parent) return this.before(urn);
    const derived = this.#derive(urn, this.after(parent));
    this.#seen.set(urn, derived);
    return derived;
  }

  /** Whether a replacement has deleted its object, and not yet created the new one. */
  awaitsReplacement(urn: string): boolean {
    return this.#stored.get(urn)?.pendingReplacement === true;
  }

  /** Puts addresses in the place of the URNs in a message. */
  translate(text: string): string {
    return text.replace(/urn:pulumi:[^\s"'`]*[^\s"'`.,:;)]/g, (urn) => formatAddress(this.after(urn)) || "the stack");
  }

  #lookUp(urn: string): Address | undefined {
    const { type, name } = parseUrn(urn);
    const exact = this.#declared.get(declarationKey(type, name));
    const component = this.#declared.get(declarationKey(ANY_COMPONENT, name));
    // What a TypeScript component makes may have the component's own name, but is nested one type deeper.
    return (
      exact ?? (component?.length === parseUrn(urn).types.length && !type.startsWith("pulumi:") ? component : undefined)
    );
  }

  /** For what no block declares: the parts of a TypeScript component or a manifest, or what plain `pulumi` last wrote. */
  #derive(urn: string, parent: Address): Address {
    const { type, name: full } = parseUrn(urn);
    if (type === ROOT_TYPE) return [];
    if (type.startsWith("pulumi:providers:"))
      return [{ keyword: "unit", type: `${type.slice("pulumi:providers:".length)}_provider`, name: full }];
    const prefix = `${logicalName(parent)}-`;
    const own = parent.length > 0 && full.startsWith(prefix) ? full.slice(prefix.length) : full;
    const naming = /^[^.[\]\s]+$/.test(own) ? { name: own } : { name: "this", key: own };
    return [
      ...parent,
      type === COMPONENT_TYPE
        ? { keyword: "component", ...naming }
        : { keyword: "unit", type: typeName(type), ...naming },
    ];
  }
}
