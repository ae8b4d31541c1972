import { children, holdsImpureCall, type Expr, type Input, type Program } from "@ubx/plugin-sdk";

type Validation = Input["validations"][number];

function reachesImpureCall(condition: Expr, { locals }: Program): boolean {
  const parts = new Set([condition]);
  for (const part of parts) {
    if (holdsImpureCall(part)) return true;
    const local = part.kind === "local" ? locals.find(({ name }) => name === part.name) : undefined;
    for (const inner of local ? [local.value] : children(part)) parts.add(inner);
  }
  return false;
}

/** The validations of the stack's own inputs that the compiler cannot decide, such as a comparison with `timestamp()`. */
export function lateValidations(program: Program): (Validation & { readonly input: Input })[] {
  return program.inputs.flatMap((input) =>
    input.validations
      .filter(({ condition }) => reachesImpureCall(condition, program))
      .map((validation) => ({ ...validation, input })),
  );
}
