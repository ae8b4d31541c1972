import { crc32 } from "node:zlib";
import { gzip } from "@ubx/stdlib";
import { isRecord, type Properties } from "../../properties.ts";
import type { Lookup, ResourceType } from "../resource-type.ts";
import { alike, lookupOf, resourceOf } from "./definition.ts";
import { matching, must, plainValues, type Rule } from "./rules.ts";

interface Part {
  readonly content: string;
  readonly contentType: string;
  readonly filename?: string;
  readonly mergeType?: string;
}

interface Args {
  readonly part: readonly Part[];
  readonly gzip: boolean;
  readonly base64Encode: boolean;
  readonly boundary: string;
}

const partsIn = (value: unknown): Properties[] => (Array.isArray(value) ? value.filter(isRecord) : []);

const rules: readonly Rule[] = [
  ({ part = [] }) => (Array.isArray(part) && part.length === 0 ? "it needs at least one part" : undefined),
  must("part", "not have an empty content_type", (parts) =>
    partsIn(parts).every(({ contentType }) => contentType !== ""),
  ),
  (args) =>
    args.gzip === true && args.base64Encode === false ? "base64_encode must be true while gzip is" : undefined,
  matching("boundary", "be 1 to 70 of the characters that MIME allows in one", /^[\w'()+,\-./:=? ]{1,70}(?<! )$/),
];

const shared = {
  rules,
  defaults: { gzip: true, base64Encode: true, boundary: "MIMEBOUNDARY" },
  canonical: ({ part }: Properties) => ({
    part: partsIn(part).map((given) => ({ contentType: "text/plain", ...plainValues(given) })),
  }),
};

function partText({ content, contentType, filename, mergeType }: Part): string {
  const headers = [
    ...(filename ? [`Content-Disposition: attachment; filename="${filename}"`] : []),
    "Content-Transfer-Encoding: 7bit",
    `Content-Type: ${contentType}`,
    "Mime-Version: 1.0",
    ...(mergeType ? [`X-Merge-Type: ${mergeType}`] : []),
  ];
  return [...headers, "", content].join("\r\n");
}

/** Any other byte would replace the machines that have it as their user data. That includes the first line's bare newline. */
function render(args: Args): Properties {
  const { boundary } = args;
  const lines = [
    `Content-Type: multipart/mixed; boundary="${boundary}"\nMIME-Version: 1.0`,
    "",
    ...args.part.flatMap((part) => [`--${boundary}`, partText(part)]),
    `--${boundary}--`,
    "",
  ];
  const plain = Buffer.from(lines.join("\r\n"));
  const rendered = (args.gzip ? gzip(plain) : plain).toString(args.base64Encode ? "base64" : "utf8");
  return { id: String(crc32(rendered)), rendered };
}

export const cloudinitLookup: Lookup = lookupOf<Args>({ ...shared, read: render });

export const cloudinitConfig: ResourceType = resourceOf<Args>({
  ...shared,
  name: "cloudinit_config",
  changes: alike(["part", "gzip", "base64Encode", "boundary"], "replaces"),
  computed: alike(["id", "rendered"], ["part", "boundary"]),
  create: render,
});
