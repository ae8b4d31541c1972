import { findSecret, type Type } from "@ubx/ir";

/** The type of one part of a value. Where the type does not tell its parts apart, it stands for each of them. */
export function partType(type: Type | undefined, step: string | number): Type | undefined {
  switch (type?.kind) {
    case "pending":
      return type.secret ? type : partType(type.of, step);
    case "object":
      return type.fields.find(({ name }) => name === step)?.type ?? type;
    case "tuple":
      // A conversion to a set may have put the elements in another order.
      return type.elements.find(findSecret) === undefined ? undefined : { kind: "union", options: type.elements };
    case "list":
    case "set":
    case "map":
      return type.element;
    case "union":
      return { kind: "union", options: type.options.flatMap((option) => partType(option, step) ?? []) };
    default:
      return type;
  }
}

/** Whether a value of this type may be secret as a whole, rather than only hold a secret somewhere inside. */
export function isSecretAtTop(type: Type | undefined): boolean {
  if (type?.kind === "union") return type.options.some(isSecretAtTop);
  return type?.kind === "pending" && type.secret;
}
