import { allSignatures, describeType, type Signature } from "@ubx/checker";
import type { SignatureHelp, SignatureInformation } from "vscode-languageserver";
import type { Cursor } from "../cursor/cursor.ts";

export function signatureOf(name: string, { parameters, result, summary }: Signature): SignatureInformation {
  const labels = parameters.map(({ name: word, type, arity }) => {
    return `${word}${arity === "rest" ? "..." : arity === "optional" ? "?" : ""}: ${describeType(type)}`;
  });
  const gives = typeof result === "function" ? "" : `: ${describeType(result)}`;
  return {
    label: `${name}(${labels.join(", ")})${gives}`,
    documentation: summary,
    parameters: labels.map((label) => ({ label })),
  };
}

/** For the innermost call around the cursor. */
export function signatureHelp({ frames, tree, offset }: Cursor): SignatureHelp | undefined {
  const call = frames.findLast(({ kind, head }) => kind === "call" && allSignatures().has(head[0] ?? ""));
  const [name = ""] = call?.head ?? [];
  const signature = allSignatures().get(name);
  if (!call || !signature) return undefined;
  const commas = tree
    .children(call.opener)
    .filter((token) => tree.kind(token) === "," && tree.start(token) < offset).length;
  const last = signature.parameters.length - 1;
  const activeParameter = signature.parameters[last]?.arity === "rest" ? Math.min(commas, last) : commas;
  return { signatures: [signatureOf(name, signature)], activeSignature: 0, activeParameter };
}
