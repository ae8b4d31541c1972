// Writes random programs that are well typed, and that lean on what a code generator gets wrong.
import { generateKeyPairSync } from "node:crypto";
import type { Value } from "@ubx/ir";
import fc from "fast-check";

type Scalar = "string" | "number" | "bool";
/** `maybe` is text or null, and `record` is `{ name = string, size = number, note = maybe }`. */
type Kind = Scalar | "maybe" | "record" | "strings" | "numbers" | "records" | "tags" | "table";

const KINDS: readonly Kind[] = [
  "string",
  "number",
  "bool",
  "maybe",
  "record",
  "strings",
  "numbers",
  "records",
  "tags",
  "table",
];
const RECORD = "object({ name = string, size = number, note = optional(string) })";
const DECLARED: Readonly<Record<Kind, string>> = {
  string: "string",
  number: "number",
  bool: "bool",
  maybe: "string",
  record: RECORD,
  strings: "list(string)",
  numbers: "list(number)",
  records: `list(${RECORD})`,
  tags: "map(string)",
  table: `map(${RECORD})`,
};
const ELEMENTS: Readonly<Partial<Record<Kind, Kind>>> = {
  strings: "string",
  numbers: "number",
  records: "record",
  tags: "string",
  table: "record",
};

const NAMES = `class new value key name args opts config env pulumi aws text get then apply this a-b a_b aB größe 名前
  entries index result id url undefined Object constructor exports upper shapes`.split(/\s+/);
const KEYS = ["a", "b", "B", "10", "9", "a.b", "apply", "constructor", "then", "x y", "é"];
const TEXTS = [
  "",
  "a",
  "b",
  "dev",
  "it's",
  'q\\"',
  "`t`",
  "$",
  "{",
  "$${x}",
  "\\\\",
  "one\\ntwo  \\n three",
  "\\r\\n",
  "*/",
  "é\\u2028",
  "12",
];
const NUMBERS = ["0", "1", "2", "3", "0.5", "-1", "1e21", "0.0000001"];

export const SECRET = "hushhush";

interface Reference {
  readonly text: string;
  readonly kind: Kind;
  readonly pending: boolean;
  /** Although it is Pending, it may decide what exists. */
  readonly early?: boolean;
}

interface Scope {
  readonly references: readonly Reference[];
  /** Looped units: a list, or a map. */
  readonly looped: readonly { readonly text: string; readonly map: boolean }[];
  /** It may read only what is known before apply. */
  readonly resolved: boolean;
  /** A failure here is caught, or may well not be reached. */
  readonly risky: boolean;
}

/** The type of unit that a program makes: one that takes text, text or null, a bool and a map, and gives them back. */
export interface Units {
  readonly type: string;
  /** Whether the program may also make an ECR repository, for its nested blocks. */
  readonly nested: boolean;
  write(name: string, note: string, flag: string, tags: string | undefined): string;
  name(instance: string): string;
  note(instance: string): string;
  flag(instance: string): string;
  /** The text that `write` was given as the name, as a decision may read it. */
  written(instance: string): string;
  /** A lookup that is given a text, with a text that it gives back. */
  lookup(name: string, argument: string): { readonly line: string; readonly text: string };
  /** What each such lookup answers. */
  readonly answer: Readonly<Record<string, Value>>;
  /** If present, each file has an output `units` with these attributes of all its instances. */
  readonly reported?: readonly string[];
}

export const QUEUES: Units = {
  type: "aws_sqs_queue",
  nested: true,
  write: (name, note, flag, tags) =>
    `name = ${name}\n kms_master_key_id = ${note}\n fifo_queue = ${flag}\n${tags ? ` tags = ${tags}\n` : ""}`,
  name: (instance) => `${instance}.name`,
  note: (instance) => `${instance}.kms_master_key_id`,
  flag: (instance) => `${instance}.fifo_queue`,
  written: (instance) => `${instance}.name`,
  lookup: (name, argument) => ({
    line: `data "aws_availability_zones" "${name}" { state = ${argument} }`,
    text: `~data.aws_availability_zones.${name}.zone_ids[1]`,
  }),
  answer: { zone_ids: ["a", "b", "10"] },
};

