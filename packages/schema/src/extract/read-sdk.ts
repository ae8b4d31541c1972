import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Declarations } from "./declarations.ts";
import { overlays } from "./overlays.ts";
import { readEntry } from "./read-entry.ts";
import type { Sdk, SdkEntry } from "./sdk.ts";
import { snakeCase } from "./snake-case.ts";
import { parseFile, submodules } from "./syntax.ts";

/** Whether to read a module, given the way to it from the SDK's root. */
type ModuleFilter = (module: readonly string[]) => boolean;

function* readModule(
  folder: string,
  module: readonly string[],
  declarations: Declarations,
  wanted: ModuleFilter,
): Generator<SdkEntry> {
  const index = path.join(folder, "index.d.ts");
  if (!existsSync(index)) return;
  const files = wanted(module) ? readdirSync(folder).filter((file) => file.endsWith(".d.ts")) : [];
  for (const file of files.sort()) {
    const entry = readEntry(path.join(folder, file), module, declarations);
    if (entry) yield entry;
  }
  for (const inner of submodules(parseFile(index))) {
    if (module.length === 0 && inner.name === "types") continue;
    yield* readModule(path.join(folder, inner.folder), [...module, inner.name], declarations, wanted);
  }
}

/** Reads an unpacked npm SDK by its syntax alone. Nothing comes back for a package that has no Pulumi provider. */
export function readSdk(folder: string, wanted: ModuleFilter = () => true): Sdk | undefined {
  const { name, version }: Sdk["npm"] = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
  const declarations = new Declarations(folder);
  const provider = readEntry(path.join(folder, "provider.d.ts"), [], declarations);
  if (provider?.kind !== "provider") return undefined;
  return {
    name: snakeCase(provider.token.replace("pulumi:providers:", "")),
    npm: { name, version },
    entries: [...readModule(folder, [], declarations, wanted), ...overlays(name)],
    object: (key) => declarations.object(key),
  };
}
