// The value of an attribute that takes an asset or an archive, as the path that the provider is given.
import { isMap, Unknown, type PartialValue } from "@ubx/plugin-sdk";
import { call, object, quote, unlessNull } from "../expressions/syntax.ts";
import { asValue, kindOf, optionsOf, STRING } from "../expressions/term.ts";
import type { Translator } from "../expressions/translator.ts";
import { intoProvider } from "./paths.ts";
import type { Source } from "./resources.ts";

const KINDS = ["asset", "archive"] as const;

/** The path of each asset is known at compile time. So all that may be chosen are staged, and OpenTofu looks its choice up. */
function chosen(value: PartialValue, { program, stage }: Source, translator: Translator): PartialValue {
  const term = translator.term(value);
  const options = optionsOf(value instanceof Unknown ? value.type : term.type);
  const mayBe = (kind: string): boolean => options.some((option) => option.kind === kind || option.kind === "any");
  const code = unlessNull(term.code, (choice) => {
    const files = KINDS.filter(mayBe).map((kind) => {
      const paths = program.files.flatMap(({ function: name, result }) =>
        name === `file${kind}` && typeof result === "string" ? [result] : [],
      );
      return `${object([...new Set(paths)].map((file) => [file, quote(stage(kind, file))]))}[${choice}.${kind}]`;
    });
    const path = translator.term(intoProvider(asValue({ code: call("tostring", choice), type: STRING }), translator));
    return call("try", ...files, path.code);
  });
  return asValue({ code, type: { kind: "string", nullable: true } });
}

export function staged(value: PartialValue, source: Source, translator: Translator): PartialValue {
  if (value === null) return null;
  if (typeof value === "string" || (value instanceof Unknown && kindOf(value.type) === "string"))
    return intoProvider(value, translator);
  for (const kind of KINDS) {
    const file = isMap(value) ? value[kind] : undefined;
    if (typeof file === "string") return source.stage(kind, file);
  }
  return chosen(value, source, translator);
}
