import { SourceFile, type Diagnostic, type Span } from "@ubx/diagnostics";
import type { Expression, StringLiteral } from "@ubx/parser";
import type { CompileOptions } from "../api.ts";
import { compileWith, type FullCompilation } from "../compile.ts";
import { answerFromMocks } from "./answer-from-mocks.ts";
import { inputsOf } from "../inputs/given-inputs.ts";
import type { Version } from "./test-case.ts";

const STAND_IN = "<source>";

/** Moves a span of a test's `source` to where that text stands in the test's file. */
function spanInFile(span: Span, literal: StringLiteral, { text }: SourceFile): Span {
  if (span.file !== STAND_IN) return span;
  if (literal.style === "quoted") return literal.span;
  const ownLines = literal.value.split("\n");
  const fileLines = text.slice(literal.span.start, literal.span.end).split("\n");
  // Text that starts on the line of its `"""` has no opening line of its own.
  const opening = literal.style === "heredoc" || /^"""\s*$/.test(fileLines[0] ?? "") ? 1 : 0;
  const move = (offset: number): number => {
    const before = literal.value.slice(0, offset).split("\n");
    const [line, column] = [before.length - 1, before.at(-1)?.length ?? 0];
    const lineStart = fileLines.slice(0, line + opening).reduce((sum, { length }) => sum + length + 1, 0);
    const indent = Math.max(0, fileLines[line + opening]?.indexOf(ownLines[line] ?? "") ?? 0);
    return literal.span.start + lineStart + indent + column;
  };
  return { file: literal.span.file, start: move(span.start), end: move(span.end) };
}

function inTestFile(found: Diagnostic, literal: StringLiteral, file: SourceFile): Diagnostic {
  const { span, related, fix, ...rest } = found;
  return {
    ...rest,
    span: span && spanInFile(span, literal, file),
    related: related?.map((other) => ({ ...other, span: spanInFile(other.span, literal, file) })),
  };
}

/** Compiles what a test describes. What `before` does not set, it takes from the test, which is then its `base`. */
export function compileVersion(
  options: CompileOptions,
  file: SourceFile,
  mocks: Expression | undefined,
  own: Version,
  base?: Version,
): FullCompilation {
  const source = own.source ?? base?.source;
  const inherited = base?.inputs?.filter(({ key }) => key !== "env") ?? [];
  const first = compileWith({
    ...options,
    environment: own.environment ?? base?.environment ?? options.environment,
    firstInputs: inputsOf(own.inputs ?? inherited, "the test's inputs", own.inputs === undefined),
    standIn: source && new SourceFile(STAND_IN, source.value),
  });
  const compilation = answerFromMocks(first, mocks);
  if (!source) return compilation;
  return { ...compilation, diagnostics: compilation.diagnostics.map((found) => inTestFile(found, source, file)) };
}