const KEY = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });

/** A shuffle of one text needs no account, has a result that can be foretold, and is still unknown until apply. */
export const SHUFFLES: Units = {
  type: "random_shuffle",
  nested: false,
  write: (name, note, flag, tags) =>
    `inputs = [${name}]\n seed = ${note}\n result_count = ${flag} ? 1 : 2\n${tags ? ` keepers = ${tags}\n` : ""}`,
  // The provider copies a secret into `results` without marking it, so the text is read from `inputs`.
  name: (instance) => `${instance}.inputs[min(0, length(${instance}.results))]`,
  note: (instance) => `${instance}.seed`,
  flag: (instance) => `(length(${instance}.results) == 1)`,
  written: (instance) => `${instance}.inputs[0]`,
  lookup: (name, argument) => ({
    line: `data "tls_public_key" "${name}" { private_key_pem = strlen(${argument}) < 0 ? "" : ${JSON.stringify(KEY)} }`,
    text: `~data.tls_public_key.${name}.algorithm`,
  }),
  answer: { algorithm: "ED25519" },
  reported: ["inputs", "seed", "result_count", "keepers"],
};

/** The same seed gives the same programs. In every other one, Pending values that are known early decide what exists. */
export function randomPrograms(seed: number, count: number, units = QUEUES): Record<string, string>[] {
  return fc
    .sample(fc.noBias(fc.infiniteStream(fc.noBias(fc.nat()))), { seed, numRuns: count })
    .map((draws, at) => new RandomProgram(draws, units, at % 2 === 1).files());
}

export class RandomProgram {
  readonly #draws: Iterator<number>;
  readonly #units: Units;
  readonly #keys: readonly string[];

  readonly #decides: boolean;

  constructor(draws: Iterator<number>, units = QUEUES, decides = false) {
    this.#decides = decides;
    this.#draws = draws;
    this.#units = units;
    this.#keys = this.#below(8) === 0 ? [...KEYS, "__proto__", "__proto__"] : KEYS;
  }

