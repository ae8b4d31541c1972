// Values that real programs hold. A candidate rule that refuses one which the provider accepts is thrown out.
import type { FormatName } from "../../src/limits/formats.ts";

const UUID = "12345678-1234-4876-8563-123456789abc";
const GROUP = `/subscriptions/${UUID}/resourceGroups/app`;

/** For each format, values in it, and then values just outside it. */
export const FORMAT_SAMPLES: Readonly<Record<FormatName, readonly string[]>> = {
  arn: [
    "arn:aws:iam::123456789012:role/app",
    `arn:aws:kms:us-east-1:123456789012:key/${UUID}`,
    "arn:aws:s3:::logs",
    "arn:aws:iam:role",
  ],
  awsArn: [
    "arn:aws:iam::aws:policy/app",
    "arn:aws:iam::12345:role/app",
    "arn:aws:iam::*:role/app",
    "arn:aws:sqs:*:123456789012:app",
    "arn:aws:sqs:useast1:123456789012:app",
    "arn:other:iam::123456789012:role/app",
    "arn:aws:iam::123456789012:",
  ],
  awsRegion: ["us-east-1", "us-gov-west-1", "eusc-de-east-1", "us-east-1a", "us-east1", "US-EAST-1", "aws-global"],
  awsAccountId: ["123456789012", "12345678901", "1234567890123"],
  azureId: [GROUP, `subscriptions/${UUID}`, "providers/Microsoft.Management/managementGroups/app"],
  base64: ["YWJjZGVm", "YWJjZA==", "YWJj ZA==", "YQ==YQ=="],
  cidr: ["10.0.0.0/16", "10.0.0.0/24", "2001:db8::/56", "10.0.0.1/16", "10.0.0.0/33", "10.0.0.256/24", "10.0.0.0"],
  network: ["10.0.0.0/16", "10.0.0.1/16", "10.0.1.0/16"],
  ipv4Network: ["10.0.0.0/16", "10.0.0.1/16", "2001:db8::/56", "::/0", "fd00::/64"],
  ipv6Network: ["2001:db8::/56", "10.0.0.0/16", "0.0.0.0/0"],
  domain: ["compute.googleapis.com", "compute"],
  googleMember: ["user:ops@example.com", "allUsers", "allAuthenticatedUsers", "projectOwners", "allusers", "user:"],
  ipv4OrCidr: ["8.8.8.0/24", "8.8.8.8", "10.0.0.0/16", "10.0.0.0/33", "10.0.0/16", "2001:db8::/56"],
  seconds: ["7776000s", "90d", "7776000"],
  timeOfDay: ["03:00", "3:00", "03:00:00", "24:00", "03:60"],
  quantity: ["500m", "512Mi", "512MB"],
  integer: ["1", "30", "300", "+30", "1.5", "30s"],
  ip: ["10.0.0.4", "2001:db8::1", "10.0.0.256", "10.0.0", "10.0.0.1-10.0.0.9"],
  ipv4: ["10.0.0.4", "2001:db8::1", "10.0.0.256", "10.0.0.1-10.0.0.9"],
  json: ['{"a":"b"}', "[]", '{"a":"b",}', "a: b", '{"a":"b"} x', '{"a":${b}}', "{'a':1}", " "],
  dailyWindow: ["03:00-04:00", "3:00-4:00", "03:00-24:00"],
  weeklyWindow: ["sun:03:00-sun:04:00", "sun:3:00-sun:4:00", "sunday:03:00-sunday:04:00", "sun:03:00-sun:24:00"],
  timestamp: ["2030-01-31T12:00:00Z", "2030-01-31T12:00:00", "2030-01-31T12:00Z", "2030-01-31 12:00:00Z"],
  isoDuration: ["PT30M", "P1D", "PT1H", "PT5M", "30M", "T30M"],
  duration: ["90s", "1h30m", "1d", "90"],
  email: ["ops@example.com", "ops.example.com"],
  url: ["https://example.com/path", "http://example.com", "//example.com", "example.com/path"],
  httpsUrl: [
    "https://example.com/path",
    "http://example.com",
    "s3://logs/path",
    "wss://example.com",
    "sb://example.com",
  ],
  uuid: [UUID, UUID.slice(1), `(${UUID})`],
};

/** A stricter format to try where a looser one holds, from the least strict. */
export const NARROWER: Readonly<Partial<Record<FormatName, readonly FormatName[]>>> = {
  arn: ["awsArn"],
  cidr: ["network", "ipv4Network", "ipv6Network"],
  url: ["httpsUrl"],
};

/** What is most often allowed beside the values that a message names. */
export const COMMON_STRINGS: readonly string[] = ["*", "default", "1", "my-app"];

export const STRINGS: readonly string[] = [
  ...COMMON_STRINGS,
  ...["My_App 2", "self", "ALL", "$Default", "$LATEST", "@", "/", "-1", "80-443", "1.2.3", "true", "us-east-1"],
  ...["example.com", "*.example.com", "example.com.", "example.com:project", "ops@example.com", "jobs.fifo"],
  ...["app:live", "alias/app", "/aws/lambda/app", "{proxy+}", "${name}", "a%20b", "10.0.0.4", "10.0.0.0/16"],
  ...["2001:db8::/56", "123456789012", UUID, "sg-0123456789abcdef0", "o-a1b2c3d4e5", "ou-ab12-cd34ef56"],
  String.raw`^app-(\w+)[0-9]*$`,
  ...["mrk-" + "1a".repeat(16), "https://example.com/path", "s3://logs/path", "gs://logs/path", '{"a":"b"}'],
];

/** The long names of each cloud, by the start of its types' names. */
export const QUALIFIED_NAMES: Readonly<Record<string, readonly string[]>> = {
  aws: [
    "arn:aws:iam::123456789012:role/app",
    `arn:aws:kms:us-east-1:123456789012:key/${UUID}`,
    "arn:aws:lambda:us-east-1:123456789012:function:app",
    "arn:aws:events:us-east-1:123456789012:event-bus/app",
    "arn:aws:s3:::logs",
    "123456789012:app",
  ],
  azurerm: [
    GROUP,
    `/subscriptions/${UUID}`,
    `${GROUP}/providers/Microsoft.Network/virtualNetworks/app/subnets/web`,
    "/providers/Microsoft.Management/managementGroups/app",
    `https://app.vault.azure.net/secrets/app/${"1a".repeat(16)}`,
    `https://app.vault.azure.net/keys/app/${"1a".repeat(16)}`,
  ],
  google: [
    "projects/my-app",
    "projects/my-app/locations/us-central1/keyRings/app",
    "https://www.googleapis.com/compute/v1/projects/my-app/global/networks/app",
    "organizations/123456789012",
  ],
};

export const COMMON_NUMBERS: readonly number[] = [-1, 0, 1, 60, 3600];
export const NUMBERS: readonly number[] = [
  ...COMMON_NUMBERS,
  2,
  5,
  7,
  10,
  30,
  100,
  365,
  1000,
  1024,
  65_535,
  86_400,
  1e6,
];
