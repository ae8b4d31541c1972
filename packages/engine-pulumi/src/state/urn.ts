export const COMPONENT_TYPE = "ubx:index:Component";

export interface Urn {
  readonly env: string;
  readonly project: string;
  /** Those of its parents, outermost first, and then its own. */
  readonly types: readonly string[];
  readonly name: string;
}

export function formatUrn({ env, project, types, name }: Urn): string {
  return `urn:pulumi:${env}::${project}::${types.join("$")}::${name}`;
}

export function parseUrn(urn: string): Urn & { readonly type: string } {
  const [head = "", project = "", chain = "", ...name] = urn.split("::");
  const types = chain.split("$");
  return { env: head.slice("urn:pulumi:".length), project, types, type: types.at(-1) ?? "", name: name.join("::") };
}
