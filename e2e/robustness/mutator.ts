// Damages stacks. Most damage leaves the syntax whole, so that it reaches the checker.
import { childNodes, parse, type Node, type Span } from "@ubx/parser";
import { functions } from "@ubx/stdlib";
import { seedStacks, type Stack } from "./seed-stacks.ts";

const ODD_VALUES =
  `null|true|0|-1|0.5|1e308|""|"0"|"__proto__"|"a.b[0]"|"%d %["|"("|"10.0.0.0/8"|[]|{}|[null]|[[]]|[1, "a"]|\
{ a = null }|{ "__proto__" = 1 }|{ toString = [] }|input|input.env|local|unit|each|each.value|count.index|~@a|~@a.b|component.net|\
unit.aws_vpc|provider.aws|output.text|string|list(any)|object({})|secret("env", "A")|sensitive([1])|jsondecode("[{}]")`.split(
    "|",
  );

const ODD_WORDS =
  `__proto__ constructor toString _ count for_each when env source value type default dynamic content lifecycle \
provider depends_on unit data local input output component extend test workspace stack é`.split(" ");

const FRAGMENTS = [...'{}[]()"\n\r\t\\~@?:=,;.#*&-\0\uFEFF', "${", "%{", "/*", '"""', "<<E\n", "..."];

const FUNCTIONS = [
  ...functions.keys(),
  ..."try can secret sensitive nonsensitive file fileset fileexists templatefile fileasset filearchive".split(" "),
];

const descendants = (node: Node): Node[] => [node, ...childNodes(node).flatMap(descendants)];

/** Where the values, the attributes and nested blocks, and the top-level blocks of a text stand. */
function partsOf(text: string): Record<"values" | "statements" | "blocks", Span[]> {
  const { file } = parse(text);
  const nodes = descendants(file);
  const spans = (some: readonly Node[]): Span[] => some.map(({ span }) => span);
  return {
    values: spans(nodes.filter(({ kind }) => /Literal$|Expr$|Ref$|^FunctionCall$|^Interpolation$/.test(kind))),
    statements: spans(nodes.filter(({ kind }) => kind === "Body").flatMap(childNodes)),
    blocks: spans(file.blocks),
  };
}

const wordsOf = (text: string): Omit<Span, "file">[] =>
  [...text.matchAll(/\w+/g)].map(({ index, 0: word }) => ({ start: index, end: index + word.length }));

export class Mutator {
  readonly #draws: Iterator<number>;

  constructor(draws: Iterator<number>) {
    this.#draws = draws;
  }

  below(limit: number): number {
    return Number(this.#draws.next().value) % limit;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** The stack after one to three changes. */
  damage(stack: Stack): Stack {
    const files = { ...stack };
    for (let left = this.pick([1, 1, 1, 2, 3]); left > 0; left--) {
      const name = this.pick(["main.iac", ...Object.keys(files)]);
      files[name] = this.#changed(files[name] ?? "", name.endsWith(".iac"));
    }
    return files;
  }

  #changed(text: string, isCode: boolean): string {
    const donor = this.below(3) === 0 ? this.pick(this.pick(seedStacks.map((stack) => Object.values(stack)))) : text;
    const [own, lent] = [partsOf(text), partsOf(donor)];
    const from = (source: string, spans: readonly Omit<Span, "file">[]): string => {
      const span = this.pick(spans);
      return span ? source.slice(span.start, span.end) : "a";
    };
    const change = (spans: readonly Omit<Span, "file">[], replacement: (old: string) => string): string => {
      const { start, end } = this.pick(spans) ?? { start: 0, end: 0 };
      return text.slice(0, start) + replacement(text.slice(start, end)) + text.slice(end);
    };
    const value = (): string => (this.below(2) === 0 ? this.pick(ODD_VALUES) : from(text, own.values));
    const at = this.below(text.length + 1);

    const ofText = [
      () => change([{ start: at, end: at + this.below(4) }], () => this.pick(FRAGMENTS)),
      () => change(wordsOf(text), () => from(donor, wordsOf(donor))),
      () => change(wordsOf(text), () => this.pick([...ODD_WORDS, ...ODD_VALUES.slice(0, 9)])),
    ];
    const ofCode = [
      () => change(own.values, value),
      () => change(own.values, value),
      () => change(own.values, (old) => this.#around(old, value)),
      () => change(own.values, (old) => `try(${this.#around(this.#around(old, value), value)}, ${old})`),
      () => `${text}\noutput "added_${at}" { value = ${this.#around(value(), value)} }\n`,
      () => change(own.statements, () => ""),
      () => change(own.statements, (old) => `${old}\n${from(donor, lent.statements)}\n`),
      () => change(own.statements, (old) => `${old}\n${this.pick(ODD_WORDS)} = ${value()}\n`),
      () => change(own.blocks, () => ""),
      () => `${text}\n${from(donor, lent.blocks)}\n`,
    ];
    return this.pick(isCode ? [...ofText, ...ofCode] : ofText)();
  }

  /** An expression that holds `inner`. */
  #around(inner: string, value: () => string): string {
    const call = (): string =>
      `${this.pick(FUNCTIONS)}(${[inner, ...Array.from({ length: this.below(3) }, value)].join(", ")}${this.below(8) === 0 ? "..." : ""})`;
    return this.pick([
      call,
      call,
      call,
      () => `(${inner} ${this.pick(["+", "/", "%", "==", "<", "&&", "||", "??"])} ${value()})`,
      () => `(${this.pick(["true", value()])} ? ${inner} : ${value()})`,
      () => `${inner}${this.pick(["[*]", "[*].id", ".id", ".constructor", "[0]", `[${value()}]`])}`,
      () => `[for k, v in ${inner} : ${this.pick(["k", "v", "v.id", value()])} if ${this.pick(["true", value()])}]`,
      () => `{ for k, v in ${inner} : ${this.pick(["k", "v", value()])} => v${this.pick(["", "..."])} }`,
      () => `{ (${inner}) = ${value()} }`,
      () => `[${inner}, ${value()}]`,
      () => `"a\${${inner}}"`,
    ])();
  }
}
