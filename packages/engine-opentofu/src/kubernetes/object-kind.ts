// One type of Kubernetes object: from the attributes of its resource to what the API is sent, and back.
import { isDeepStrictEqual } from "node:util";
import type { AttributePath, SchemaField, SchemaType, Value } from "@ubx/plugin-sdk";
import { NOT_YET_KNOWN } from "@ubx/plugin-sdk/commands";
import { typed, untyped } from "../built-in/dynamic.ts";
import { isKubernetesObject } from "../built-in/names.ts";
import type { Attributes } from "../built-in/values.ts";
import { named, type Catalog } from "../configuration/catalog.ts";
import { pruned } from "../expressions/parts.ts";
import type { ObjectLookup } from "../expressions/term.ts";
import { isVerbatim } from "../expressions/verbatim.ts";
import { attributeOf, CUSTOM_RESOURCE } from "./bindings.ts";
import { respellingsIn, withDrift } from "./drift.ts";
import {
  checkedObject,
  fieldsOf,
  idOf,
  isSecret,
  withEncodedData,
  type KubernetesObject,
  type LiveObject,
} from "./objects.ts";
import { filledIn, respelled } from "./respelling.ts";

/** OpenTofu wants every field of an object, also in a reference that someone else has added. */
const OPTIONAL_IN_OWNER = { controller: null, block_owner_deletion: null };

const byName = (fields: readonly SchemaField[], valueOf: (field: SchemaField) => unknown): Attributes =>
  Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));

export class ObjectKind {
  /** A patch sets some fields of an object that others own. */
  readonly isPatch: boolean;
  /** The attributes beside `api_version`, `kind` and `metadata`. */
  readonly content: readonly SchemaField[];
  readonly #type: SchemaType;
  readonly #objects: ObjectLookup;

  constructor(type: SchemaType, objects: ObjectLookup) {
    this.isPatch = type.token?.endsWith("Patch") === true;
    this.content = objects(type.inputs).fields.filter(isVerbatim);
    this.#type = type;
    this.#objects = objects;
  }

  /** The parts that may change in place. */
  #written(attributes: Attributes): Attributes {
    const metadata = { ...fieldsOf(attributes.metadata), name: null, namespace: null };
    return { metadata, ...byName(this.content, (field) => untyped(attributes[attributeOf(field)] ?? null)) };
  }

  #found(live: LiveObject): Attributes {
    const found = fieldsOf(respelled("ubx", live, named(this.#type.outputs), this.#objects));
    if (!isSecret(live)) return found;
    const texts = Object.entries(fieldsOf(live.data)).map(([key, data]) => [
      key,
      Buffer.from(String(data), "base64").toString(),
    ]);
    return { ...found, string_data: Object.fromEntries(texts) };
  }

  /** Whether two sets of attributes describe the same object. */
  isSame(one: Attributes, other: Attributes): boolean {
    const [a, b] = [one, other].map((side) => [
      side.api_version,
      side.kind,
      side.metadata,
      side.timeouts,
      this.#written(side),
    ]);
    return isDeepStrictEqual(a, b);
  }

  /** It throws if the attributes lack what identifies an object. */
  objectOf(attributes: Attributes): KubernetesObject {
    const whole = { ...attributes, ...this.#written(attributes), metadata: attributes.metadata ?? {} };
    return withEncodedData(checkedObject(respelled("api", whole, named(this.#type.inputs), this.#objects), "it"));
  }

  /** The attribute `live`. A custom resource has no schema that tells which fields the cluster might add. */
  live(attributes: Attributes, found: unknown = NOT_YET_KNOWN): unknown {
    if (this.#type.name === CUSTOM_RESOURCE) return null;
    if (this.isPatch && found === NOT_YET_KNOWN) return found;
    const written = this.isPatch ? {} : this.#written(attributes);
    const outputs = this.#objects(this.#type.outputs).fields;
    const parts = byName(this.content, ({ name, type }) => {
      const part = found === NOT_YET_KNOWN ? found : (fieldsOf(found)[name] ?? null);
      const shape = outputs.find((field) => field.name === name)?.type ?? type;
      return filledIn(written[name] ?? null, part, shape, this.#objects);
    });
    return typed(parts, attributes.live);
  }

  /** The attributes once the cluster has this object. */
  recorded(attributes: Attributes, live: LiveObject): Attributes {
    const { namespace = null, uid } = live.metadata;
    const found = this.#found(live);
    const observed = this.#objects(this.#type.outputs).fields.filter(
      (field) =>
        field.name === "metadata" || (isVerbatim(field) && this.content.every(({ name }) => name !== field.name)),
    );
    // The labels and annotations that a block sets may be secret, and this attribute is not.
    const metadata = { ...fieldsOf(found.metadata), labels: null, annotations: null, managed_fields: null };
    const shown: Attributes = { ...found, metadata };
    return {
      ...attributes,
      id: idOf(live),
      uid,
      live_namespace: namespace,
      digest: respellingsIn(this.#written(attributes), found, this.isPatch),
      live: this.live(attributes, found),
      observed: JSON.stringify(
        byName(observed, ({ name, type }) => filledIn(null, shown[name] ?? null, type, this.#objects)),
      ),
    };
  }

  /** With the fields of `written`, which are all that the block sets. */
  #setting(stored: Attributes, written: Attributes): Attributes {
    const content = this.content.map((field) => [
      attributeOf(field),
      typed(written[field.name] ?? null, stored[attributeOf(field)]),
    ]);
    const {
      labels = null,
      annotations = null,
      finalizers = null,
      owner_references: owners,
    } = fieldsOf(written.metadata);
    const references = Array.isArray(owners) ? owners.map((owner) => ({ ...OPTIONAL_IN_OWNER, ...owner })) : null;
    const metadata = { ...fieldsOf(stored.metadata), labels, annotations, finalizers, owner_references: references };
    return { ...stored, ...Object.fromEntries(content), metadata };
  }

  /** Takes in what has changed in the fields that the block sets. */
  refreshed(stored: Attributes, live: LiveObject): Attributes {
    const now = withDrift(this.#written(stored), this.#found(live), String(stored.digest), this.isPatch);
    return this.recorded(this.#setting(stored, fieldsOf(now)), live);
  }

  /** An import takes over only the parts that are to stay as they are. The apply that follows sets the block's other fields. */
  imported(stored: Attributes, live: LiveObject, ignored: readonly AttributePath[]): Attributes {
    return this.recorded(this.#setting(stored, fieldsOf(pruned(this.#found(live) as Value, ignored))), live);
  }
}

/** By the provider's type: each kind that a program or its state has. */
export const kindsIn = ({ slice, objects }: Catalog): Map<string, ObjectKind> =>
  new Map(
    slice.types.flatMap((type) =>
      type.terraform !== undefined && isKubernetesObject(type.terraform)
        ? [[type.terraform, new ObjectKind(type, objects)]]
        : [],
    ),
  );
