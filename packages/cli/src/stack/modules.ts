import { statSync } from "node:fs";
import type { ModuleSupport } from "@ubx/compiler";
import { convertModule } from "@ubx/convert/modules";
import { hostSettings } from "@ubx/engine-opentofu/hosts";
import { version } from "../version.ts";

/** The bundle loads the converter only for a module that has no stored conversion, and the rest only to fetch one. */
export const modules: ModuleSupport = {
  // Each build makes the bundle's folder anew, also where the version stays the same.
  build: () => `${version} ${statSync(new URL(".", import.meta.url)).mtimeMs}`,
  convert: (request) => convertModule(request),
  host: (host, variables) => hostSettings(host, variables),
};
