// The forms of expression that give each shape of value. Many of them fail in Terraform, which `try` and `can` make use of.
import { KEYS, randomShape, type Dice, type Shape } from "./values.ts";

export interface Writer {
  readonly dice: Dice;
  /** A smaller expression of this shape. */
  of(shape: Shape): string;
  /** The same, where a loop's variable of the shape `item` can be read. */
  inLoop(item: Shape, body: (key: string, value: string, inside: Writer) => string): string;
  /** A reference to a local with this text, and the path of a file with it. */
  local(text: string): string;
  file(text: string): string;
}

type Form = () => string;
const list = (shape: Shape): Shape => ({ list: shape });
const map = (shape: Shape): Shape => ({ map: shape });

function formsOfAnyShape(shape: Shape, { dice, of }: Writer): Form[] {
  const key = (): string => dice.pick(...KEYS);
  const choice = (): string => `(${of("flag")} ? ${of(shape)} : ${of(shape)})`;
  return [
    choice,
    choice,
    () => `(${of("flag")} ? ${of(shape)} : null)`,
    () => `try(${of(shape)}, ${of(shape)})`,
    () => `try(${of(randomShape(dice))}.${key()}, ${of(shape)})`,
    dice.pick(
      () => `(false ? ${of(randomShape(dice))}.z : ${of(shape)})`,
      () =>
        `concat([for x in [] : ${dice.pick("upper", "keys", "sort")}(${of(randomShape(dice))})], [${of(shape)}])[0]`,
    ),
    () => `coalesce(${of(shape)}, ${of(shape)})`,
    () => `lookup(${of(map(shape))}, "${key()}", ${of(shape)})`,
    () => `lookup(${of(map(shape))}, "z", ${of(shape)})`,
    () => `${of(map(shape))}.${key()}`,
    // A computed index is a number, because text is taken for a key where the type of the list is not known.
    () => `${of(list(shape))}[${dice.oneIn(2) ? dice.pick("0", '"1"') : `0 + ${of("numeric")}`}]`,
    () => `element(${of(list(shape))}, ${of("numeric")})`,
    dice.pick(
      () => `one(${of(list(shape))})`,
      () => `"\${${of(shape)}}"`,
      () => `jsondecode(jsonencode(${of(shape)}))`,
    ),
  ];
}

function formsOfList(element: Shape, { dice, of, inLoop }: Writer): Form[] {
  const same = (): string => of(list(element));
  const loop = (): string => {
    const item = dice.oneIn(2) ? element : randomShape(dice, 1);
    const collection = of(dice.oneIn(3) ? map(item) : list(item));
    return inLoop(item, (key, value, inside) => {
      const filter = dice.oneIn(4) ? ` if ${inside.of("flag")}` : "";
      return `[for ${key}, ${value} in ${collection} : ${inside.of(element)}${filter}]`;
    });
  };
  const forms: Form[] = [
    loop,
    loop,
    () => `[${of(element)}, ${of(element)}]`,
    () => `(${of("flag")} ? ${same()} : [])`,
    () => `${dice.pick("tolist", "toset", "distinct", "reverse")}(${same()})`,
    () => `try(${dice.pick("tolist", "toset")}(${same()}), [])`,
    () => `concat(${same()}, ${same()})`,
    () => `${dice.pick("setunion", "setintersection", "setsubtract", "coalescelist")}(${same()}, ${same()})`,
    () => `${dice.pick("concat", "setunion", "coalescelist")}(${of(list(list(element)))}...)`,
    () => `slice(${same()}, 0, ${of("numeric")})`,
    () => `values(${of(map(element))})`,
    () => `${of(list(map(element)))}[*].a`,
    () => `matchkeys(${same()}, ${of(list("scalar"))}, ${of(list("scalar"))})`,
  ];
  if (element === "scalar")
    forms.push(
      () => `flatten(${of(list(list(element)))})`,
      () => `${dice.pick("sort", "compact")}(${same()})`,
      dice.pick(
        () => `keys(${of(map(element))})`,
        () => `range(${of("numeric")})`,
        () => `${of("record")}.b`,
      ),
      dice.pick(
        () => `formatlist("%s-%v", ${same()}, ${of(element)})`,
        () => `split("0", ${of(element)})`,
      ),
      () => `(${of(element)})[*]`,
    );
  if (typeof element === "object" && "list" in element)
    forms.push(
      ...Array<Form>(3).fill(() => `setproduct(${of(element)}, ${of(element)})`),
      ...Array<Form>(3).fill(() => `chunklist(${of(element)}, ${of("numeric")})`),
    );
  return forms;
}

