// What a run says of the source is written with its file, line and column.
import path from "node:path";
import type { Findings } from "@ubx/compiler";
import type { Diagnostic, Span } from "@ubx/diagnostics";
import { EngineError, type Fault } from "@ubx/plugin-sdk/engine";
import { faultText } from "@ubx/plugin-sdk/rules";
import type { PreparedStack } from "./stack.ts";

/** It ends in a space, unless it is empty. Without `cwd`, the file is named from the stack's directory. */
function placeOf(span: Span | undefined, findings: Findings, cwd: string = findings.directory): string {
  const position = span && findings.source(span.file)?.position(span.start);
  if (!position) return "";
  const file = path.relative(cwd, path.resolve(findings.directory, span.file)).replaceAll(path.sep, "/");
  return `${file}:${position.line}:${position.column} `;
}

export function describe({ span, code, message, help }: Diagnostic, findings: Findings): string {
  return `${placeOf(span, findings)}${code}: ${message}${help === undefined ? "" : `: ${help}`}`;
}

/** The same error, with each fault at its place in the source. */
export function withPlaces(error: unknown, stack: PreparedStack, cwd: string): unknown {
  if (!(error instanceof EngineError) || error.faults.length === 0) return error;
  const line = (fault: Fault): string => {
    const { span } = stack.checked.diagnose({ ...fault, attribute: fault.attribute ? [fault.attribute] : [] });
    return placeOf(span, stack, cwd) + faultText(fault);
  };
  return new EngineError(error.faults.map(line).join("\n"), error.help, error);
}
