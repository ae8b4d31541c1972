// Where OpenTofu's CLI configuration tells it to look for providers.
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { filesIn } from "@ubx/plugin-sdk/storage";
import type { Variables } from "../state/backend.ts";
import { addressOf } from "./address.ts";
import { blocksIn, parseSettings, stringsIn, type Item } from "./settings-syntax.ts";

/** Each kind of block in `provider_installation`, and the attribute that says where its providers are. */
export const LOCATIONS = {
  filesystem_mirror: "path",
  network_mirror: "url",
  oci_mirror: "repository_template",
  direct: "",
} as const;

const KINDS = ["filesystem_mirror", "network_mirror", "oci_mirror", "direct"] as const;

export interface Method {
  readonly kind: (typeof KINDS)[number];
  readonly location: string;
  readonly include: readonly string[];
  readonly exclude: readonly string[];
}

const isWindows = process.platform === "win32";

const homeOf = (variables: Variables): string => (isWindows ? variables.APPDATA : variables.HOME) || homedir();
const ownFolderOf = (variables: Variables): string =>
  path.join(homeOf(variables), isWindows ? "terraform.d" : ".terraform.d");

function settingsFiles(variables: Variables): string[] {
  const given = variables.TF_CLI_CONFIG_FILE || variables.TERRAFORM_CONFIG;
  if (given) return [given];
  const xdg = variables.XDG_CONFIG_HOME ? [path.join(variables.XDG_CONFIG_HOME, "opentofu")] : [];
  const names = isWindows ? ["tofu.rc", "terraform.rc"] : [".tofurc", ".terraformrc"];
  const main = [
    ...names.map((name) => path.join(homeOf(variables), name)),
    ...xdg.map((folder) => path.join(folder, "tofurc")),
  ].find(existsSync);
  const folder = [ownFolderOf(variables), ...xdg].find(existsSync);
  const others = folder === undefined ? [] : filesIn(folder).map((name) => path.join(folder, name));
  return [...(main === undefined ? [] : [main]), ...others.filter((file) => /\.tfrc(\.json)?$/.test(file))];
}

/** The top level of each file of the configuration. */
export function readSettings(variables: Variables): (readonly Item[])[] {
  return (
    settingsFiles(variables)
      .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
      .map((file) => parseSettings(readFileSync(file, "utf8")))
      // The whole of a JSON file is one object.
      .flatMap((items) => [items, ...items.slice(0, 1).filter((item) => typeof item !== "string")])
  );
}

/** The folders that OpenTofu searches for a credentials helper, and for providers when its configuration has no `provider_installation`. */
export function pluginFolders(variables: Variables): string[] {
  const { XDG_DATA_HOME: data, XDG_DATA_DIRS: shared } = variables;
  const home = homeOf(variables);
  const ofTerraform = isWindows
    ? [path.join(home, "HashiCorp", "Terraform")]
    : process.platform === "darwin"
      ? [home, "/"].map((root) => path.join(root, "Library", "Application Support", "io.terraform"))
      : [data || path.join(home, ".local", "share"), ...(shared || "/usr/local/share:/usr/share").split(":")].map(
          (root) => path.join(root, "terraform"),
        );
  return [ownFolderOf(variables), ...(data ? [path.join(data, "opentofu")] : []), ...ofTerraform].map((folder) =>
    path.join(folder, "plugins"),
  );
}

export function installationMethods(variables: Variables): readonly Method[] {
  const blocks = readSettings(variables).flatMap((body) => blocksIn(body, "provider_installation"));
  if (blocks.length === 0) {
    const all = { include: [], exclude: [] };
    const mirrors = pluginFolders(variables).map((location): Method => ({
      kind: "filesystem_mirror",
      location,
      ...all,
    }));
    return [...mirrors, { kind: "direct", location: "", ...all }];
  }
  return KINDS.flatMap((kind) =>
    blocks
      .flatMap((block) => blocksIn(block, kind))
      .map((body) => ({
        kind,
        location: stringsIn(body, LOCATIONS[kind])[0] ?? "",
        include: stringsIn(body, "include"),
        exclude: stringsIn(body, "exclude"),
      })),
  );
}

/** Whether OpenTofu would ask this method for the provider. */
export function handles({ include, exclude }: Method, address: string): boolean {
  const parts = address.split("/");
  const matches = (pattern: string): boolean =>
    addressOf(pattern)
      .split("/")
      .every((part, index) => part === "*" || part === parts[index]);
  return !exclude.some(matches) && (include.length === 0 || include.some(matches));
}