function formsOfMap(element: Shape, { dice, of, inLoop }: Writer): Form[] {
  const same = (): string => of(map(element));
  const loop = (): string => {
    const collection = of(dice.oneIn(2) ? map(element) : list(element));
    return inLoop(
      element,
      (key, value, inside) => `{ for ${key}, ${value} in ${collection} : ${key} => ${inside.of(element)} }`,
    );
  };
  const forms: Form[] = [
    loop,
    () => `{ a = ${of(element)}, b = ${of(element)} }`,
    () => `(${of("flag")} ? ${same()} : {})`,
    () => `tomap(${same()})`,
    () => `try(tomap(${same()}), {})`,
    () => `merge(${same()}, ${same()})`,
    () => `merge(${of(list(map(element)))}...)`,
    () => `zipmap(${dice.oneIn(2) ? '["a", "b"]' : of(list("scalar"))}, ${of(list(element))})`,
  ];
  if (typeof element === "object" && "list" in element)
    forms.push(
      () => `transpose(${of(map(list("scalar")))})`,
      () => {
        const collection = of(element);
        return inLoop(
          element.list,
          (_, value, inside) => `{ for ${value} in ${collection} : ${inside.of("scalar")} => ${value}... }`,
        );
      },
    );
  return forms;
}

function formsOfFlag({ dice, of }: Writer): Form[] {
  const shape = dice.oneIn(4) ? randomShape(dice) : "scalar";
  return [
    () => `(${of(shape)} ${dice.pick("==", "!=")} ${of(shape)})`,
    () => `(${of("numeric")} < ${of("numeric")})`,
    dice.pick(
      () => `(${of("flag")} && ${of("flag")})`,
      () => `(!${of("flag")})`,
    ),
    () => `contains(${of(list(shape))}, ${of(shape)})`,
    () => `can(${of(randomShape(dice))})`,
    () => `can(${dice.pick("tolist", "tomap", "tostring", "tonumber", "keys", "length")}(${of(randomShape(dice))}))`,
    () => `${dice.pick("alltrue", "anytrue")}(${of(list("flag"))})`,
  ];
}

function formsOfNumber({ dice, of }: Writer): Form[] {
  return [
    () => `(${of("numeric")} ${dice.pick("+", "*")} ${of("numeric")})`,
    () => `length(${of(dice.pick(list("scalar"), map("scalar"), "scalar"))})`,
    () => `index(${of(list("scalar"))}, ${of("scalar")})`,
    () => `sum(${of(list("numeric"))})`,
    dice.pick(
      () => `max(${of(list("numeric"))}...)`,
      () => `min(${of("numeric")}, ${of("numeric")})`,
    ),
  ];
}

function formsOfScalar({ dice, of, inLoop, local, file }: Writer): Form[] {
  const template = (): string => dice.pick("${n}", "${n}", "${n}\n", "<${n}>");
  return [
    () => of("numeric"),
    () => of("flag"),
    () => `"<\${${of("scalar")}}>"`,
    () => `"%{ if ${of("flag")} }\${${of("scalar")}}%{ endif }"`,
    () => {
      const collection = of(list("scalar"));
      return inLoop(
        "scalar",
        (key, value) => `"%{ for ${key}, ${value} in ${collection} }\${${key}}=\${${value}};%{ endfor }"`,
      );
    },
    () => `templatefile(${file(template())}, { n = ${of("scalar")} })`,
    () => `templatestring(${local(JSON.stringify(template()).replace("${", () => "$${"))}, { n = ${of("scalar")} })`,
    () => `join("-", ${of(list("scalar"))})`,
    () => `${dice.pick("upper", "tostring", "tonumber")}(${of("scalar")})`,
    () => `format("%s %d %v", ${of("scalar")}, ${of("numeric")}, ${of("scalar")})`,
    () => `jsonencode(${of(randomShape(dice))})`,
    () => `${of("record")}.a`,
  ];
}

function ownForms(shape: Shape, writer: Writer): Form[] {
  if (typeof shape === "object")
    return "list" in shape ? formsOfList(shape.list, writer) : formsOfMap(shape.map, writer);
  if (shape === "record") return [() => `{ a = ${writer.of("scalar")}, b = ${writer.of(list("scalar"))} }`];
  return { scalar: formsOfScalar, numeric: formsOfNumber, flag: formsOfFlag }[shape](writer);
}

export function writeExpression(shape: Shape, writer: Writer): string {
  const { dice } = writer;
  return dice.pick(...(dice.oneIn(3) ? formsOfAnyShape(shape, writer) : ownForms(shape, writer)))();
}