  /** The stack, and a component that it uses. */
  files(): Record<string, string> {
    const parameters = [...new Set(this.#some(1, 3, () => this.#pick(NAMES.filter((name) => name !== "env"))))].map(
      (name) => ({ name, kind: this.#pick(KINDS), early: this.#decides && this.#below(3) > 0 }),
    );
    const result = this.#pick(KINDS);
    const inner = parameters.map(({ name, kind, early }) => ({ text: `input.${name}`, kind, pending: true, early }));
    if (this.#decides) inner.push({ text: "input.fed", kind: "string", pending: true, early: false });
    const part = this.#blocks(inner, this.#decides ? 3 : 2, () => undefined);
    const known = this.#decides ? this.#pick(KINDS) : undefined;
    const units = this.#units;
    const parts = known && [
      'input "fed" {}',
      `unit "${units.type}" "spring" {\n ${units.write('"spring"', "null", "true", undefined)}}`,
      `output "spring" { value = ${units.name(`~unit.${units.type}.spring`)} }`,
      `output "parts" { value = { late = input.fed, known = ${this.#expression(known, 2, { ...part.scope, resolved: true })} } }`,
    ];
    const component = [
      ...parameters.map(
        ({ name, kind }) =>
          `input "${name}" {\n type = ${DECLARED[kind]}\n ${kind === "maybe" ? "default = null" : ""}\n}`,
      ),
      ...part.lines,
      ...(parts ?? []),
      `output "result" { value = ${this.#expression(result, 2, part.scope)} }`,
    ];

    const inputs = [...new Set(this.#some(1, 3, () => this.#pick(NAMES.filter((name) => name !== "env"))))].map(
      (name) => ({ name, kind: this.#pick(KINDS), pending: this.#below(5) === 0 }),
    );
    const nothing: Scope = { references: [], looped: [], resolved: true, risky: false };
    const references: Reference[] = [
      ...inputs.map(({ name, kind, pending }) => ({ text: `input.${name}`, kind, pending })),
      { text: "input.env", kind: "string", pending: false },
      { text: 'secret("env", "HUSH")', kind: "string", pending: true },
    ];
    for (const { name, kind } of inputs.filter(({ pending }) => pending && this.#decides))
      references.push({ text: `nonsensitive(input.${name})`, kind, pending: true, early: true });
    const stack = this.#blocks(references, this.#decides ? 9 : 6, (name, scope) => {
      const given = parameters.map(
        ({ name: input, kind, early }) => ` ${input} = ${this.#expression(kind, 1, { ...scope, resolved: early })}\n`,
      );
      const own = `~component.${name}`;
      if (known)
        given.push(` fed = ${this.#below(2) === 0 ? `${own}.spring` : this.#expression("string", 1, scope)}\n`);
      return {
        line: `component "${name}" {\n source = "./part"\n${given.join("")}}`,
        references: [
          { text: `${own}.result`, kind: result, pending: true },
          ...(known ? [{ text: `${own}.parts.known`, kind: known, pending: true, early: true }] : []),
        ],
      };
    });
    const outputs = [...new Set(this.#some(3, 6, () => this.#pick([...NAMES, "default", "__esModule"])))].map(
      (name) => {
        const value = this.#expression(this.#pick(KINDS), 3, { ...stack.scope, risky: this.#below(4) === 0 });
        return `output "${name}" { value = ${this.#below(2) === 0 ? value : `jsonencode(${value})`} }`;
      },
    );
    const declarations = inputs.map(
      ({ name, kind, pending }) =>
        `input "${name}" {\n type = ${DECLARED[kind]}\n sensitive = ${pending}\n default = ${kind === "maybe" ? "null" : this.#written(kind, 0, nothing)}\n}`,
    );
    return {
      "main.iac": [...declarations, ...stack.lines, ...outputs].join("\n"),
      "part/main.iac": component.join("\n"),
    };
  }

  #below(limit: number): number {
    return Number(this.#draws.next().value) % limit;
  }

  #pick<Item>(items: readonly Item[]): Item {
    return items[this.#below(items.length)] as Item;
  }

  #some<Item>(least: number, most: number, make: () => Item): Item[] {
    return Array.from({ length: least + this.#below(most - least + 1) }, make);
  }

  #blocks(
    given: readonly Reference[],
    count: number,
    component: (name: string, scope: Scope) => { line: string; references: Reference[] } | undefined,
  ): { lines: string[]; scope: Scope } {
    const references = [...given];
    const looped: Scope["looped"][number][] = [];
    const scope: Scope = { references, looped, resolved: false, risky: false };
    const known = { ...scope, resolved: true };
    const lines: string[] = [];
    const offer = (text: string, kind: Kind) => references.push({ text, kind, pending: true });
    const units = this.#units;
    const attributes = (inner: Scope, isNameKnown = false) =>
      units.write(
        this.#expression("string", 2, { ...inner, resolved: isNameKnown }),
        this.#expression("maybe", 1, inner),
        this.#expression("bool", 1, inner),
        this.#keys === KEYS ? this.#expression("tags", 1, inner) : undefined,
      );
    const reports: string[] = [];
    const report = (instance: string) => `[${units.reported?.map((field) => `${instance}.${field}`).join(", ")}]`;

    for (const name of new Set(this.#some(count, count, () => this.#pick(NAMES)))) {
      const choice = this.#below(this.#decides ? 14 : 9);
      const unit = `~unit.${units.type}.${name}`;
      const used = choice <= 1 ? component(name, scope) : undefined;
      if (used) {
        lines.push(used.line);
        references.push(...used.references);
        reports.push(`~component.${name}.units`);
      } else if (choice === 2 || choice === 3) {
        const when = choice === 3 ? `when = ${this.#expression("bool", 1, known)}\n` : "";
        lines.push(`unit "${units.type}" "${name}" {\n ${when} ${attributes(scope)}}`);
        reports.push(report(unit));
        offer(units.note(unit), "maybe");
        offer(`${unit}.id`, when ? "maybe" : "string");
        if (!when) {
          offer(units.name(unit), "string");
          offer(units.flag(unit), "bool");
        }
      } else if (choice === 9 || choice === 10) {
        // A lookup that is given what a unit is given would wait for that unit.
        const usable = references.filter(({ text, pending }) => !pending || text.startsWith("~data."));
        const { line, text } = units.lookup(name, this.#expression("string", 1, { ...known, references: usable }));
        lines.push(line);
        references.push({ text, kind: "string", pending: true, early: true });
      } else if (choice === 11) {
        lines.push(`unit "${units.type}" "${name}" {\n ${attributes(scope, true)}}`);
        reports.push(report(unit));
        references.push({ text: units.written(unit), kind: "string", pending: true, early: true });
      } else if (choice > 11) {
        const keys = this.#expression(this.#pick(["strings", "tags", "table"]), 2, known);
        const loop = `{ for k, v in ${keys} : "k\${k}" => { known = jsonencode(v), late = ${this.#expression("string", 1, scope)} } }`;
        const own: Reference[] = [
          { text: "each.value.known", kind: "string", pending: true },
          { text: "each.value.late", kind: "string", pending: true },
        ];
        lines.push(
          `unit "${units.type}" "${name}" {\n for_each = ${loop}\n ${attributes({ ...scope, references: [...own, ...own, ...references] })}}`,
        );
        // Elsewhere the same expression is Pending, and it must turn out to have the same value.
        lines.push(
          `output "agrees_${lines.length}" { value = sort(keys(${unit})) == sort([for k, v in ${keys} : "k\${k}"]) }`,
        );
        reports.push(`[for q in ${unit} : ${report("q")}]`);
      } else if (choice === 4) {
        const map = this.#below(2) === 0;
        const loop = map
          ? `for_each = ${this.#written("table", 1, scope)}`
          : `count = length(${this.#expression("numbers", 1, known)})`;
        const own: Reference[] = map
          ? [
              { text: "each.key", kind: "string", pending: false },
              { text: "each.value", kind: "record", pending: true },
            ]
          : [{ text: "count.index", kind: "number", pending: false }];
        lines.push(
          `unit "${units.type}" "${name}" {\n ${loop}\n ${attributes({ ...scope, references: [...references, ...own] })}}`,
        );
        looped.push({ text: unit, map });
        reports.push(`[for q in ${unit} : ${report("q")}]`);
      } else if (choice === 5 && units.nested) {
        const repository = `~unit.aws_ecr_repository.${name}`;
        const scan = `{ scan_on_push = ${this.#expression("bool", 1, scope)} }`;
        const item = { text: "encryption_configurations.value", kind: "record", pending: true } as const;
        const key = this.#expression("maybe", 1, { ...scope, references: [item, ...references] });
        lines.push(
          `unit "aws_ecr_repository" "${name}" {\n image_scanning_configuration = ${this.#pick([scan, `merge(${scan})`, `(${this.#expression("bool", 1, scope)} ? ${scan} : null)`])}\n` +
            ` dynamic "encryption_configurations" {\n for_each = ${this.#expression("records", 1, scope)}\n content {\n encryption_type = ${item.text}.name\n kms_key = ${key}\n }\n }\n}`,
        );
        offer(`try(${repository}.image_scanning_configuration.scan_on_push, false)`, "bool");
        offer(`jsonencode(${repository}.encryption_configurations)`, "string");
        offer(`try(${repository}.encryption_configurations[0].kms_key, null)`, "maybe");
      } else {
        const kind = this.#pick(KINDS);
        const pending = this.#below(2) === 0;
        lines.push(`local "${name}" { value = ${this.#expression(kind, 2, pending ? scope : known)} }`);
        references.push({ text: `local.${name}`, kind, pending: pending || this.#decides, early: !pending });
      }
    }
    if (units.reported) lines.push(`output "units" { value = [${reports.join(", ")}] }`);
    return { lines, scope };
  }

  #expression(kind: Kind, depth: number, scope: Scope): string {
    const usable = scope.references.filter(
      (reference) => reference.kind === kind && !(reference.pending && scope.resolved && !reference.early),
    );
    const early = scope.resolved ? usable.filter((reference) => reference.pending) : [];
    if (early.length > 0 && this.#below(2) === 0) return this.#pick(early).text;
    if (usable.length > 0 && this.#below(depth === 0 ? 4 : 8) < 3) return this.#pick(usable).text;
    if (depth === 0) return this.#written(kind, 0, scope);

    const of = (wanted: Kind, inner = scope) => this.#expression(wanted, depth - 1, inner);
    const risky = { ...scope, risky: true };
    const holders = KINDS.filter((holder) => ELEMENTS[holder] === kind);
    const step = (holder: Kind) =>
      holder === "tags" || holder === "table"
        ? this.#pick([`"${this.#pick(this.#keys)}"`, of("string")])
        : this.#pick(["0", "1", of("number")]);
    const failing = holders.flatMap((holder) => [() => `(${of(holder)})[${step(holder)}]`]);
    const forms: (() => string)[] = [
      () => this.#written(kind, depth, scope),
      () => `(${of("bool")} ? ${of(kind)} : ${of(kind)})`,
      () => `try(${of(kind, risky)}, ${of(kind)})`,
      () => `({ it = ${of(kind)}, other = ${of("string")} }).it`,
      ...(scope.resolved
        ? []
        : [
            () =>
              `${this.#pick(["sensitive", "sensitive", "nonsensitive"])}(${of(kind)})`.replace(
                /^nonsensitive(?=.*(HUSH|~|local|input|each))/s,
                "",
              ),
          ]),
      ...failing.map((form) => () => `try(${form()}, ${of(kind)})`),
      ...(scope.risky ? [...failing, ...failing] : []),
      ...this.#computed(kind, depth, scope),
      ...(scope.resolved ? [] : this.#fromInstances(kind, depth, scope)),
    ];
    return this.#pick(forms)();
  }

  #written(kind: Kind, depth: number, scope: Scope): string {
    const of = (wanted: Kind) => this.#expression(wanted, Math.max(0, depth - 1), scope);
    const element = ELEMENTS[kind] ?? "string";
    switch (kind) {
      case "string":
        return `"${this.#pick(TEXTS)}"`;
      case "number":
        return this.#pick(NUMBERS);
      case "bool":
        return this.#pick(["true", "false"]);
      case "maybe":
        return this.#below(2) === 0 ? "null" : of("string");
      case "record":
        return `{ name = ${of("string")}, size = ${of("number")}, note = ${of("maybe")} }`;
      case "tags":
      case "table":
        return `{ ${[...new Set(this.#some(0, 3, () => this.#pick(this.#keys)))].map((key) => `"${key}" = ${of(element)}`).join(", ")} }`;
      default:
        return `[${this.#some(0, 3, () => of(element)).join(", ")}]`;
    }
  }

  #computed(kind: Kind, depth: number, scope: Scope): (() => string)[] {
    const of = (wanted: Kind, inner = scope) => this.#expression(wanted, depth - 1, inner);
    const scalar = () => this.#pick(["string", "number", "bool"] as const);
    const loop = (body: (inner: Scope, key: string) => string): string => {
      const holder = this.#pick(["strings", "numbers", "records", "tags", "table"] as const);
      const [key, value] = this.#pick([
        ["k", "v"],
        ["key", "value"],
        ["index", "class"],
        ["id", "name"],
      ] as const);
      const own: Reference[] = [
        { text: key, kind: holder === "tags" || holder === "table" ? "string" : "number", pending: !scope.resolved },
        { text: value, kind: ELEMENTS[holder] ?? "string", pending: !scope.resolved },
      ];
      const inner = {
        ...scope,
        references: [...own, ...own, ...scope.references.filter(({ text }) => text !== key && text !== value)],
      };
      return `for ${key}, ${value} in ${of(holder)} : ${body(inner, key)}${this.#below(2) === 0 ? ` if ${of("bool", inner)}` : ""}`;
    };
    const element = ELEMENTS[kind] ?? "string";
    switch (kind) {
      case "string":
        return [
          () => `"${this.#pick(TEXTS)} \${${of(scalar())}}${this.#pick(TEXTS)}"`,
          () => `"\${${of(scope.risky ? "maybe" : "string")}}\${${of("number")}}"`,
          () => `upper(${of("string")})`,
          () => `join("-", ${of("strings")})`,
          () => `(${of("maybe")} ?? ${of("string")})`,
          () => `(${of("record")}).name`,
          () => `jsonencode(${of(this.#pick(KINDS))})`,
          () => `lookup(${of("tags")}, "${this.#pick(this.#keys)}", ${of("string")})`,
          () => `tostring(${of("number")})`,
        ];
      case "number":
        return [
          () =>
            `(${of("number")} ${this.#pick(scope.risky ? ["/", "%", "*"] : ["+", "-", "*"])} ${of("number")} - ${of("number")})`,
          () => `-(${of("number")})`,
          () => `length(${of(this.#pick(["strings", "table", "records"]))})`,
          () => `max(0, concat(${of("numbers")}, [1])...)`,
          () => `(${of("record")}).size`,
        ];
      case "bool":
        return [
          () => `(${of("bool")} ${this.#pick(["&&", "||"])} ${of("bool")})`,
          () => `!(${of("bool")})`,
          () => `(${of("number")} ${this.#pick(["<", ">="])} ${of("number")})`,
          () =>
            ((same) => `(${of(same)} ${this.#pick(["==", "!="])} ${of(same)})`)(
              this.#pick([scalar(), scalar(), "maybe", "strings", "tags"]),
            ),
          () => `(${of("maybe")} ${this.#pick(["==", "!="])} null)`,
          () => `can(${of(this.#pick(KINDS), { ...scope, risky: true })})`,
          () => ((text) => `(${text} != null && strlen(${text}) > 1)`)(of("maybe")),
        ];
      case "maybe":
        return [
          () => `(${of("record")}).note`,
          () => `(${of("maybe")} ?? ${of("maybe")})`,
          () => `lookup(${of("tags")}, "a", null)`,
        ];
      case "record":
        return [() => `merge(${of("record")}, { size = ${of("number")} })`];
      case "tags":
      case "table":
        return [
          () => `{ ${loop((inner, key) => `"k\${${key}}" => ${of(element, inner)}`)} }`,
          () => `merge(${of(kind)}, ${of(kind)})`,
          () => `{ (${of("string")}) = ${of(element)}, a = ${of(element)} }`,
        ];
      default:
        return [
          () => `[${loop((inner) => of(element, inner))}]`,
          () => `[${loop((inner) => of(element, inner))}]`,
          () => `concat(${of(kind)}, ${of(kind)})`,
          ...(kind === "strings"
            ? [() => `keys(${of("table")})`, () => `(${of("records")})[*].name`, () => `values(${of("tags")})`]
            : []),
          ...(kind === "records" ? [() => `values(${of("table")})`] : []),
        ];
    }
  }

  #fromInstances(kind: Kind, depth: number, scope: Scope): (() => string)[] {
    const of = (wanted: Kind) => this.#expression(wanted, depth - 1, scope);
    const units = this.#units;
    return scope.looped.flatMap(({ text, map }): (() => string)[] => {
      const one = () => `${text}[${map ? `"${this.#pick(this.#keys)}"` : this.#below(3)}]`;
      if (kind === "string")
        return [
          () => `try(upper(${units.name(one())}), ${of("string")})`,
          () => `(length(${text}) > 9 && ${of("bool")} ? ${one()}.id : "few")`,
        ];
      if (kind === "maybe") return [() => `try(${units.note(one())}, null)`];
      if (kind === "strings")
        return [
          () => `[for q in ${text} : ${units.name("q")} if ${units.flag("q")}]`,
          () => (map ? `values(${text})[*].id` : `${text}[*].id`),
        ];
      return kind === "tags" ? [() => `{ for k, q in ${text} : "\${q.id}\${k}" => ${units.name("q")} }`] : [];
    });
  }
}
