// The life of a resource, asked for in Pulumi's terms and carried out by a configured Terraform provider.
import { isDeepStrictEqual } from "node:util";
import { isRecord, type Properties } from "../../../packages/engine-pulumi/src/properties.ts";
import { differingPaths, proposedState } from "./differences.ts";
import { pack, unpack, type Outcome, type TerraformProvider, type TerraformType } from "./terraform-provider.ts";
import { inputsAmong, objectToPulumi, toTerraform } from "./values.ts";

export interface Difference {
  /** The property, and the path within the resource. */
  readonly key: string;
  readonly path: string;
  readonly replaces: boolean;
}

/** `olds` are the outputs that Pulumi stored. They are Terraform's whole state, so no secret hides in a second copy. */
export class Resource {
  readonly #provider: TerraformProvider;
  readonly #type: TerraformType;
  readonly #prior: unknown;
  readonly #memo: Buffer;

  constructor(provider: TerraformProvider, type: TerraformType, olds?: Properties) {
    const { __meta: memo = "", ...state } = olds ?? {};
    this.#provider = provider;
    this.#type = type;
    this.#prior = olds ? toTerraform(type.shape, state, "state") : null;
    this.#memo = Buffer.from(String(memo));
  }

  has(property: string): boolean {
    return this.#type.shape.fields.some(({ pulumi }) => pulumi === property);
  }

  async validate(inputs: unknown): Promise<void> {
    const config = pack(toTerraform(this.#type.shape, inputs, "config"));
    await this.#provider.call("ValidateResourceTypeConfig", { type: this.#type.name, config });
  }

  /** Nothing if the provider plans the state that there is. */
  async differences(inputs: unknown): Promise<Difference[] | undefined> {
    const { planned } = await this.#plan(inputs);
    const next = unpack(planned.state);
    if (isDeepStrictEqual(next, this.#prior)) return undefined;

    const { shape } = this.#type;
    const [before, after] = [objectToPulumi(shape, this.#prior), objectToPulumi(shape, next)];
    const forcing = new Set(planned.requiresReplace.map(({ steps }) => steps[0]?.attribute));
    return shape.fields.flatMap(({ terraform, pulumi: key, computed }) => {
      const isSet = isRecord(inputs) && key in inputs;
      const replaces = forcing.has(terraform) && terraform !== "id";
      // What the provider computes follows from the other changes.
      if (computed && !isSet && !replaces) return [];
      return differingPaths(before[key], after[key], key).map((path) => ({ key, path, replaces }));
    });
  }

  /** Creates or updates, and gives the outputs. */
  async change(inputs: unknown, isPreview: boolean): Promise<Properties> {
    const { request, planned } = await this.#plan(inputs);
    if (isPreview) return this.#outputs(planned);
    const change = { ...request, next: planned.state, memo: planned.memo };
    return this.#outputs(await this.#provider.call("ApplyResourceChange", change));
  }

  /** Nothing if the object is gone. */
  async read(): Promise<Properties | undefined> {
    const stored = { type: this.#type.name, state: pack(this.#prior), memo: this.#memo };
    const found = await this.#provider.call("ReadResource", stored);
    return unpack(found.state) === null ? undefined : this.#outputs(found);
  }

  /** Nothing if there is no such object. */
  async import(id: string): Promise<{ inputs: unknown; outputs: Properties } | undefined> {
    const { name: type, shape } = this.#type;
    const { objects } = await this.#provider.call("ImportResourceState", { type, id });
    const found = await this.#provider.call("ReadResource", { ...objects[0], type });
    if (unpack(found.state) === null) return undefined;
    return { inputs: inputsAmong(shape, objectToPulumi(shape, unpack(found.state))), outputs: this.#outputs(found) };
  }

  async delete(): Promise<void> {
    await this.#provider.call("ApplyResourceChange", this.#request(null, null));
  }

  #request(next: unknown, config: unknown): object {
    return {
      type: this.#type.name,
      prior: pack(this.#prior),
      next: pack(next),
      config: pack(config),
      memo: this.#memo,
    };
  }

  async #plan(inputs: unknown) {
    const config = toTerraform(this.#type.shape, inputs, "config");
    const request = this.#request(proposedState(this.#type.shape, this.#prior, config), config);
    return { request, planned: await this.#provider.call("PlanResourceChange", request) };
  }

  #outputs({ state, memo }: Outcome): Properties {
    return { ...objectToPulumi(this.#type.shape, unpack(state)), __meta: memo.toString() };
  }
}

export async function lookUp(provider: TerraformProvider, type: TerraformType, args: Properties): Promise<Properties> {
  const config = pack(toTerraform(type.shape, args, "config"));
  const { state } = await provider.call("ReadDataSource", { type: type.name, config });
  return objectToPulumi(type.shape, unpack(state));
}
