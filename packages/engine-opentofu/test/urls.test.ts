import { expect, test } from "@jest/globals";
import { bucketAt, bucketError, bucketSettings, bucketVariables, type Bucket } from "../src/state/buckets.ts";
import { keyProviderAt } from "../src/state/secrets-providers.ts";

const bucket = (url: string): Bucket => bucketAt(url, "opentofu/p/dev") as Bucket;
const ARN = "arn:aws:kms:eu-west-1:123456789012:key/1a-2b";

test.each([
  ["s3://b/x%20y?region=r", {}, { bucket: "b", key: "x y/opentofu/p/dev.tfstate", region: "r" }],
  [
    "s3://b/x?prefix=p/&ssetype=AES256&fips=1",
    {},
    { key: "p/x/opentofu/p/dev.tfstate", encrypt: true, use_fips_endpoint: true },
  ],
  ["s3://b?endpoint=store:9000&disableSSL=true", {}, { endpoints: { s3: "http://store:9000" } }],
  ["s3://b?role=arn:r&accelerate=false", {}, { assume_role: { role_arn: "arn:r" } }],
  ["gs://b?universe_domain=u.test&access_id=a", {}, { universe_domain: "u.test" }],
  ["azblob://c?storage_account=a&protocol=https&cdn=false", {}, { container_name: "c" }],
  ["gs://b", {}, { bucket: "b", prefix: "opentofu/p/dev" }],
  ["azblob://c/x/", { AZURE_STORAGE_ACCOUNT: "a" }, { storage_account_name: "a", key: "x/opentofu/p/dev.tfstate" }],
  [
    "azblob://c?storage_account=b&domain=blob.core.chinacloudapi.cn",
    { AZURE_STORAGE_ACCOUNT: "a" },
    { storage_account_name: "b", environment: "china" },
  ],
])("the backend %s is translated", (url, variables, settings) => {
  expect(bucketSettings(bucket(url), variables)).toMatchObject(settings);
});

test.each([
  ["gs://", "not a valid URL"],
  ["gs://b?anonymous=true", 'parameter "anonymous"'],
  ["s3://b?ssetype=aws:kms", "cannot ask S3 for the encryption"],
  ["s3://b?kmskeyid=k", "cannot ask S3 for the encryption"],
  ["s3://b?fips=yes", "must be true or false"],
  ["s3://b?disable_https=true", 'no setting for the parameter "disable_https"'],
  ["azblob://c?storage_account=a&protocol=http", 'no setting for the parameter "protocol"'],
  ["azblob://c", "names no storage account"],
  ["azblob://c?storage_account=a&domain=example.test", "knows no Azure cloud"],
])("the backend %s is refused", (url, message) => {
  expect(() => bucketSettings(bucket(url), {})).toThrow(message);
});

test("one storage account's credentials are not sent to another", () => {
  const variables = { AZURE_STORAGE_ACCOUNT: "a", AZURE_STORAGE_SAS_TOKEN: "?sig=x" };
  expect(bucketVariables(bucket("azblob://c"), variables)).toEqual({ ARM_SAS_TOKEN: "sig=x" });
  expect(bucketVariables(bucket("azblob://c?storage_account=b"), variables)).toEqual({});
});

test.each([
  ["awskms://alias/team/state?region=r&awssdk=v2", { kms_key_id: "alias/team/state", region: "r" }],
  [`awskms:///${ARN}`, { kms_key_id: ARN, region: "eu-west-1" }],
  ["azurekeyvault://v.vault.azure.net/keys/k", { vault_uri: "https://v.vault.azure.net", vault_key_name: "k" }],
  ["hashivault://k?engine=keys", { key_name: "k", transit_engine_path: "keys" }],
])("the secrets provider %s is translated", (url, settings) => {
  expect(keyProviderAt(url).settings).toMatchObject(settings);
});

test.each([
  ["awskms://", "does not name a key"],
  ["awskms://k?context_team=a", 'parameter "context_team"'],
  ["azurekeyvault://v.vault.azure.net/keys/k/0a1b", "does not name a key"],
  ["azurekeyvault://v.vault.azure.net/keys/k?algorithm=RSA1_5", "cannot use a key in Azure with RSA1_5"],
  ["kms://k", "is not a secrets provider"],
])("the secrets provider %s is refused", (url, message) => {
  expect(() => keyProviderAt(url)).toThrow(message);
});

test("Vault is found by Pulumi's variables first, and never by default", () => {
  const { variables } = keyProviderAt("hashivault://k");
  const given = { VAULT_SERVER_URL: "first", VAULT_ADDR: "second", VAULT_TOKEN: "t" };
  expect(variables(given)).toEqual({ BAO_ADDR: "first", BAO_TOKEN: "t" });
  expect(() => variables({})).toThrow("needs the address");
});

test.each(["s3://state/team", "gs://state", "azblob://state?storage_account=a"])(
  "a failure to open %s names the bucket",
  (url) => {
    expect(bucketError(bucket(url), "Error: Access denied").message).toBe(
      `the state's bucket "state" cannot be opened: Access denied`,
    );
  },
);
