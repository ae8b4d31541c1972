/** The processor of an instance type. Graviton families have a `g` right after their generation: `t4g`, `c7gn`, `im4gn`. */
export function architectureOf(instanceType: string | undefined): "arm64" | "x86_64" | undefined {
  const [, family] = /^([a-z]+\d+[a-z-]*)\.\w+$/.exec(instanceType ?? "") ?? [];
  if (family === undefined || family.startsWith("mac")) return undefined;
  return family === "a1" || /\dg/.test(family) ? "arm64" : "x86_64";
}
