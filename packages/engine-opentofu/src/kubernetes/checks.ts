// What the built-in provider would refuse at plan, as far as the source already shows it.
import { isList, isMap, type Attributes, type PartialValue } from "@ubx/plugin-sdk";
import { isKubernetesObject, KUBERNETES_MANIFEST_TYPE } from "../built-in/names.ts";
import { isKnown } from "../expressions/translator.ts";
import { Refusal } from "../refusal.ts";
import { objectsIn, objectsOf } from "./objects.ts";
import { waitOf } from "./wait-annotations.ts";

function refusing(attribute: string, check: () => unknown): void {
  try {
    check();
  } catch (error) {
    throw error instanceof Error ? new Refusal(error.message, { attribute }) : error;
  }
}

function checkObject(metadata: PartialValue): void {
  // Server-side apply needs a name, where Pulumi would make one up.
  if (metadata === null || (isMap(metadata) && metadata.name == null))
    throw new Refusal("it has no metadata.name, and this engine makes up no names");
  const annotations = isMap(metadata) ? metadata.annotations : null;
  refusing("metadata", () => waitOf({ metadata: { annotations } }));
}

function checkGroup({ yaml, objs = null, skip_await: skips = null }: Attributes): void {
  const checkWaits = (objects: ReturnType<typeof objectsIn>): unknown => skips || objects.map(waitOf);
  if (typeof yaml === "string") refusing("yaml", () => checkWaits(objectsIn(yaml, "yaml")));
  for (const [at, value] of isList(objs) ? objs.entries() : [])
    if (isKnown(value)) refusing("objs", () => checkWaits(objectsOf(value, `objs[${at}]`)));
}

export function checkServedObjects(terraformType: string, props: Attributes): void {
  if (isKubernetesObject(terraformType)) checkObject(props.metadata ?? null);
  if (terraformType === KUBERNETES_MANIFEST_TYPE) checkGroup(props);
}
