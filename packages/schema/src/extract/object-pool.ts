import type { SchemaField, Type } from "@ubx/ir";
import { encodeField, type StoredField } from "../storage/format.ts";
import { idOf } from "../storage/object-id.ts";
import { matchFields, terraformForm } from "./match-fields.ts";
import type { Sdk, SdkField } from "./sdk.ts";
import { letters, snakeCase } from "./snake-case.ts";
import type { TerraformBlock, TerraformField } from "./terraform.ts";

const flag = (isSet: boolean | undefined): true | undefined => isSet || undefined;

/** Terraform's underscores are kept where its name has the same letters, or lacks only the plural's `s`. */
function ubxName({ pulumi }: SdkField, terraform: TerraformField | undefined): string {
  const spellings = terraform ? [terraform.name, `${terraform.name}s`] : [];
  return spellings.find((name) => letters(name) === letters(pulumi)) ?? snakeCase(pulumi);
}

/** Turns an SDK's objects into the registry's, with Terraform's names joined in, and keeps one copy of each. */
export class ObjectPool {
  readonly objects = new Map<string, readonly StoredField[]>();
  readonly #sdk: Sdk;
  readonly #ids = new Map<TerraformBlock | undefined, Map<string, string>>();
  /** The objects being built, each with whether it has turned out to contain itself. */
  readonly #open = new Map<string, boolean>();

  constructor(sdk: Sdk) {
    this.#sdk = sdk;
  }

  /** Returns the object's id. */
  add(fields: readonly SdkField[], block: TerraformBlock | undefined): string {
    return this.#store(this.#convert(fields, block));
  }

  #store(fields: readonly StoredField[], fixedId?: string): string {
    const text = JSON.stringify(fields);
    const id = fixedId ?? idOf(text);
    const earlier = this.objects.get(id);
    if (earlier && JSON.stringify(earlier) !== text) throw new Error(`Two different objects have the id ${id}`);
    this.objects.set(id, fields);
    return id;
  }

  #convert(fields: readonly SdkField[], block: TerraformBlock | undefined): readonly StoredField[] {
    const matches = matchFields(fields, block ?? []);
    const names = fields.map((field) => ubxName(field, matches.get(field.pulumi)));
    return fields.map((field, index) => {
      const terraform = matches.get(field.pulumi);
      const natural = names[index] ?? field.pulumi;
      // Of two properties with one snake_case, such as `$ref` and `ref`, each keeps the SDK's own spelling.
      const name = names.indexOf(natural) === names.lastIndexOf(natural) ? natural : field.pulumi;
      const isAccepted = terraform && (terraform.name === name || !names.includes(terraform.name));
      const converted: SchemaField = {
        name,
        pulumi: field.pulumi,
        ...(isAccepted && { terraform: terraform.name, terraform_form: terraformForm(field, terraform) }),
        type: this.#convertType(field.type, terraform?.fields),
        required: flag(field.required),
        deprecated: flag(field.deprecated),
        secret: flag(field.secret || terraform?.sensitive),
        suggestions: field.suggestions,
      };
      return encodeField(converted);
    });
  }

  #convertType(type: Type, block: TerraformBlock | undefined): Type {
    switch (type.kind) {
      case "list":
      case "map":
        return { kind: type.kind, element: this.#convertType(type.element, block) };
      case "union":
        return { kind: "union", options: type.options.map((option) => this.#convertType(option, undefined)) };
      case "named":
        return { kind: "named", name: this.#addNamed(type.name, block) };
      default:
        return type;
    }
  }

  #addNamed(key: string, block: TerraformBlock | undefined): string {
    const ids = this.#ids.get(block) ?? new Map<string, string>();
    this.#ids.set(block, ids);
    const id = ids.get(key) ?? (block ? this.add(this.#sdk.object(key), block) : this.#addUnjoined(key));
    ids.set(key, id);
    return id;
  }

  /** Terraform's blocks are finite, so only these can contain themselves. One that does takes its id from its name. */
  #addUnjoined(key: string): string {
    if (this.#open.has(key)) {
      this.#open.set(key, true);
      return idOf(key);
    }
    this.#open.set(key, false);
    const fields = this.#convert(this.#sdk.object(key), undefined);
    const isRecursive = this.#open.get(key);
    this.#open.delete(key);
    return this.#store(fields, isRecursive ? idOf(key) : undefined);
  }
}
