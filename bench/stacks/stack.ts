/** Texts by path, with `/`. */
export type Files = Readonly<Record<string, string>>;

export const repeat = (count: number, text: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => text(index)).join("\n");

/** The same stack for OpenTofu. It knows only the forms that the benchmark's stacks use. */
export function inTerraform(source: string, provider: string): string {
  const body = source
    .replaceAll(/^unit /gm, "resource ")
    .replaceAll(/^input /gm, "variable ")
    .replaceAll(/^local "(\w+)" \{\n {2}value =/gm, "locals {\n  $1 =")
    .replaceAll(/~unit\.|\bunit\./g, "")
    .replaceAll(/\binput\./g, "var.");
  const requirement = `${provider} = { source = "registry.terraform.io/hashicorp/${provider}" }`;
  return `terraform {\n  required_providers {\n    ${requirement}\n  }\n}\n\n${body}`;
}
