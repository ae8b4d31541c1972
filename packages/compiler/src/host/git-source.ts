/** `git::URL//folder?ref=REF`, taken apart. */
export interface GitSource {
  readonly url: string;
  /** The URL is a path on this machine, which may be relative. */
  readonly isPath: boolean;
  readonly folder: string;
  readonly ref: string | undefined;
}

/** A source cannot be loaded. The message is whole. */
export class SourceError extends Error {
  readonly help: string | undefined;

  constructor(message: string, help?: string) {
    super(message);
    this.help = help;
  }
}

export const GIT_PREFIX = "git::";
export const GIT_PROTOCOLS = ["https", "http", "ssh", "git", "file"] as const;

const FORM = "write git::https://HOST/REPOSITORY.git//FOLDER?ref=TAG";
const SCP_LIKE = /^(\w[\w.-]*@)?\w[\w.-]*:(?![:-]|\/\/)/;
/** Nothing that git would take for an option, a range or a search. */
const REF = /^(?!.*\.\.)[\p{L}\p{N}_][\p{L}\p{N}_./+@-]*$/u;

/** `version` stands in for a missing `ref`. It throws a `SourceError`. */
export function parseGitSource(source: string, version: string | undefined): GitSource {
  const [, scheme, place = "", folder = "", query] =
    /^git::(?:([a-z]+):\/\/)?([^?]*?)(?:\/\/([^?]*))?(?:\?(.*))?$/s.exec(source) ?? [];
  const url = scheme === undefined ? place : `${scheme}://${place}`;
  const isPath = /^\.{0,2}\//.test(url);
  const isUrl = GIT_PROTOCOLS.some((known) => known === scheme) && /^[^-]/.test(place);
  if (/\p{Cc}/u.test(source) || !(isPath || isUrl || SCP_LIKE.test(url)))
    throw new SourceError("this is not the address of a git repository", FORM);
  if (query !== undefined && !/^ref=[^&]*$/.test(query)) throw new SourceError("only ref=REF can follow the ?", FORM);

  const ref = query?.slice("ref=".length) ?? version;
  if (ref !== undefined && !REF.test(ref))
    throw new SourceError(`${JSON.stringify(ref)} is not the name of a tag, a branch or a commit`, FORM);
  if (folder.split(/[\\/]/).includes("..")) throw new SourceError("the folder must lie inside the repository");
  return { url, isPath, folder, ref };
}
