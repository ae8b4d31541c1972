import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { EngineError, evaluate, isTargeted, walk } from "@ubx/plugin-sdk";
import type { Action, Call, Change, Engine, PlanRequest, Program, StackMeta } from "@ubx/plugin-sdk";
import { loadProgram, loadState, saveProgram, saveState, writeFile } from "./storage.ts";

function refuseUnsupported({ resources, modules, moves, removed }: Program): void {
  if (moves.length + removed.length > 0) throw new EngineError("this engine has no `moved` and no `removed`");
  for (const block of [...resources, ...modules.flatMap((module) => module.resources)]) {
    if (block.type !== "ubx_file" && !block.module)
      throw new EngineError(`${block.address}: this engine has only ubx_file`);
    if (block.import_id || Object.values(block.lifecycle).flat().length > 0)
      throw new EngineError(`${block.address}: this engine has no \`import\` and no \`lifecycle\``);
  }
}

/** Plans or makes one change. */
type Perform = (change: Change, work: () => void) => void;

const performing =
  (call: Call): Perform =>
  (change, work) => {
    if (call.interrupt.aborted) throw new EngineError("interrupted");
    call.report({ kind: "resource", ...change, status: "started" });
    work();
    call.report({ kind: "resource", ...change, status: "done" });
  };

function deleteOthers(meta: StackMeta, targets: readonly string[], kept: ReadonlySet<string>, perform: Perform): void {
  const state = loadState(meta);
  for (const [address, file] of [...state].reverse()) {
    if (kept.has(address) || !isTargeted(address, targets)) continue;
    perform({ address, action: "delete" }, () => {
      rmSync(path.resolve(meta.stackDir, file), { force: true });
      state.delete(address);
      saveState(meta, state);
    });
  }
}

/** Plan and apply take the same walk, so what is shown is what is done. */
function converge(request: PlanRequest, call: Call, perform: Perform) {
  const { meta, program, targets, replace = [] } = request;
  deleteOthers(meta, targets, new Set(evaluate(program).instances.map(({ address }) => address)), perform);
  const state = loadState(meta);

  return walk(request, call, (unit) => {
    const { address } = unit;
    const values = unit.values();
    const [file, content, mode] = [String(values.path), String(values.content), String(values.mode ?? "0644")];
    const [target, old] = [path.resolve(meta.stackDir, file), state.get(address)];
    if (!/^[0-7]{3,4}$/.test(mode)) throw new EngineError(`${address}: a mode is octal, such as "0644"`);

    let action: Action | undefined;
    if (old === undefined || (old === file && !existsSync(target))) action = "create";
    else if (old !== file || (replace.length > 0 && isTargeted(address, replace))) action = "replace";
    else if (readFileSync(target, "utf8") !== content) action = "update";
    else if ((statSync(target).mode & 0o7777) !== parseInt(mode, 8)) action = "update";

    if (action && !unit.targeted) return undefined;
    const attributes = Object.keys(values).map((key) => ({ path: key, new: unit.shown(key) }));
    if (action)
      perform({ address, action, attributes }, () => {
        if (old !== file && existsSync(target)) throw new EngineError(`${address}: a file is already at its path`);
        if (old !== undefined && old !== file) rmSync(path.resolve(meta.stackDir, old), { force: true });
        writeFile(target, content, parseInt(mode, 8));
        saveState(meta, state.set(address, file));
      });
    const sha256 = createHash("sha256").update(content).digest("hex");
    return { id: file, path: file, content, mode, sha256, size: Buffer.byteLength(content) };
  });
}

export const engine: Engine = {
  async compile({ meta, program }) {
    refuseUnsupported(program);
    return { artifactUri: saveProgram(meta, program) };
  },
  async plan(request, call) {
    refuseUnsupported(request.program);
    const changes: Change[] = [];
    await converge(request, call, (change) => changes.push(change));
    return { changes };
  },
  async apply(request, call) {
    return {
      outputs: await converge({ ...request, program: loadProgram(request.artifactUri) }, call, performing(call)),
    };
  },
  async destroy({ meta, targets }, call) {
    deleteOthers(meta, targets, new Set(), performing(call));
  },
};
