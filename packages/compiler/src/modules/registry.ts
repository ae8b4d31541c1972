// The client's side of the module registry protocol.
import maxSatisfying from "semver/ranges/max-satisfying.js";
import * as z from "zod/mini";
import { SourceError } from "../host/git-source.ts";
import { npmRange } from "../versions/constraint.ts";
import { ANY_VERSION } from "../versions/requirements.ts";
import { get, type Response, type Variables } from "./http.ts";
import type { ModuleSupport } from "./support.ts";

function read<Shape extends z.ZodMiniType>({ body }: Response, shape: Shape): z.infer<Shape> | undefined {
  try {
    return shape.safeParse(JSON.parse(body.toString().trim())).data;
  } catch {
    return undefined;
  }
}

/** The npm range for the `version` of a call. It throws a `SourceError`. */
export function rangeOf(constraint: string): string {
  const range = constraint === ANY_VERSION ? constraint : npmRange(constraint);
  if (range !== undefined) return range;
  throw new SourceError(`"${constraint}" is not a version constraint`, 'write one such as "~> 5.0" or "5.1.0"');
}

/** One host. Its methods throw a `SourceError`. A `module` is `NAMESPACE/NAME/SYSTEM`. */
export class Registry {
  readonly #host: string;
  readonly #variables: Variables;
  readonly #settings: ReturnType<ModuleSupport["host"]>;
  #base: string | undefined;

  constructor(host: string, support: ModuleSupport, variables: Variables) {
    this.#host = host;
    this.#variables = variables;
    this.#settings = support.host(host, variables);
  }

  newest(module: string, constraint: string): string {
    const response = this.#ask(this.#url(`${module}/versions`), `has no module ${module}`);
    const versions = z.array(z.object({ version: z.string() }));
    const listed = read(response, z.object({ modules: z.array(z.object({ versions })) }));
    if (!listed) throw new SourceError(`${this.#host} did not answer with the versions of ${module}`);
    const all = listed.modules[0]?.versions.map(({ version }) => version) ?? [];
    const found = maxSatisfying(all, rangeOf(constraint));
    if (found !== null) return found;
    const latest = maxSatisfying(all, ANY_VERSION);
    throw new SourceError(
      `no version of ${module} satisfies "${constraint}"`,
      latest === null ? undefined : `the newest is ${latest}`,
    );
  }

  /** The address of a version's package. OpenTofu's registry gives it in the body, and Terraform's in a header. */
  location(module: string, version: string): string {
    const url = this.#url(`${module}/${encodeURIComponent(version)}/download`);
    const response = this.#ask(url, `has no version ${version} of ${module}`);
    const location = read(response, z.object({ location: z.string() }))?.location ?? response.location;
    if (!location) throw new SourceError(`${this.#host} did not say where ${module} ${version} is`);
    return /^\.{0,2}\//.test(location) ? new URL(location, response.url).href : location;
  }

  #url(way: string): string {
    this.#base ??= this.#discover();
    return `${this.#base.replace(/\/$/, "")}/${way}`;
  }

  #discover(): string {
    const lacking = "is not a module registry";
    const wellKnown = `https://${this.#host}/.well-known/terraform.json`;
    if (!URL.canParse(wellKnown)) throw new SourceError(`"${this.#host}" is not the name of a host`);
    const { modulesUrl } = this.#settings;
    const response = modulesUrl === undefined ? this.#ask(wellKnown, lacking) : undefined;
    const written = response ? read(response, z.object({ "modules.v1": z.string() }))?.["modules.v1"] : modulesUrl;
    const from = response?.url ?? wellKnown;
    const url = written !== undefined && URL.canParse(written, from) ? new URL(written, from).href : "";
    if (!/^https?:/.test(url)) throw new SourceError(`${this.#host} ${lacking}: it has no service "modules.v1"`);
    return url;
  }

  /** `lacking` says what a 404 means. */
  #ask(url: string, lacking: string): Response {
    const { token, problem } = this.#settings;
    const response = get(url, this.#variables, token);
    const { status } = response;
    if (status < 300) return response;
    const variable = `TF_TOKEN_${this.#host.replaceAll("-", "__").replaceAll(".", "_")}`;
    const login = problem ?? `set ${variable}, or run \`tofu login ${this.#host}\``;
    // A private registry hides what a stranger may not read.
    if (status === 404)
      throw new SourceError(`${this.#host} ${lacking}`, token === undefined ? `if it is private, ${login}` : undefined);
    if (status === 401 || status === 403)
      throw new SourceError(`${this.#host} ${token === undefined ? "asks for a token" : "refuses the token"}`, login);
    throw new SourceError(`${this.#host} answered with the status ${status}`);
  }
}
