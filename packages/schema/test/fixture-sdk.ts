// Small SDKs of our own, in the form that Pulumi's generator gives. Each of their scripts throws if it is ever run.

export type SdkFiles = Readonly<Record<string, string>>;

const NEVER_RUN = 'throw new Error("the SDK was run");\n';

interface ResourceText {
  readonly name: string;
  readonly token: string;
  readonly inputs: string;
  readonly outputs?: string;
  readonly secrets?: readonly string[];
  readonly comment?: string;
  readonly base?: string;
}

export function resourceFiles(file: string, resource: ResourceText): SdkFiles {
  const { name, token, inputs, outputs = "", secrets = [], comment = "", base = "CustomResource" } = resource;
  return {
    [`${file}.d.ts`]: `import * as pulumi from "@pulumi/pulumi";
      ${comment}
      export declare class ${name} extends pulumi.${base} {
        static isInstance(obj: any): obj is ${name};
        ${outputs}
        constructor(name: string, args: ${name}Args, opts?: pulumi.CustomResourceOptions);
      }
      export interface ${name}Args { ${inputs} }`,
    [`${file}.js`]: `${NEVER_RUN}
      const secretOpts = { additionalSecretOutputs: ${JSON.stringify(secrets)} };
      ${name}.__pulumiType = '${token}';`,
  };
}

/** The package, its provider, and the index of each module. */
export function sdkFrame(provider: string, version: string, modules: readonly string[]): SdkFiles {
  const scripts = { prepack: "exit 1", prepare: "exit 1", install: "exit 1" };
  return {
    "package.json": JSON.stringify({ name: `@pulumi/${provider}`, version, scripts }),
    "index.d.ts": modules.map((module) => `import * as ${module} from "./${module}";`).join("\n"),
    ...Object.fromEntries(modules.map((module) => [`${module}/index.d.ts`, ""])),
    ...resourceFiles("provider", {
      name: "Provider",
      token: provider,
      base: "ProviderResource",
      inputs: "apiToken?: pulumi.Input<string>;",
      secrets: ["apiToken"],
    }),
  };
}

export const orchardSdk = (version = "1.2.3"): SdkFiles => ({
  ...sdkFrame("orchard-cloud", version, ["trees"]),
  ...resourceFiles("trees/appleTree", {
    name: "AppleTree",
    token: "orchard-cloud:trees/appleTree:AppleTree",
    comment: "/**\n * Plants one tree.\n *\n * ## Example Usage\n */",
    inputs: `
      /** Where it stands. */
      rowIDs: pulumi.Input<pulumi.Input<string>[]>;
      variety?: pulumi.Input<string | enums.trees.Variety | undefined>;
      rootstock?: pulumi.Input<enums.trees.Variety>;
      port?: pulumi.Input<number | string>;
      policy?: pulumi.Input<string | inputs.trees.PolicyDocument>;
      keeper?: pulumi.Input<string | Keeper>;
      photo?: pulumi.Input<pulumi.asset.Asset | pulumi.asset.Archive>;
      notes?: pulumi.Input<{ [key: string]: any }>;
      /**
       * @deprecated Use the crown.
       */
      height?: pulumi.Input<number>;
      crown?: pulumi.Input<inputs.trees.Branch>;`,
    outputs: `
      readonly gateCode: pulumi.Output<string>;
      readonly crown: pulumi.Output<outputs.trees.Branch | undefined>;`,
    secrets: ["gateCode"],
  }),
  ...resourceFiles("trees/grove", {
    name: "Grove",
    token: "orchard-cloud:trees:Grove",
    base: "ComponentResource",
    comment: "/**\n * @deprecated Plant trees.\n */",
    inputs: "$ref?: string; ref?: string;",
  }),
  "getHarvest.d.ts": `
    export declare function getHarvest(args: GetHarvestArgs, opts?: pulumi.InvokeOptions): Promise<GetHarvestResult>;
    export interface GetHarvestArgs { year: number; }
    export interface GetHarvestResult { readonly totalKg: number; readonly pressed?: boolean; }`,
  "getHarvest.js": `${NEVER_RUN} return pulumi.runtime.invoke("orchard-cloud:index/getHarvest:getHarvest", {}, opts);`,
  "types/input.d.ts": `export declare namespace trees {
    interface Branch {
      /** How far it reaches. */
      lengthCm: pulumi.Input<number>;
      sideBranches?: pulumi.Input<pulumi.Input<inputs.trees.Branch>[]>;
    }
    interface PolicyDocument { Version: string; }
  }`,
  "types/output.d.ts": `export declare namespace trees {
    interface Branch { lengthCm: number; sideBranches?: outputs.trees.Branch[]; }
  }`,
  "types/enums/index.d.ts": 'import * as trees from "./trees";',
  "types/enums/trees/index.d.ts": 'export declare const Variety: { readonly Cox: "cox"; readonly Gala: "gala" };',
});
