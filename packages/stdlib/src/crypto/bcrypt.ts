import { randomBytes } from "node:crypto";
import { encodeBase64, hashSync } from "bcryptjs";
import { asInteger, asString } from "../arguments.ts";
import { define } from "../definition.ts";
import { badValue, EvaluationError } from "../errors.ts";

const DEFAULT_COST = 10;

/** As in OpenTofu, a cost below the least that bcrypt allows stands for the default. */
function checkedArguments(value: unknown, cost: unknown = DEFAULT_COST): readonly [text: string, cost: number] {
  const text = asString(value, "bcrypt: the text");
  const rounds = asInteger(cost, "bcrypt: the cost");
  if (Buffer.byteLength(text) > 72) throw new EvaluationError("bcrypt: the text is longer than 72 bytes");
  if (rounds > 31) throw badValue("bcrypt: the cost must be at most 31", rounds);
  return [text, rounds < 4 ? DEFAULT_COST : rounds];
}

/** OpenTofu marks its hashes as version 2a, so the salt is written here. The library would mark them as 2b. */
export function bcrypt(value: unknown, cost?: unknown): string {
  const [text, rounds] = checkedArguments(value, cost);
  return hashSync(text, `$2a$${String(rounds).padStart(2, "0")}$${encodeBase64(randomBytes(16), 16)}`);
}

export const bcryptFunctions = {
  bcrypt: define(bcrypt, { text: "string", "cost?": "int" }, "string", {
    summary: "A bcrypt hash with a new salt. The default cost is 10. It is Pending, and differs in each apply.",
    impure: { check: checkedArguments },
  }),
};
