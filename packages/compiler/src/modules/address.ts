// Terraform's module sources, taken apart.
import { GIT_PREFIX, SourceError } from "../host/git-source.ts";

export const DEFAULT_REGISTRY = "registry.opentofu.org";

export interface RegistryAddress {
  readonly kind: "registry";
  /** In lower case, with its port. */
  readonly host: string;
  /** `NAMESPACE/NAME/SYSTEM` */
  readonly module: string;
  readonly folder: string;
}

/** Where a package's files are. A git `source` is as `parseGitSource` takes it. */
export type PackageAddress =
  | { readonly kind: "git"; readonly source: string }
  | { readonly kind: "archive"; readonly url: string; readonly folder: string };

const WORD = String.raw`[\da-z](?:[\w-]{0,62}[\da-z])?`;
const HOST = String.raw`(?:[\da-z][\da-z-]*(?:\.[\da-z-]+)+|localhost)(?::\d{1,5})?`;
const REGISTRY = new RegExp(String.raw`^(?:(${HOST})/)?(${WORD}/${WORD}/[\da-z]{1,64})$`, "i");
const FORGE = /^(github\.com|bitbucket\.org)\/([^/]+\/[^/]+?)(?:\.git)?(?:\/(.*))?$/;

/** A `//FOLDER` stands before the query. After a git ref it is one too, but in another query it may be part of a signature. */
function split(source: string): { readonly place: string; readonly folder: string; readonly query: string[] } {
  const [, place = "", before, query = "", after] =
    /^((?:\w+::)?(?:\w+:\/\/)?[^?]*?)(?:\/\/([^?]*))?(?:\?(ref=[^&]*?(?=\/\/)|.*)(?:\/\/(.*))?)?$/s.exec(source) ?? [];
  const folder = before ?? after ?? "";
  if (folder.split(/[\\/]/).includes("..")) throw new SourceError("the folder must lie inside the package");
  return { place, folder, query: query.split("&").filter((part) => part !== "") };
}

const withQuery = (text: string, query: readonly string[], without: string): string =>
  [text, query.filter((part) => !part.startsWith(`${without}=`)).join("&") || []].flat().join("?");

function gitAddress(url: string, folder: string, query: readonly string[]): PackageAddress {
  return { kind: "git", source: withQuery(`${url}${folder && `//${folder}`}`, query, "depth") };
}

/** It gives nothing for what is not the address of a package, and throws a `SourceError` for one that ubx cannot fetch. */
export function parsePackageAddress(source: string): PackageAddress | undefined {
  const { place, folder, query } = split(source);
  const [, forge, repository, below = ""] = FORGE.exec(place) ?? [];
  if (forge) return gitAddress(`${GIT_PREFIX}https://${forge}/${repository}.git`, folder || below, query);
  if (place.startsWith(GIT_PREFIX)) return gitAddress(place, folder, query);
  if (/^git@[^/]+:/.test(place)) return gitAddress(GIT_PREFIX + place, folder, query);
  const url = place.replace(/^https?::/, "");
  if (/^https?:\/\//.test(url) && URL.canParse(url))
    return { kind: "archive", url: withQuery(url, query, "archive"), folder };
  const [, getter] = /^(s3|gcs|hg|oci)(?:::|:\/\/)/.exec(place) ?? [];
  if (getter === undefined) return undefined;
  throw new SourceError(
    `ubx cannot fetch a module from ${getter}`,
    "serve it from a registry, with git or as an archive over HTTPS, or copy it into a directory",
  );
}

/** As `parsePackageAddress`, or the address of a module in a registry. */
export function parseModuleAddress(source: string): RegistryAddress | PackageAddress | undefined {
  const { place, folder, query } = split(source);
  const [, host = DEFAULT_REGISTRY, module] = REGISTRY.exec(place) ?? [];
  if (module === undefined || query.length > 0 || FORGE.test(place)) return parsePackageAddress(source);
  return { kind: "registry", host: host.toLowerCase().replace(/:443$/, ""), module, folder };
}
