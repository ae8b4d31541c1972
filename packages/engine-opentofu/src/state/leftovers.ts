// What a run that did not finish has left, in words and as the import blocks that recover it.
import { formatAddress, parseAddress, type Address } from "@ubx/plugin-sdk";
import type { Entry, Journal } from "./journal.ts";
import type { Snapshot } from "./snapshot.ts";

/** These exist in state alone, so nothing is left of one that state lacks. Their ids may be secrets. */
const ONLY_IN_STATE = /^((random|tls|null|time|terraform|local|archive|cloudinit)_|ubx_(command|password)$)/;

export const existsOnlyInState = (address: string): boolean =>
  ONLY_IN_STATE.test(parseAddress(address)?.at(-1)?.type ?? "");

const quoted = (text: string): string => JSON.stringify(text).replace(/([$%])\{/g, "$1$1{");

function importBlocks(made: readonly (readonly [Address, string])[]): string[] {
  const blocks = new Map<string, (readonly [Address, string])[]>();
  for (const one of made) {
    const block = formatAddress(
      one[0].map((step, at) => (at === one[0].length - 1 ? { ...step, key: undefined } : step)),
    );
    blocks.set(block, [...(blocks.get(block) ?? []), one]);
  }
  return [...blocks.values()].flatMap((instances) => {
    const [path = [], onlyId = ""] = instances[0] ?? [];
    const { type = "", name = "", key } = path.at(-1) ?? {};
    const pairs = instances.map(([address, id]) => `${quoted(String(address.at(-1)?.key))} = ${quoted(id)}`);
    const chooser = typeof key === "number" ? "tostring(count.index)" : "each.key";
    const id = key === undefined ? quoted(onlyId) : `lookup({ ${pairs.join(", ")} }, ${chooser}, null)`;
    const home =
      path.length > 1 ? ` # in the source of ${formatAddress(path.slice(0, -1))}, for that instance alone` : "";
    return `import ${quoted(type)} ${quoted(name)} { id = ${id} }${home}`;
  });
}

/** One paragraph for each kind of step that state does not show. */
export function describeLeftovers({ steps }: Journal, { units }: Snapshot): string[] {
  const stored = new Map(units.map(({ address, attributes }) => [address, attributes.id]));
  const deleted = new Map(
    steps.flatMap(({ action, address, status }) => (action === "delete" ? [[address, status]] : [])),
  );
  // The old object of a replacement may be what state holds at the address.
  const isSaved = ({ address, id }: Entry): boolean =>
    stored.has(address) && (!deleted.has(address) || (id !== undefined && stored.get(address) === id));
  const unsaved = steps.filter((step) => step.action === "create" && !isSaved(step));
  const real = unsaved.filter(({ address }) => !existsOnlyInState(address));
  const made = real.filter(({ status }) => status === "done");
  const hasId = (step: Entry): step is Entry & { id: string } => step.id !== undefined;
  const doubled = made.filter(({ address }) => stored.has(address) && deleted.get(address) !== "done");
  const importable = made
    .filter(hasId)
    .filter((step) => !doubled.includes(step) && parseAddress(step.address)?.at(-1)?.keyword === "unit");

  const named = (step: Entry): string => (hasId(step) ? `${step.address} (id ${quoted(step.id)})` : step.address);
  const having = (among: readonly Entry[], ...statuses: Entry["status"][]): string[] =>
    among.filter(({ status }) => statuses.includes(status)).map(({ address }) => address);
  const paragraphs: [string, readonly string[]][] = [
    [
      "These were created, and state lacks them. The blocks adopt them, unless their type is imported by something else than its id",
      importBlocks(importable.map(({ address, id }) => [parseAddress(address) ?? [], id])),
    ],
    [
      "These were created, and state lacks them. Find each one, and import or delete it",
      made.filter((step) => !doubled.includes(step) && !importable.some((one) => one === step)).map(named),
    ],
    ["These replacements were created, and state still holds the old objects. Delete the new ones", doubled.map(named)],
    ["These were being created, and may exist. Import or delete each one that does", having(real, "started", "failed")],
    ["These were still to be created. One that began in the run's last moment may exist", having(real, "planned")],
    [
      "These got values that are lost, and the next apply makes new ones",
      having(
        unsaved.filter(({ address }) => existsOnlyInState(address)),
        "done",
      ),
    ],
    [
      "These were updated or deleted, wholly or in part. A refresh finds out how far that got",
      having(
        steps.filter(({ action, address }) => action !== "create" && stored.has(address)),
        "started",
        "done",
        "failed",
      ),
    ],
  ];
  return paragraphs.flatMap(([title, lines]) =>
    lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`)].join("\n") : [],
  );
}
