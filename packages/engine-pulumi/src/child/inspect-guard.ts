// With colours, Node's `inspect` never returns from a stack frame such as `node_modules/@pulumi/output.ts`,
// and the SDK inspects errors that way. This must be loaded before the SDK.
import util from "node:util";

const inspect = util.inspect;

function inspectPlainly(value: unknown, options?: util.InspectOptions | boolean, depth?: number | null): string {
  return typeof options === "object" ? inspect(value, { ...options, colors: false }) : inspect(value, options, depth);
}

Object.assign(util, { inspect: Object.assign(inspectPlainly, inspect) });
