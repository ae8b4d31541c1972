// A targeted run skips the creation of what it leaves out, and the SDK would read each of its attributes as a known null.
import { createRequire } from "node:module";
import messages from "@pulumi/pulumi/proto/resource_pb.js";
import type * as StructModule from "google-protobuf/google/protobuf/struct_pb.js";
import { holds, UNKNOWN, type Properties } from "../properties.ts";

const requireAsSdk = createRequire(require.resolve("@pulumi/pulumi"));
const { Struct }: typeof StructModule = requireAsSdk("google-protobuf/google/protobuf/struct_pb.js");

export const encode = (values: Properties): StructModule.Struct =>
  Struct.fromJavaScript(values as Record<string, StructModule.JavaScriptValue>);

/** Outside a preview, only a resource that was skipped has no id. All of it becomes unknown. */
export function markIfSkipped(
  request: messages.RegisterResourceRequest,
  response: messages.RegisterResourceResponse,
  inputs: Properties,
): void {
  if (!request.getCustom() || response.getId() !== "") return;
  response.setResult(messages.Result.SKIP);
  response.setObject(encode(Object.fromEntries(Object.keys(inputs).map((key) => [key, UNKNOWN]))));
}

/** An output that needs a skipped resource keeps the value that it had, or stays absent. */
export function keepUnknownOutputs(request: messages.RegisterResourceOutputsRequest, earlier: Properties): void {
  const outputs = Object.entries(request.getOutputs()?.toJavaScript() ?? {}).flatMap(([name, value]) => {
    if (!holds(value, (part) => part === UNKNOWN)) return [[name, value]];
    return Object.hasOwn(earlier, name) ? [[name, earlier[name]]] : [];
  });
  request.setOutputs(encode(Object.fromEntries(outputs)));
}
