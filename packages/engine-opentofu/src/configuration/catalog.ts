import { EngineError } from "@ubx/plugin-sdk";
import type {
  Resource,
  SchemaObject,
  SchemaPackage,
  SchemaSlice,
  SchemaType,
  TerraformProvider,
  Type,
} from "@ubx/plugin-sdk";
import { openRegistry } from "@ubx/schema";
import { withBuiltInNames } from "../built-in/bindings.ts";
import { withKubernetesNames } from "../kubernetes/bindings.ts";
import { Refusal } from "../refusal.ts";
import { withHelm } from "./helm.ts";
import { withPaths } from "./paths.ts";
import { withShadowedNames } from "./shadowed.ts";

/** A type that Terraform has too. */
export type TerraformType = SchemaType & { readonly terraform: string };

/** By type, or by package. */
const ADVICE: Readonly<Record<string, string>> = {
  kubernetes_helm_v4_chart: 'use deploy "helm"',
  kubernetes: "Kubernetes has no object for a list, so write a unit for each of its items",
  gcp: 'if google-beta has it, set source = "hashicorp/google-beta" in provider "google"',
  ubx_component: "a TypeScript component runs only on Pulumi",
};

export const named = (name: string): Type => ({ kind: "named", name });

/** The schemas that a program or a state carries. */
export class Catalog {
  readonly slice: SchemaSlice;

  constructor(slice: SchemaSlice) {
    this.slice = slice;
  }

  static of(program: { readonly schema: SchemaSlice }): Catalog {
    return new Catalog(withPaths(withShadowedNames(withHelm(withKubernetesNames(withBuiltInNames(program.schema))))));
  }

  readonly objects = (key: string): SchemaObject => this.slice.objects[key] ?? { fields: [] };

  find(kind: SchemaType["kind"], name: string | undefined): SchemaType | undefined {
    return this.slice.types.find((type) => type.kind === kind && type.name === name);
  }

  typeOf(block: Resource): TerraformType {
    const { kind, type: name } = block;
    const type = this.find(kind === "data" ? "lookup" : "resource", name);
    if (type?.terraform === undefined)
      throw new Refusal(`ubx knows no Terraform type for ${name}`, {
        help:
          ADVICE[name] ??
          ADVICE[block.type_path[0] ?? ""] ??
          "if a Terraform provider has it, name that with `source` in its provider block",
        block,
      });
    return { ...type, terraform: type.terraform };
  }

  /** State and IR from ubx 0.1 name no providers. They were made with the shipped ones. */
  provider(name: string): TerraformProvider {
    const among = (packages: readonly SchemaPackage[]): TerraformProvider | undefined =>
      packages.flatMap((info) => info.terraform_providers ?? []).find((provider) => provider.name === name);
    const provider = among(this.slice.packages) ?? among(openRegistry().packages());
    if (!provider) throw new EngineError(`the source and the version of the Terraform provider ${name} are not known`);
    return provider;
  }

  /** This catalog, and what only the older one has. */
  over(older: SchemaSlice): Catalog {
    const { packages, types, objects } = this.slice;
    const missing = older.types.filter(({ kind, name }) => !this.find(kind, name));
    const others = older.packages.filter(({ name }) => !packages.some((info) => info.name === name));
    return new Catalog({
      packages: [...packages, ...others],
      types: [...types, ...missing],
      objects: { ...older.objects, ...objects },
    });
  }
}

/** The name of the provider that a Terraform type belongs to. */
export const providerOf = (terraformType: string): string => terraformType.replace(/_.*/, "");
