export type InstanceKey = string | number;

/** The keywords of addresses whose name comes after a type. */
const TYPED = ["unit", "data", "deploy", "sync"] as const;

/** One step of an address: a component, or the block at its end. */
export interface AddressPart {
  readonly keyword: (typeof TYPED)[number] | "component";
  /** Absent for a component. */
  readonly type?: string;
  readonly name: string;
  readonly key?: InstanceKey;
}

/** The components that lead to a block, then the block: `component.net["eu"].unit.aws_ec2_vpc.main`. */
export type Address = readonly AddressPart[];

export function formatKey(key: InstanceKey | undefined): string {
  return key === undefined ? "" : `[${JSON.stringify(key)}]`;
}

export function formatAddress(address: Address): string {
  return address
    .map(({ keyword, type, name, key }) => `${keyword}.${type === undefined ? "" : `${type}.`}${name}${formatKey(key)}`)
    .join(".");
}

const PART =
  /(?:component|([a-z]+)\.([^.[\]\s]+))\.([^.[\]\s]+)(?:\[(0|[1-9]\d*|"(?:[^"\\\p{Cc}]|[\x7f-\x9f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")\])?(\.|$)/uy;

export function parseAddress(text: string): Address | undefined {
  const parts: AddressPart[] = [];
  PART.lastIndex = 0;
  for (let match; (match = PART.exec(text));) {
    const [, word, type, name = "", key, separator] = match;
    const keyword = word === undefined ? "component" : TYPED.find((known) => known === word);
    if (!keyword) break;
    parts.push({ keyword, type, name, key: key === undefined ? undefined : (JSON.parse(key) as InstanceKey) });
    if (separator === "") return parts;
    if (keyword !== "component") break;
  }
  return undefined;
}

/** The name in state. It is permanent: a change here would replace what users have deployed. */
export function logicalName(address: Address): string {
  return address.map(({ name, key }) => (key === undefined ? name : `${name}-${key}`)).join("-");
}

/** Whether `inner` is `outer`, one of its instances, or something inside it. */
export function covers(outer: Address, inner: Address): boolean {
  return outer.every((part, index) => {
    const other = inner[index];
    const sameBlock = other?.keyword === part.keyword && other.type === part.type && other.name === part.name;
    return sameBlock && (part.key === undefined || part.key === other.key);
  });
}
