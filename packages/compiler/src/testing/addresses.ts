import { diagnostic, nearest, type Span } from "@ubx/diagnostics";
import { covers, formatAddress, parseAddress, type Address, type Evaluation, type Instance } from "@ubx/ir";
import type { Subject } from "./subject.ts";

/** The address with its type in the spelling of the IR. An unknown type is reported. */
export function canonical(subject: Subject, address: Address, span: Span): Address | undefined {
  const last = address.at(-1);
  if (last?.type === undefined || (last.keyword !== "unit" && last.keyword !== "data")) return address;
  const type = subject.schemas.type(last.keyword === "unit" ? "resource" : "lookup", last.type);
  if (type) return [...address.slice(0, -1), { ...last, type: type.name }];
  subject.report(
    diagnostic("unknown-type", span, `there is no type "${last.type}"`, { help: nearestAddress(subject, address) }),
  );
  return undefined;
}

/** Whether an instance is one of the block that an address ends in. A step without a key stands for every key. */
export function isAt(address: Address, { path }: Instance): boolean {
  return path.length === address.length && covers(address, path);
}

/** Whether the block, or a component around it, has a `when`, `count` or `for_each` that is not known. */
export function isUnexpanded({ unexpanded }: Evaluation, address: Address): boolean {
  return unexpanded.some((text) => {
    const block = parseAddress(text);
    const anyKey = block?.map((part, index) =>
      address[index]?.key === undefined ? { ...part, key: undefined } : part,
    );
    return anyKey !== undefined && covers(anyKey, address);
  });
}

export function nearestAddress({ evaluation }: Subject, address: Address): string | undefined {
  const meant = nearest(
    formatAddress(address),
    evaluation.instances.map((instance) => instance.address),
  );
  return meant && `did you mean ${meant}?`;
}
