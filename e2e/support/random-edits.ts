// Random stacks of types that both engines deploy without an account, and random edits of them.
import fc from "fast-check";

interface Kind {
  readonly type: string;
  /** Writes the attributes: `fixed` forces a replacement, and `loose` does not, if the type has such an attribute. */
  write(fixed: string, loose: string, own: string): string;
  readonly loose?: string;
  /** What others may read. */
  readonly readable: readonly string[];
}

const KINDS: readonly Kind[] = [
  {
    type: "terraform_data",
    write: (fixed, loose) => `triggers_replace = ${fixed}; input = ${loose}`,
    loose: "input",
    readable: ["id", "output"],
  },
  {
    type: "ubx_file",
    write: (fixed, loose, own) => `path = "out/${own}-\${md5(${fixed})}"; content = ${loose}`,
    loose: "content",
    readable: ["path", "sha256"],
  },
  { type: "null_resource", write: (fixed) => `triggers = { a = ${fixed} }`, readable: ["id"] },
];

const USES: readonly ((reference: string) => string)[] = [
  (reference) => reference,
  (reference) => `"x-\${${reference}}"`,
  (reference) => `upper(substr(${reference}, 0, 40))`,
  (reference) => `jsonencode({ of = [for one in [${reference}] : "\${one}!"] })`,
];

/** A literal, which may have a reference to an earlier unit after it. */
interface Text {
  readonly literal: number;
  readonly reads?: { readonly unit: number; readonly attribute: number; readonly use: number };
}

interface Unit {
  readonly id: number;
  readonly name: string;
  readonly kind: Kind;
  readonly fixed: Text;
  readonly loose: Text;
  readonly keys?: readonly string[];
  readonly lifecycle?: "ignore_changes" | "replace_on_changes" | "retain_on_delete" | { readonly watches: number };
  /** Whether its value is written as a local. */
  readonly isIndirect?: boolean;
}

export interface RandomStack {
  readonly units: readonly Unit[];
  /** `moved` and `removed` blocks. */
  readonly statements: readonly string[];
}

/** Gives whole numbers below its argument. */
export type Dice = (sides: number) => number;

export function diceOf(seed: number): Dice {
  const [stream] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 });
  return (sides) => (stream?.next().value ?? 0) % sides;
}

function pick<Item>(items: readonly Item[], roll: Dice): Item {
  return items[roll(items.length)] as Item;
}

function randomText(earlier: readonly Unit[], roll: Dice, odds: number): Text {
  const target = earlier.length > 0 && roll(odds) === 0 ? pick(earlier, roll) : undefined;
  return { literal: roll(1000), reads: target && { unit: target.id, attribute: roll(2), use: roll(USES.length) } };
}

function randomUnit(id: number, earlier: readonly Unit[], roll: Dice): Unit {
  const kind = pick(KINDS, roll);
  const fixed = randomText(kind.type === "ubx_file" ? [] : earlier, roll, 3);
  const watching = earlier.length > 0 ? { watches: pick(earlier, roll).id } : undefined;
  // A file that is replaced under its own path is deleted first, and then Pulumi replaces more than the source shows.
  const replacing =
    kind.type === "ubx_file" ? [] : [watching, kind.loose ? ("replace_on_changes" as const) : undefined];
  const settings = [undefined, undefined, kind.loose ? ("ignore_changes" as const) : undefined, ...replacing];
  return {
    id,
    name: `u${id}`,
    kind,
    fixed,
    loose: randomText(earlier, roll, 2),
    keys: roll(5) === 0 ? ["a", "b"] : undefined,
    // OpenTofu cannot replace a unit and retain it, so only one that reads nothing is retained.
    lifecycle: !fixed.reads && roll(8) === 0 ? "retain_on_delete" : pick(settings, roll),
  };
}

export function randomStack(size: number, roll: Dice): RandomStack {
  const units: Unit[] = [];
  while (units.length < size) units.push(randomUnit(units.length, units, roll));
  return { units, statements: [] };
}

const blockOf = ({ kind, name }: Unit): string => `unit.${kind.type}.${name}`;

const isNeeded = ({ id }: Unit, units: readonly Unit[]): boolean =>
  units.some(
    ({ fixed, loose, lifecycle }) =>
      fixed.reads?.unit === id ||
      loose.reads?.unit === id ||
      (typeof lifecycle === "object" && lifecycle.watches === id),
  );

/** About a third of the units get one edit each, and a few are added. */
export function edited({ units }: RandomStack, roll: Dice): RandomStack {
  const statements: string[] = [];
  const next = units.flatMap((unit): Unit[] => {
    const bumped = (text: Text): Text => ({ ...text, literal: text.literal + 1000 });
    const renamed = { ...unit, name: `${unit.name}x` };
    switch (roll(24)) {
      case 0:
        return [unit.lifecycle === "retain_on_delete" ? unit : { ...unit, fixed: bumped(unit.fixed) }];
      case 1:
      case 2:
        return [{ ...unit, loose: bumped(unit.loose) }];
      case 3:
        return [{ ...unit, isIndirect: true }];
      case 4:
        statements.push(`moved { from = ${blockOf(unit)}; to = ${blockOf(renamed)} }`);
        return [roll(2) === 0 ? renamed : { ...renamed, loose: bumped(unit.loose) }];
      case 5:
        return [{ ...renamed, fixed: bumped(unit.fixed) }];
      case 6:
        return [{ ...unit, keys: unit.keys && ["a", "c"] }];
      case 7:
      case 8:
        if (isNeeded(unit, units)) return [unit];
        if (roll(2) === 0) statements.push(`removed { from = ${blockOf(unit)} }`);
        return [];
      default:
        return [unit];
    }
  });
  for (const id of [units.length, units.length + 1]) next.push(randomUnit(id, next, roll));
  return { units: next, statements };
}

export function sourceOf({ units, statements }: RandomStack): string {
  const byId = (id: number): Unit => units.find((unit) => unit.id === id) as Unit;
  function written({ literal, reads }: Text): string {
    if (!reads) return `"v${literal}"`;
    const target = byId(reads.unit);
    const attribute = target.kind.readable[reads.attribute % target.kind.readable.length];
    return `"v${literal}\${${USES[reads.use]?.(`~${blockOf(target)}${target.keys ? '["a"]' : ""}.${attribute}`)}}"`;
  }
  const blocks = units.map(({ id, name, kind, fixed, loose, keys, lifecycle, isIndirect }) => {
    const setting =
      typeof lifecycle === "object"
        ? `replace_triggered_by = [${blockOf(byId(lifecycle.watches))}]`
        : lifecycle && `${lifecycle} = ${lifecycle === "retain_on_delete" ? "true" : `[${kind.loose}]`}`;
    const body = [
      keys && `for_each = ${JSON.stringify(keys)}`,
      kind.write(written(fixed), isIndirect ? `local.of_${id}` : written(loose), keys ? `${id}\${each.key}` : `${id}`),
      setting && `lifecycle { ${setting} }`,
    ];
    const local = isIndirect ? `local "of_${id}" { value = ${written(loose)} }\n` : "";
    return `${local}unit "${kind.type}" "${name}" { ${body.filter(Boolean).join("; ")} }`;
  });
  return [...blocks, ...statements, ""].join("\n");
}
