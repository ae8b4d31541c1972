// What an account holds, as the AWS API describes it. Nothing here asks ubx.
import { XMLParser } from "fast-xml-parser";
import type { Moto } from "../support/moto.ts";

/** The fields that these tests read are named. The API's others are there too. */
type Described<Field extends string> = Readonly<Record<Field, string>> & Readonly<Record<string, unknown>>;
type Tagged = { readonly tags: Readonly<Record<string, string>> };

export interface Account {
  /** Without the region's default VPC. */
  readonly vpcs: readonly (Described<"vpcId"> & Tagged)[];
  readonly subnets: readonly (Described<"subnetId" | "cidrBlock"> & Tagged)[];
  /** Without those that AWS makes by itself. */
  readonly groups: readonly Described<"groupId">[];
  readonly buckets: readonly Described<"Name">[];
  readonly secrets: readonly Described<"ARN" | "Name">[];
  readonly policies: readonly Described<"Arn">[];
}

const LISTS = new Set(["item", "member", "Bucket"]);
const parser = new XMLParser({ parseTagValue: false, ignoreDeclaration: true, isArray: (name) => LISTS.has(name) });

/** The body of an answer, with arrays in the place of XML's lists. Their order means nothing, so they are sorted. */
function read(xml: string) {
  const body = Object.values(parser.parse(xml))[0];
  const text = (value: unknown): string => withoutChance(JSON.stringify(value));
  return JSON.parse(JSON.stringify(body), (_key, value) => {
    const list = [...LISTS].map((name) => value[name]).find(Array.isArray);
    return list?.sort((a, b) => text(a).localeCompare(text(b))) ?? value;
  });
}

function withTags<Item extends { tagSet?: "" | { key: string; value: string }[] }>({ tagSet, ...item }: Item) {
  return { ...item, tags: Object.fromEntries((tagSet || []).map(({ key, value }) => [key, value])) };
}

async function network(moto: Moto): Promise<Pick<Account, "vpcs" | "subnets" | "groups">> {
  const ask = async (action: string, parameters?: Record<string, string>) =>
    read(await moto.query("ec2", action, parameters));
  const all: Account["vpcs"] = (await ask("DescribeVpcs")).vpcSet.map(withTags);
  const builtIn = all.find(({ isDefault }) => isDefault === "true")?.vpcId;
  const isOurs = ({ vpcId, groupName }: Described<never>): boolean => vpcId !== builtIn && groupName !== "default";
  const vpcs = all.filter(isOurs).map(async (vpc) => {
    const attribute = await ask("DescribeVpcAttribute", { VpcId: vpc.vpcId, Attribute: "enableDnsHostnames" });
    return { ...vpc, enableDnsHostnames: attribute.enableDnsHostnames.value };
  });
  return {
    vpcs: await Promise.all(vpcs),
    subnets: (await ask("DescribeSubnets")).subnetSet
      .map(withTags)
      .filter(isOurs)
      .sort((a: Described<"cidrBlock">, b: Described<"cidrBlock">) => a.cidrBlock.localeCompare(b.cidrBlock)),
    groups: (await ask("DescribeSecurityGroups")).securityGroupInfo.map(withTags).filter(isOurs),
  };
}

async function buckets(moto: Moto): Promise<Account["buckets"]> {
  const ask = async (path: string) => read(await (await moto.s3(path)).text());
  const all: Account["buckets"] = (await ask("/")).Buckets || [];
  return Promise.all(
    all.map(async (bucket) => ({ ...bucket, versioning: (await ask(`/${bucket.Name}?versioning`)).Status })),
  );
}

async function secrets(moto: Moto): Promise<Account["secrets"]> {
  const { SecretList } = (await moto.json("secretsmanager.ListSecrets")) as { SecretList: Account["secrets"] };
  const values = SecretList.map(({ ARN }) => moto.json("secretsmanager.GetSecretValue", { SecretId: ARN }));
  return (await Promise.all(values)) as Account["secrets"];
}

async function policies(moto: Moto): Promise<Account["policies"]> {
  const ask = async (action: string, parameters: Record<string, string>) =>
    read(await moto.query("iam", action, parameters))[`${action}Result`];
  const all: Described<"Arn" | "DefaultVersionId">[] = (await ask("ListPolicies", { Scope: "Local" })).Policies || [];
  return Promise.all(
    all.map(async (policy) => {
      const version = await ask("GetPolicyVersion", { PolicyArn: policy.Arn, VersionId: policy.DefaultVersionId });
      return { ...policy, document: JSON.parse(decodeURIComponent(version.PolicyVersion.Document)) };
    }),
  );
}

export async function describeAccount(moto: Moto): Promise<Account> {
  return {
    ...(await network(moto)),
    buckets: await buckets(moto),
    secrets: await secrets(moto),
    policies: await policies(moto),
  };
}

/** JSON, with a mark in the place of each id and time that AWS chose. */
function withoutChance(json: string): string {
  return json
    .replace(/\b(vpc|subnet|sg|vpc-cidr-assoc)-[0-9a-f]{8,}/g, "$1-ID")
    .replace(/(:secret:[\w-]+)-\w{6}"/g, '$1-ID"')
    .replace(/"(\w+Date|PolicyId|VersionId)":("[^"]*"|[\d.]+)/g, '"$1":"any"');
}

/** All that two deployments of one stack should have in common. */
export function comparable(account: Account): unknown {
  return JSON.parse(withoutChance(JSON.stringify(account)));
}
