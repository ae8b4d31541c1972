import type { ComponentRequest, ComponentSource, Host } from "@ubx/checker";
import { diagnostic } from "@ubx/diagnostics";
import { conversionOf, terraformFilesIn } from "../modules/conversions.ts";
import { LoadedModule } from "../modules/loaded-module.ts";
import type { ModuleCall, ModuleSupport } from "../modules/support.ts";
import { loadBlocks } from "../project/load-blocks.ts";
import { sourceFilesIn } from "../project/source-files.ts";
import { componentDirectories, isRelativeSource } from "./component-directories.ts";
import { SourceError } from "./git-source.ts";
import type { HostContext } from "./host.ts";

export { isRelativeSource, sourceDirectory } from "./component-directories.ts";

export function componentLoader(context: Omit<HostContext, "graph">): Host["component"] {
  const { reader, settings } = context.stack;
  const surroundings = { reader, environment: settings.environment, schemas: context.schemas };
  const directoryOf = componentDirectories(context);
  const loaded = new Map<string, ComponentSource | LoadedModule>();
  /** By the `directory` of each of their components. */
  const modules = new Map<string, LoadedModule>();

  function loadModule(directory: string, support: ModuleSupport): LoadedModule {
    // A call that cannot be followed stays as it is written. The checker then asks for it, and hears why.
    const locate = (call: ModuleCall): string | undefined => {
      const found = directoryOf(call);
      return found instanceof SourceError ? undefined : found;
    };
    const module = new LoadedModule(conversionOf(context, support, { directory, locate }), surroundings);
    for (const component of module.components.values()) modules.set(component.directory, module);
    return module;
  }

  function load(directory: string): ComponentSource | LoadedModule | SourceError {
    const support = context.options.modules;
    const sources = sourceFilesIn(reader, directory).map((file) => reader.text(file));
    if (sources.length > 0) return { directory, ...loadBlocks(surroundings, sources) };
    if (support && terraformFilesIn(reader, directory).length > 0) return loadModule(directory, support);
    return new SourceError(`the component's directory holds no .iac file${support ? " and no .tf file" : ""}`);
  }

  function find({ source, version, from, span }: ComponentRequest): ComponentSource | SourceError | undefined {
    const inner = isRelativeSource(source) ? modules.get(from)?.inner(from, source) : undefined;
    if (inner) return inner;
    const directory = directoryOf({ source, version, from });
    if (directory instanceof SourceError) return directory;
    const found = loaded.get(directory) ?? load(directory);
    if (found instanceof SourceError) return found;
    loaded.set(directory, found);
    if (!(found instanceof LoadedModule)) return found;
    found.reportNotes(span);
    return found.components.get(directory);
  }

  return (request) => {
    const answer = find(request);
    if (!(answer instanceof SourceError)) return answer;
    reader.report(diagnostic("invalid-source", request.span, answer.message, { help: answer.help }));
    return undefined;
  };
}
