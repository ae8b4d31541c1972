import { expect, test } from "@jest/globals";
import { parseModuleAddress } from "../src/modules/address.ts";

const registry = (host: string, module: string, folder = "") => ({ kind: "registry", host, module, folder });
const git = (source: string) => ({ kind: "git", source });
const archive = (url: string, folder = "") => ({ kind: "archive", url, folder });

test.each([
  ["acme/vpc/aws", registry("registry.opentofu.org", "acme/vpc/aws")],
  ["Acme/vpc/aws//modules/endpoints", registry("registry.opentofu.org", "Acme/vpc/aws", "modules/endpoints")],
  ["Modules.Example.com:443/acme/vpc/aws", registry("modules.example.com", "acme/vpc/aws")],
  ["localhost:8443/acme/vpc/aws", registry("localhost:8443", "acme/vpc/aws")],
  ["github.com/acme/vpc//a?ref=v1&depth=1", git("git::https://github.com/acme/vpc.git//a?ref=v1")],
  ["github.com/acme/vpc/modules/a", git("git::https://github.com/acme/vpc.git//modules/a")],
  ["git@example.com:acme/vpc.git?ref=v1", git("git::git@example.com:acme/vpc.git?ref=v1")],
  ["git::https://example.com/vpc.git?ref=v1//a", git("git::https://example.com/vpc.git//a?ref=v1")],
  ["git::file:///srv/vpc//a", git("git::file:///srv/vpc//a")],
  ["git::../vpc", git("git::../vpc")],
  ["https://example.com/vpc.zip//a?key=b//c=", archive("https://example.com/vpc.zip?key=b//c=", "a")],
  ["https://example.com/vpc?signature=ab//cd", archive("https://example.com/vpc?signature=ab//cd")],
  ["https://example.com/tarball/v1//*?archive=tar.gz", archive("https://example.com/tarball/v1", "*")],
  ["acme/vpc", undefined],
  ["modules/a/b/c/d", undefined],
  ["acme/vpc/aws?ref=v1", undefined],
])("%s is taken apart", (source, address) => {
  expect(parseModuleAddress(source)).toEqual(address);
});

test.each([
  ["s3::https://example.com/bucket/vpc.zip", "cannot fetch a module from s3"],
  ["oci://example.com/vpc", "cannot fetch a module from oci"],
  ["acme/vpc/aws//../other", "must lie inside the package"],
])("%s is refused", (source, message) => {
  expect(() => parseModuleAddress(source)).toThrow(message);
});
