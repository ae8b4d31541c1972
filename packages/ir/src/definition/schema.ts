// A package, a type and a field each have up to two bindings, which say what it is to Pulumi and to Terraform. An engine
// can deploy only what has a binding for it.
//
//            Pulumi's            Terraform's
//   package  `npm`               `terraform`, `terraform_providers`
//   type     `token`, `member`   `terraform`
//   field    `pulumi`            `terraform`, `terraform_form`
import * as z from "zod";
import { type } from "./type.ts";

const flag = z.literal(true).optional();

export const schemaField = z.object({
  /** The ubx name. Where Pulumi has the field, it is Pulumi's name in snake_case. */
  name: z.string(),
  /** Pulumi's name. Absent where Pulumi has no such field. */
  pulumi: z.string().optional(),
  /** Terraform's name, which ubx also accepts. Absent where Terraform has no such field. */
  terraform: z.string().optional(),
  /** Where Terraform's name is not known: the one that it probably has, which ubx also accepts. */
  also: z.string().optional(),
  /**
   * How Terraform holds it, where that is not an attribute of the same shape. `block`: nested blocks.
   * `list_block`: nested blocks that read back as a list, although ubx has one object.
   * `list`: an attribute that is a list of at most one, although ubx has the element itself.
   */
  terraform_form: z.enum(["block", "list_block", "list"]).optional(),
  /** Never `nullable` at its top: that is what `required` says. */
  type,
  /** Of an input: it must be set. Of an output: it is always there. */
  required: flag,
  deprecated: flag,
  secret: flag,
  /** Its provider keeps it in neither plan nor state. */
  write_only: flag,
  /** Of a list: it is a set to Terraform. */
  unordered: flag,
  /** Of a list: how many elements it may have. */
  max_items: z.number().optional(),
  /** Known values of a string that may hold others too. */
  suggestions: z.array(z.string()).optional(),
});

export const schemaObject = z.object({ fields: z.array(schemaField) });

export const schemaType = z.object({
  kind: z.enum(["resource", "lookup", "provider"]),
  /** The canonical name: `aws_s3_bucket_v2`; for a lookup `aws_ec2_vpc`; for a provider `aws`. */
  name: z.string(),
  /** The segments of the name: `["aws", "s3", "bucket_v2"]`. The first is the package. */
  path: z.array(z.string()),
  /** Pulumi's token: `aws:s3/bucketV2:BucketV2`. Absent, with `member`, where Pulumi has no such type. */
  token: z.string().optional(),
  /** The way to the class or function in the npm SDK: `["s3", "BucketV2"]`, `["ec2", "getVpc"]`, `["Provider"]`. */
  member: z.array(z.string()).optional(),
  /** Terraform's name: `aws_s3_bucket`. Absent where Terraform has no such type. */
  terraform: z.string().optional(),
  deprecated: flag,
  /** The operations for which Terraform's type takes a timeout. Absent where that is not known. */
  timeouts: z.array(z.string()).optional(),
  /** Keys of `objects`. A resource's outputs include its `id`. */
  inputs: z.string(),
  outputs: z.string(),
});

export const terraformProvider = z.object({
  /** The name that its types start with: `google`. */
  name: z.string(),
  /** Its address in a registry: `hashicorp/google`, or with a host `example.com/acme/google`. */
  source: z.string(),
  /** The exact version that the Terraform names were taken from. */
  version: z.string(),
  /** Present if the stack chose it with `source`: the hashes from `ubx.lock`, of which its package must have one. */
  hashes: z.array(z.string()).optional(),
});

export const schemaPackage = z.object({
  /** `aws`, `gcp`, and `ubx` for the built-in types. */
  name: z.string(),
  /** Pulumi's npm SDK and its exact version. Absent for the built-in types, and where Pulumi has no such package. */
  npm: z.object({ name: z.string(), version: z.string() }).optional(),
  /** The Terraform provider's name: `google`. */
  terraform: z.string().optional(),
  /** That provider, and any other that has some of the package's types: `helm` has the Kubernetes package's chart release. */
  terraform_providers: z.array(terraformProvider).optional(),
});

/** The part of the registry that a program uses. */
export const schemaSlice = z.object({
  packages: z.array(schemaPackage),
  types: z.array(schemaType),
  objects: z.record(z.string(), schemaObject),
});
