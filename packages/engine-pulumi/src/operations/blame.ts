// From what the generated program threw to the block, the instance and the attribute of the source.
import { originAt } from "@ubx/codegen-pulumi";
import { formatAddress, type Instance } from "@ubx/ir";
import type { Fault } from "@ubx/plugin-sdk/engine";
import type { Thrown } from "../child/protocol.ts";
import type { Declarations } from "./declarations.ts";

export const INVOCATION = /invocation of (\S+) returned an error: /;
const MOST_LOOKUPS = 5;

/** Pulumi says only which function failed, so every lookup that calls it is named. `secret()` has named itself. */
function lookupFault(message: string, token: string, declarations: Declarations): Fault {
  if (message.startsWith("secret(")) return { message: message.replace(INVOCATION, "") };
  const addresses = declarations.lookupsOf(token);
  if (addresses.length === 1) return { message: message.replace(INVOCATION, ""), address: addresses[0] };
  if (addresses.length === 0 || addresses.length > MOST_LOOKUPS) return { message };
  return { message: message.replace(INVOCATION, () => `${addresses.join(" or ")}: `) };
}

const lineage = (instance: Instance | undefined): Instance[] =>
  instance ? [instance, ...lineage(instance.parent)] : [];

function attributeOf({ resource }: Instance, property: string | undefined): string | undefined {
  const letters = (name = ""): string => name.replace(/[_-]/g, "").toLowerCase();
  return resource.props.find(({ key }) => letters(key) === letters(property))?.key;
}

export function blame({ message, at, waiting = [] }: Thrown, declarations: Declarations): Fault {
  const token = INVOCATION.exec(message)?.[1];
  if (token !== undefined) return lookupFault(message, token, declarations);

  const byKey = new Map(declarations.all.map(({ key, instance }) => [key, instance]));
  const origin = at && originAt(declarations.program, at);
  if (!origin) {
    const [first] = waiting;
    const instance = first && byKey.get(first.key);
    return { message, address: instance?.address, attribute: instance && attributeOf(instance, first.property) };
  }

  // Among the instances of the block, or of the component around it, the right one is that whose input has failed.
  const affected = new Set(waiting.flatMap(({ key }) => lineage(byKey.get(key))));
  const pick = (candidates: readonly Instance[]): Instance | undefined =>
    candidates.length === 1 ? candidates[0] : candidates.find((instance) => affected.has(instance));
  const { instances } = declarations.evaluation;
  const own = instances.filter(
    ({ resource, parent }) => resource.address === origin.address && parent?.resource.module === origin.module,
  );
  const attribute = own[0] ? attributeOf(own[0], origin.property) : "value";
  const instance = pick(own);
  if (instance) return { message, address: instance.address, attribute };
  if (origin.module === undefined) return { message, address: origin.address, attribute };
  const owners = instances.filter(({ resource }) => resource.module === origin.module);
  // If no input tells which instance it was, the component is named without a key.
  const unkeyed = formatAddress((owners[0]?.path ?? []).map((step) => ({ ...step, key: undefined })));
  return { message, address: `${pick(owners)?.address ?? unkeyed}.${origin.address}`, attribute };
}
