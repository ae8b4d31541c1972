import { fileKey, type FileRequest, type FileResult, type World } from "@ubx/ir";
import type { CheckRun } from "../context.ts";

/**
 * What the compiler can tell the evaluator: files and templates. Each file is read once, and kept in `read`.
 * `asked` also gets those that could not be read.
 */
export function compileTimeWorld(
  { host, renderers }: CheckRun,
  read: Map<string, FileResult> = new Map(),
  asked: Map<string, FileRequest> = new Map(),
): World {
  return {
    file(request) {
      const key = fileKey(request);
      asked.set(key, request);
      const file = read.get(key) ?? { ...request, result: host.file(request) };
      read.set(key, file);
      return file.result;
    },
    template(render, path) {
      const lower = renderers.get(render);
      if (!lower) throw new Error("this templatefile call was not lowered by this checker");
      return lower(path);
    },
  };
}
