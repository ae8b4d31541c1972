// A source without a host means OpenTofu's registry. A mirror may hold the same provider under the former host's name.
import { existsSync } from "node:fs";
import path from "node:path";
import { addressOf, FORMER_HOST, namesHost } from "./address.ts";
import { handles, LOCATIONS, type Method } from "./settings.ts";

/** One way to ask `tofu init` for a provider. */
export interface Route {
  readonly address: string;
  readonly flags: readonly string[];
  /** A CLI configuration that takes the place of the user's. */
  readonly settings?: string;
}

function mirrorsFor(address: string, methods: readonly Method[]): Method[] {
  return methods.filter(
    (method) =>
      method.kind !== "direct" &&
      handles(method, address) &&
      (method.kind !== "filesystem_mirror" || existsSync(path.join(method.location, address))),
  );
}

function settingsWithOnly(mirrors: readonly Method[]): string {
  const blocks = mirrors.map(({ kind, location }) => `  ${kind} { ${LOCATIONS[kind]} = ${JSON.stringify(location)} }`);
  return ["provider_installation {", ...blocks, "}", ""].join("\n");
}

/** None of these can reach the registry that the address names. */
function throughMirrors(address: string, methods: readonly Method[]): Route[] {
  const mirrors = mirrorsFor(address, methods);
  const folders = mirrors.filter(({ kind }) => kind === "filesystem_mirror");
  const servers = mirrors.filter((mirror) => !folders.includes(mirror));
  const flags = folders.map(({ location }) => `-plugin-dir=${path.resolve(location)}`);
  // The user's own configuration is better where it is safe, because it has the mirror's credentials.
  const reachesRegistry = methods.some((method) => method.kind === "direct" && handles(method, address));
  const settings = reachesRegistry ? settingsWithOnly(servers) : undefined;
  return [
    ...(folders.length > 0 ? [{ address, flags }] : []),
    ...(servers.length > 0 ? [{ address, flags: [], settings }] : []),
  ];
}

/** In the order in which to try them. A mirror comes before the registry, under either name. */
export function routesTo(source: string, methods: readonly Method[]): readonly Route[] {
  const usual: Route = { address: addressOf(source), flags: [] };
  const former = namesHost(source) ? [] : throughMirrors(addressOf(source, FORMER_HOST), methods);
  return mirrorsFor(usual.address, methods).length > 0 ? [usual, ...former] : [...former, usual];
}
