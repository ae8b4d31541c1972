// A state file that Terraform or plain OpenTofu wrote. It holds secrets in clear, so no message here quotes any of its values.
import { EngineError, formatKey, type InstanceKey, type Value } from "@ubx/plugin-sdk";
import * as z from "zod";
import { wrapLongNumbers } from "../state/long-numbers.ts";
import { storedInstance, type StateInstance } from "../state/snapshot.ts";

const instance = storedInstance.extend({
  attributes: z.record(z.string(), z.custom<Value>()),
  sensitive_attributes: storedInstance.shape.sensitive_attributes.nullable(),
  index_key: z.union([z.string(), z.number()]).optional(),
  /** OpenTofu names the provider here if that has a `for_each`. */
  provider: z.string().optional(),
});

const resource = z.object({
  module: z.string().default(""),
  type: z.string(),
  name: z.string(),
  mode: z.literal("managed"),
  provider: z.string().default(""),
  instances: z.array(instance),
});

const output = z.object({ value: z.custom<Value>().default(null), sensitive: z.boolean().default(false) });
export type TerraformOutput = z.infer<typeof output>;

const state = z.object({
  version: z.literal(4),
  outputs: z.record(z.string(), output).default({}),
  resources: z.array(z.discriminatedUnion("mode", [resource, z.object({ mode: z.literal("data") })])),
});

/** A module or a resource, and which of its instances. */
export interface Step {
  readonly name: string;
  readonly key?: InstanceKey;
}

/** One instance of a managed resource. */
export interface TerraformObject {
  /** In full: `module.net["eu"].aws_subnet.private[0]`. */
  readonly address: string;
  /** The same without keys, which is how other objects name it among their dependencies. */
  readonly block: string;
  readonly type: string;
  /** The modules that lead to it, and then itself. */
  readonly steps: readonly Step[];
  /** The configuration that manages it: `provider["HOST/NAMESPACE/TYPE"].ALIAS`, perhaps after a module's address. */
  readonly provider: string;
  /** The current object, and the old ones that a replacement has yet to delete. */
  readonly instances: readonly StateInstance[];
}

export interface TerraformState {
  readonly objects: readonly TerraformObject[];
  readonly outputs: ReadonlyMap<string, TerraformOutput>;
}

const PULL = "give what `terraform state pull` or `tofu state pull` prints";

const MODULE = /module\.([^.[\]]+)(?:\[(\d+)\]|\["((?:[^"\\]|\\.)*)"\])?(?:\.|$)/gy;
const ESCAPE = /\\u([\da-f]{4})|\\U(000[\da-f]{5}|0010[\da-f]{4})|\\(.)|([$%])\4\{/g;
const CONTROLS: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

/** A module's key is quoted as in HCL, unlike a resource's. */
function unquoted(text: string): string {
  return text.replace(ESCAPE, (_, short?: string, long?: string, letter?: string, sign?: string) => {
    if (letter !== undefined) return CONTROLS[letter] ?? letter;
    return sign === undefined ? String.fromCodePoint(parseInt(short ?? long ?? "", 16)) : `${sign}{`;
  });
}

function modulesOf(address: string): Step[] {
  const matches = [...address.matchAll(MODULE)];
  if (matches.map(([text]) => text).join("") !== address)
    throw new EngineError(`this Terraform state is damaged: ${JSON.stringify(address)} is not the address of a module`);
  return matches.map(([, name = "", index, text]) => ({
    name,
    key: text === undefined ? (index === undefined ? undefined : Number(index)) : unquoted(text),
  }));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new EngineError(`this is not a Terraform state, because it is ${text.trim() ? "not JSON" : "empty"}`, PULL);
  }
}

/** Says what the file is instead. */
function refusal(json: unknown, [issue]: readonly z.core.$ZodIssue[]): EngineError {
  const top = z.record(z.string(), z.unknown()).safeParse(json).data ?? {};
  if ("ubx" in top || "deployment" in top)
    return new EngineError("this is a state that ubx exported", "import it without --from terraform");
  if ("encrypted_data" in top)
    return new EngineError("this state is encrypted", "give what `tofu state pull` prints, which is decrypted");
  if ("backend" in top) return new EngineError("this file only says which backend holds the state", PULL);
  if (typeof top.version !== "number") return new EngineError("this is not a Terraform state", PULL);
  if (top.version > 4) return new EngineError(`this state has format version ${top.version}, and ubx reads version 4`);
  if (top.version < 4 || JSON.stringify(top).includes('"attributes_flat":'))
    return new EngineError(
      "this state is in the format of Terraform 0.11 or earlier",
      "apply the configuration once with a later Terraform, which upgrades the state",
    );
  return new EngineError(`this Terraform state is damaged at ${issue?.path.slice(0, 5).join(".")}`, PULL);
}

function objectsOf({ module, type, name, provider, instances }: z.infer<typeof resource>): TerraformObject[] {
  const modules = modulesOf(module);
  const block = [...modules.map((step) => `module.${step.name}`), type, name].join(".");
  const objects = new Map<InstanceKey | undefined, TerraformObject>();
  for (const { index_key: key, provider: own, depends_on: _obsolete, sensitive_attributes, ...kept } of instances)
    objects.set(key, {
      address: `${module && `${module}.`}${type}.${name}${formatKey(key)}`,
      block,
      type,
      steps: [...modules, { name, key }],
      provider: own ?? provider,
      instances: [
        ...(objects.get(key)?.instances ?? []),
        { ...kept, sensitive_attributes: sensitive_attributes ?? [] },
      ],
    });
  return [...objects.values()];
}

/** Lookups are left out, because every plan reads them anew. The objects' long numbers are wrapped. */
export function readTerraformState(text: string): TerraformState {
  const json = parseJson(text);
  const { data, error } = state.safeParse(json);
  if (!data) throw refusal(json, error.issues);
  const { resources } = state.parse(JSON.parse(wrapLongNumbers(text)));
  return {
    objects: resources.flatMap((one) => (one.mode === "managed" ? objectsOf(one) : [])),
    outputs: new Map(Object.entries(data.outputs)),
  };
}
