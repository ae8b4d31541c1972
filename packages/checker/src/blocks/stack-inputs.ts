import { shapeOf, type Input, type Value } from "@ubx/ir";
import { checkSize, convert, EvaluationError, LimitError } from "@ubx/stdlib";
import type { CheckRequest, GivenInput } from "../api.ts";
import { didYouMean, fail, type CheckContext } from "../context.ts";
import { describeType } from "../types/describe.ts";
import { convertedType } from "../types/fit.ts";
import { declareInput, referenceType, type DeclaredInput } from "./input.ts";

/** The value, or `undefined` after its mistake is reported. */
function readGiven(given: GivenInput, { input, block }: DeclaredInput, context: CheckContext): Value | undefined {
  const unknownField = (path: string): never => {
    throw new EvaluationError("it has a field that its type lacks", `its type has no field ${path}`);
  };
  try {
    const value: Value = convert(given.read(input.type), shapeOf(input.type, context.scope.session.objects), {
      unknownField,
    });
    checkSize(value);
    if (value === null && input.default === undefined)
      throw new EvaluationError("it is required, so it cannot be null");
    return value ?? input.default;
  } catch (error) {
    if (!(error instanceof EvaluationError)) throw error;
    const message = `the value of input "${input.name}" from ${given.origin} cannot be used: ${input.sensitive ? error.message : error.detailed()}`;
    fail(
      context,
      error instanceof LimitError ? "limit-exceeded" : "invalid-input",
      given.span ?? block.header,
      message,
      { help: `its type is ${describeType(input.type, 6)}` },
    );
    return undefined;
  }
}

function checkEnvironmentInput({ input, block }: DeclaredInput, context: CheckContext): void {
  if (input.sensitive || (input.type.kind !== "string" && input.type.kind !== "any")) {
    fail(
      context,
      "invalid-block",
      block.header,
      'input "env" is the environment\'s name, so it is a string and no secret',
    );
  }
}

function reportUndeclared(given: readonly GivenInput[], request: CheckRequest, context: CheckContext): void {
  const { inputs, declarations } = context.scope;
  for (const { name, origin, span, shared, read } of given) {
    if (name === "env") {
      if (read({ kind: "string" }) === request.environment) continue;
      fail(
        context,
        "invalid-input",
        span,
        `${origin} gives input "env" a value that differs from the environment, "${request.environment}"`,
        { help: "choose the environment with --env" },
      );
    } else if (!inputs.has(name) && !shared && !declarations.brokenNames.has(name) && !declarations.incomplete) {
      fail(
        context,
        "unknown-input",
        span,
        `${origin} gives a value for "${name}", but there is no such input`,
        didYouMean(name, inputs.keys()),
      );
    }
  }
}

/** Binds the stack's inputs to their values, and gives those of the secret ones. */
export function bindStackInputs(request: CheckRequest, context: CheckContext): Map<string, Value> {
  const { scope } = context;
  const first = new Map(request.inputs.toReversed().map((given) => [given.name, given]));
  const secrets = new Map<string, Value>();

  for (const block of scope.declarations.byAddress.values()) {
    if (block.kind !== "InputBlock") continue;
    const declared = declareInput(block, context);
    const { name } = declared.input;
    const given = name === "env" || declared.broken ? undefined : first.get(name);
    const value = name === "env" ? request.environment : given && readGiven(given, declared, context);
    if (name === "env") checkEnvironmentInput(declared, context);
    else if (request.requireInputs && !given && !declared.broken && declared.input.default === undefined) {
      const ways = declared.input.sensitive
        ? `set UBX_INPUT_${name}, or use --input-file`
        : `give it with --input ${name}=VALUE, in inputs.yaml, or as UBX_INPUT_${name}`;
      fail(context, "missing-input", block.header, `input "${name}" has no value`, { help: ways });
    }

    // After a refused value the default must not stand in, or checks would judge a value that nobody asked for.
    const isUnknown = (given && value === undefined) || (request.inputsAreLost && name !== "env");
    let input: Input = declared.input;
    if (isUnknown) input = { ...input, default: undefined };
    else if (value !== undefined && input.sensitive) secrets.set(name, value);
    else if (value !== undefined) input = { ...input, value };
    scope.inputs.set(name, {
      input,
      type: referenceType(input, convertedType(input.type)),
      span: given?.span ?? block.header,
    });
  }
  reportUndeclared(
    request.inputs.filter((given) => given.name !== "env" || first.get("env") === given),
    request,
    context,
  );
  return secrets;
}
