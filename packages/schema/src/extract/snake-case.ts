const capitalised = (word: string): string => word.charAt(0) + word.slice(1).toLowerCase();

/** Words whose inner capitals start no new word. */
const MIXED_CASE_WORDS =
  /IPv[46]|(?<![A-Z])OAuth|MySQL|PostgreSQL|NoSQL|GraphQL|VMware|HyperV(?![a-z])|(?<![A-Z])(?:CName|HBase)|GitHub|GitLab|(?<![A-Z])IoT/g;

/** `podCIDRs` is `pod_cidrs`, `IAMMember` is `iam_member`, `openAPIV3Schema` is `open_api_v3_schema`. */
export function snakeCase(name: string): string {
  return name
    .replace(MIXED_CASE_WORDS, capitalised)
    .replace(/(?:IP|ID|CIDR|URL|URI|ARN|WWN|ACL|CA|VM)s(?![a-z])/g, capitalised)
    .replace(/([A-Z]{2,})(V\d)/g, "$1_$2")
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/([A-Z])([A-Z][a-z])/g, "$1_$2")
    .replace(/[^A-Za-z\d]+/g, "_")
    .replace(/^_|_$/g, "")
    .toLowerCase();
}

/** What two spellings of one name have in common. */
export const letters = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, "");
