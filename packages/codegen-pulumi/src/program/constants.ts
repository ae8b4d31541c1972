import { mayBeNull, type Type } from "@ubx/ir";
import { type Code, typed } from "../expressions/code.ts";
import { constant, type Statement } from "../typescript/statements.ts";
import { cast, identifier, type Syntax } from "../typescript/syntax.ts";
import { isScalar, typeText } from "../typescript/types.ts";

/**
 * Declares a constant, with a type where TypeScript would infer a worse one, and gives the code that refers to it.
 * `always` is for long chains, which TypeScript would otherwise fold back to their start at each link.
 */
export function declareConstant(
  name: string,
  code: Code,
  type: Type,
  { always = false, description }: { always?: boolean; description?: string } = {},
): readonly [Statement, Code] {
  const declare = (value: Syntax, text?: string): Statement => constant(name, value, { type: text, description });
  const { output, secret, undefinedOnly, anyItems } = code;
  const reference = (typing: Code["typing"]): Code => ({
    ...typed(identifier(name), typing),
    output,
    secret,
    undefinedOnly,
    wishes: [name],
  });
  if (output) return [declare(code), { ...reference(code.typing), holdsAny: code.holdsAny }];
  const text = typeText(type);
  const declared = reference(text === "any" ? "any" : "exact");

  // Without a declared type, TypeScript would narrow through the constant as it does through the condition itself.
  if (code.facts) return [declare(code, "boolean"), reference(code.typing)];
  const plainScalar = isScalar(type) && !mayBeNull(type);
  if (plainScalar && always && text !== "boolean") return [declare(code, text), declared];
  const inferred = code.typing === "any" ? text === "any" : code.typing !== "loose" || plainScalar;
  if (inferred) return [declare(code), { ...reference(code.typing), anyItems, holdsAny: code.holdsAny }];
  // A declared type is narrowed to the value's own at once, and `null` would then be all that it is.
  const narrows = code.typing === "loose" && mayBeNull(type) && text !== "any";
  return [narrows ? declare(cast(code, text)) : declare(code, text), { ...declared, undefinedOnly: undefined }];
}
