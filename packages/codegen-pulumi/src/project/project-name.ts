/** Pulumi takes up to 100 ASCII letters, digits, `-`, `_` and `.`. A name that it takes is returned as it is. */
export function pulumiProjectName(name: string): string {
  const mended = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w.-]+/g, "-")
    .slice(0, 100);
  // Configuration under `pulumi:` is the engine's own, and a name of dots alone is no directory for its state.
  return mended === "pulumi" || /^\.*$/.test(mended) ? `${mended}-project` : mended;
}
