// The values that reach OpenTofu as `TF_VAR_` variables. No message here holds any part of one.
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { EngineError, isMap, type Value } from "@ubx/plugin-sdk";
import { isSecret, type Variable } from "../configuration/draft.ts";
import type { Variables } from "../state/backend.ts";
import type { TofuRun } from "./session.ts";

/** Linux allows 128 KiB for one variable, with its name. */
const LARGEST = 127 * 1024;

function subjectOf(variable: Variable): string {
  if (variable.kind === "kubeconfigs") return "KUBECONFIG";
  return variable.kind === "value" ? variable.subject : `secret("${variable.kind}", ${JSON.stringify(variable.path)})`;
}

/** The files that `kubectl` would read. Terraform's providers read none unless they are told to. */
function defaultKubeconfigs({ KUBECONFIG }: Variables): string[] {
  const files = (KUBECONFIG || path.join(homedir(), ".kube", "config")).split(path.delimiter);
  return files.filter((file) => existsSync(file)).map((file) => path.resolve(file));
}

export function readSecret(kind: "env" | "file", name: string, { meta, variables }: TofuRun): string | undefined {
  if (kind === "env") return Object.hasOwn(variables, name) ? variables[name] : undefined;
  const file = path.resolve(meta.stackDir, name);
  return existsSync(file) && !statSync(file).isDirectory() ? new TextDecoder().decode(readFileSync(file)) : undefined;
}

function fieldOf(json: string, field: string): string | undefined {
  let parsed: Value;
  try {
    parsed = JSON.parse(json) as Value;
  } catch {
    return undefined;
  }
  const picked = isMap(parsed) && Object.hasOwn(parsed, field) ? parsed[field] : null;
  return picked == null ? undefined : typeof picked === "string" ? picked : JSON.stringify(picked);
}

function valueOf(variable: Variable, session: TofuRun): Value {
  if (variable.kind === "kubeconfigs") return defaultKubeconfigs(session.variables);
  const subject = subjectOf(variable);
  if (variable.kind === "value") {
    if (variable.value === undefined) throw new EngineError(`${subject} has no value`);
    return variable.value;
  }
  const text = readSecret(variable.kind, variable.path, session);
  if (text === undefined) throw new EngineError(`${subject} does not exist`);
  const value = variable.field === undefined ? text : fieldOf(text, variable.field);
  if (value === undefined)
    throw new EngineError(`${subject} is not a JSON object with a field ${JSON.stringify(variable.field)}`);
  return value;
}

export function resolveVariables(variables: ReadonlyMap<string, Variable>, session: TofuRun): Record<string, string> {
  return Object.fromEntries(
    [...variables].map(([name, variable]) => {
      const value = valueOf(variable, session);
      if (isSecret(variable)) session.scrubber.learn(value);
      const json = JSON.stringify(value);
      if (json !== json.normalize("NFC"))
        throw new EngineError(`${subjectOf(variable)} is not in Unicode's normal form C, so OpenTofu would change it`);
      if (Buffer.byteLength(json + name) > LARGEST)
        throw new EngineError(
          `${subjectOf(variable)} is larger than the 127 KiB that the OpenTofu engine can pass to tofu`,
        );
      return [`TF_VAR_${name}`, json];
    }),
  );
}
