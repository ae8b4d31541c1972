import { type Expr, type Input, mayBeNull, type Resource } from "@ubx/ir";
import { isNullLiteral, isPending } from "../expressions/analysis.ts";
import { firm, typed } from "../expressions/code.ts";
import type { EmitContext } from "../expressions/context.ts";
import { coerce } from "../expressions/convert.ts";
import { emit } from "../expressions/emit.ts";
import { call, type Entry, string, type Syntax } from "../typescript/syntax.ts";
import { withNull } from "../typescript/types.ts";
import { pickedProvider } from "./provider.ts";

function emitArgument(value: Expr, input: Input, context: EmitContext): Syntax {
  const lateNull = isPending(value) && mayBeNull(value.type);
  const code = emit(value, context);
  if (!lateNull || input.default !== undefined)
    return coerce(code, value.type, input.default === undefined ? input.type : withNull(input.type), context);
  const checked = typed(
    call(context.file.use("required"), firm(code, value.type, false), string(`input "${input.name}"`)),
    "loose",
  );
  return coerce(checked, withNull(value.type, false), input.type, context);
}

/** The arguments of a component. Those of a TypeScript component pass as they are written. */
export function emitArguments({ module, props, picks = [] }: Resource, context: EmitContext): Entry[] {
  const given = props.filter(({ value }) => !isNullLiteral(value));
  if (module === undefined) return given.map(({ key, value }) => [key, emit(value, context)]);
  const { inputs, slots } = context.file.components.of(module);
  const providers = picks.flatMap((pick): Entry[] => {
    const [slot, provider] = [slots.get(pick.slot ?? ""), pickedProvider(pick, context)];
    return slot && provider ? [[slot.property, provider]] : [];
  });
  const values = given.flatMap(({ key, value }): Entry[] => {
    const parameter = inputs.get(key);
    return parameter ? [[parameter.property, emitArgument(value, parameter.input, context)]] : [];
  });
  return [...values, ...providers];
}
