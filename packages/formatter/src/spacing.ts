import { isName, Kind } from "@ubx/lexer";

/** What a token does, as far as the space around it goes. */
export type Role = "operand" | "spaced" | "prefix" | "suffix" | "dot" | "open" | "close" | "open-brace" | "close-brace";

function endsOperand(role: Role | undefined): boolean {
  return role === "operand" || role === "close" || role === "close-brace";
}

export function roleOf(kind: string, before: Role | undefined, isLoop: boolean): Role {
  switch (kind) {
    case Kind.name:
    case Kind.string:
    case Kind.number:
    case Kind.templateOpen:
    case Kind.qualifiedName:
      return "operand";
    case "(":
    case "[":
      return "open";
    case ")":
    case "]":
      return "close";
    case "{":
      return "open-brace";
    case "}":
      return "close-brace";
    case ".":
      return "dot";
    case ",":
    case ";":
    case Kind.ellipsis:
      return "suffix";
    case "!":
    case "~":
    case "@":
      return "prefix";
    case "-":
      return endsOperand(before) ? "spaced" : "prefix";
    case "*":
      return endsOperand(before) ? "spaced" : "operand";
    default:
      return isName(kind) && !isKeyword(kind, before, isLoop) ? "operand" : "spaced";
  }
}

/** No word is reserved: `for`, `in` and `if` are keywords only in a loop, and where no value could stand. */
function isKeyword(kind: string, before: Role | undefined, isLoop: boolean): boolean {
  if (!isLoop) return false;
  return kind === Kind.for ? before === "open" || before === "open-brace" : endsOperand(before) || before === "suffix";
}

/** Whether a space stands between two tokens on one line. */
export function isSpaced(before: Role | undefined, role: Role): boolean {
  if (before === "open" || before === "prefix" || before === "dot") return false;
  if (role === "close" || role === "suffix" || role === "dot") return false;
  if (role === "open") return !endsOperand(before);
  return role !== "close-brace" || before !== "open-brace";
}
