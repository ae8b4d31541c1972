import { awaited, type Input, type Program, type Value } from "@ubx/ir";
import { isJson } from "@ubx/stdlib";
import { Document } from "yaml";
import { isEnvironment } from "../program/inputs.ts";
import { pulumiProjectName } from "./project-name.ts";

/** An input's value as the program reads it from its configuration: text as it is, and anything else as JSON. */
export function configText({ type }: Pick<Input, "type">, value: Value): string {
  // Where the type is `any`, text that would read as something else is quoted.
  const asItIs = typeof value === "string" && (awaited(type).kind === "string" || !isJson(value));
  return asItIs ? value : JSON.stringify(value);
}

/** Pulumi.ENV.yaml. */
export function stackConfig({ stack_name: name, inputs }: Program): string {
  const given = inputs.flatMap((input) =>
    input.value == null || input.sensitive || isEnvironment(input)
      ? []
      : [[`${pulumiProjectName(name)}:${input.name}`, configText(input, input.value)]],
  );
  // Pulumi reads YAML 1.1, in which more plain words are not text.
  const layout = {
    defaultStringType: "QUOTE_DOUBLE",
    defaultKeyType: "PLAIN",
    doubleQuotedAsJSON: true,
    lineWidth: 0,
  } as const;
  return new Document({ config: Object.fromEntries(given) }).toString(layout);
}
