import type { Resource, SchemaObject, SchemaSlice, SchemaType, Type } from "@ubx/plugin-sdk";
import { Refusal } from "../refusal.ts";
import { withHelm } from "./helm.ts";
import { withShadowedNames } from "./shadowed.ts";

/** A type that Terraform has too. */
export type TerraformType = SchemaType & { readonly terraform: string };

/** The versions whose schemas the registry's Terraform names were compared with. */
export const PROVIDER_VERSIONS: Readonly<Record<string, string>> = {
  aws: "6.46.0",
  azurerm: "4.74.0",
  google: "7.33.0",
  helm: "3.1.2",
  kubernetes: "3.1.0",
  random: "3.9.0",
  tls: "4.3.0",
};

const ADVICE: Readonly<Record<string, string>> = {
  ubx_password: ": use random_password",
  ubx_component: ": a TypeScript component runs only on Pulumi",
};

export const named = (name: string): Type => ({ kind: "named", name });

/** The schemas that a program or a state carries. */
export class Catalog {
  readonly slice: SchemaSlice;

  constructor(slice: SchemaSlice) {
    this.slice = slice;
  }

  static of(program: { readonly schema: SchemaSlice }): Catalog {
    return new Catalog(withShadowedNames(withHelm(program.schema)));
  }

  readonly objects = (key: string): SchemaObject => this.slice.objects[key] ?? { fields: [] };

  find(kind: SchemaType["kind"], name: string | undefined): SchemaType | undefined {
    return this.slice.types.find((type) => type.kind === kind && type.name === name);
  }

  typeOf({ kind, type: name }: Resource): TerraformType {
    const type = this.find(kind === "data" ? "lookup" : "resource", name);
    if (type?.terraform === undefined)
      throw new Refusal(`no Terraform provider has the type ${name}${ADVICE[name] ?? ""}`);
    return { ...type, terraform: type.terraform };
  }

  /** This catalog, and what only the older one has. */
  over(older: SchemaSlice): Catalog {
    const { packages, types, objects } = this.slice;
    const missing = older.types.filter(({ kind, name }) => !this.find(kind, name));
    return new Catalog({ packages, types: [...types, ...missing], objects: { ...older.objects, ...objects } });
  }
}

/** The name of the provider that a Terraform type belongs to. */
export const providerOf = (terraformType: string): string => terraformType.replace(/_.*/, "");
