// DNS records have the same forms in every cloud.
import { isIPv4, isIPv6 } from "node:net";
import type { Attribute } from "../frame/attribute.ts";
import type { Report } from "../frame/rule.ts";

const FORMS = new Map<string | undefined, readonly [words: string, test: (text: string) => boolean]>([
  ["A", ["an IPv4 address", isIPv4]],
  ["AAAA", ["an IPv6 address", isIPv6]],
  ["CNAME", ["a host name", (text) => !/[/\s]/.test(text)]],
  ["MX", ['a priority and a host, such as "10 mail.example.com"', (text) => /^\d+\s+\S+$/.test(text)]],
  ["SRV", ["a priority, a weight, a port and a host", (text) => /^(\d+\s+){3}\S+$/.test(text)]],
  ["CAA", ["flags, a tag and a value", (text) => /^\d+\s+\w+\s+\S/.test(text)]],
]);

const HOST_NAMES = ["dns_name", "domain_name", "public_dns", "private_dns", "fqdn", "address", "endpoint"];

export function checkRecordValues(type: string | undefined, values: Attribute, report: Report): void {
  const [words, test] = FORMS.get(type) ?? [];
  for (const value of values.items) {
    const { text, reference } = value;
    const isHost = reference?.unit.package === "aws" && HOST_NAMES.includes(reference.attribute);
    if (test && text && !test(text.trim()))
      report(value, `${value.shown} must be ${words} in a record of type ${type}`);
    else if (type === "A" && isHost && !reference.unit.is("aws_eip"))
      report(value, `${value.shown} is a host name, and an A record holds addresses`, {
        code: "wrong-reference",
        help: "use a CNAME, or an alias",
      });
  }
  if (type === "CNAME" && new Set(values.texts).size > 1) report(values, "a CNAME has one value");
}
