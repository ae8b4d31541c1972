// An expression's code, with what is known of how TypeScript sees it.
import { awaited, findInstance, findNamed, mayBeNull, type Type, typeSearch } from "@ubx/ir";
import { cast, nonNull, type Syntax } from "../typescript/syntax.ts";
import { isScalar, typeText } from "../typescript/types.ts";

/**
 * How the type that TypeScript infers relates to `typeText` of the IR's type.
 * `exact`: they agree. `literal`: it is a literal type, which widens by itself. `loose`: it is only assignable, as that
 * of `[]` or `null` is. `any`: it is `any`. `sdk`: it is a class or an interface of a provider's SDK.
 */
export type Typing = "exact" | "literal" | "loose" | "any" | "sdk";

/** What a test told TypeScript about a path: that it is not null, or something that narrowed it in another way. */
export type Fact = readonly [path: string, state: "present" | "narrowed"];

export interface Code extends Syntax {
  readonly typing: Typing;
  /** It is an Output for certain, and for TypeScript too. Other Pending values may turn out to be plain. */
  readonly output?: boolean;
  /** Its schema objects are still in the provider's spelling. */
  readonly foreign?: boolean;
  /** It is a secret Output for certain. */
  readonly secret?: boolean;
  /** When it is null, it is `undefined`, which is what a resource's input wants. */
  readonly undefinedOnly?: boolean;
  /** A test around it has shown that it is not null. */
  readonly present?: boolean;
  /** It is an index or a length, which JavaScript prints as ubx does. */
  readonly counter?: boolean;
  /** It or a part of it may be `any` although its typing is exact, and stays so when Pulumi unwraps its type. */
  readonly holdsAny?: boolean;
  /** It is typed `any[]`. */
  readonly anyItems?: boolean;
  readonly facts?: { readonly ifTrue: readonly Fact[]; readonly ifFalse: readonly Fact[] };
  /** Good names for a parameter that receives it. */
  readonly wishes?: readonly [string, ...string[]];
}

export function typed({ doc, level, form, nullish, path, leadingBrace }: Syntax, typing: Typing): Code {
  return { doc, level, form, nullish, path, leadingBrace, typing };
}

export function canBeNull(code: Code, type: Type): boolean {
  return mayBeNull(type) && !code.present && code.nullish !== "never";
}

export function isUntyped(type: Type): boolean {
  return typeText(awaited(type)) === "any";
}

/** SDKs give enums and unions types of their own. */
const findSpecial = typeSearch((type): type is Type => type.kind === "union" || "values" in type);

/** The typing of a part of something that has `typing`. */
export function partTyping(typing: Typing, part: Type): Typing {
  if (typing === "any") return "any";
  if (typing !== "sdk") return isUntyped(part) ? "any" : "exact";
  if (awaited(part).kind === "union") return "loose";
  return (findNamed(part) ?? findInstance(part)) ? "sdk" : findSpecial(part) || isUntyped(part) ? "loose" : "exact";
}

/** The code with a type that can be looked into or computed with. */
export function firm(code: Code, type: Type, opened: boolean): Code {
  if (code.typing !== "loose" || (isScalar(type) && !mayBeNull(type))) return code;
  const text = typeText(type, opened);
  const { foreign, present } = code;
  const result = typed(cast(code, text), text === "any" ? "any" : "exact");
  return { ...result, foreign, present: present && text === "any" };
}

/** `firm`, for a value that the evaluator has seen not to be null. */
export function certain(code: Code, type: Type, opened: boolean): Code {
  const value = firm(code, type, opened);
  const doubted = value.typing !== "any" && mayBeNull(type) && !value.present && (value !== code || !code.nullish);
  return doubted ? { ...value, ...nonNull(value), form: undefined, leadingBrace: false, present: true } : value;
}

/** The typing of a list or an object that is written out. */
export function containerTyping(parts: readonly (readonly [Code, Type])[]): Typing {
  const agrees = ([{ typing }, type]: readonly [Code, Type]): boolean =>
    typing === "any" ? isScalar(type) || isUntyped(type) : typing === "exact" || typing === "literal";
  return parts.length > 0 && parts.every(agrees) ? "exact" : "loose";
}
