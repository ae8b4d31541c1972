import { createHash } from "node:crypto";
import { readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { writeWhole } from "@ubx/plugin-sdk/storage";
import { secret, UNKNOWN, type Properties } from "../properties.ts";
import { holdsSecret, isUnknown, knownText, type Deployed, type ResourceType } from "./resource-type.ts";

/** A unit that names a path in this run. */
interface Claim {
  readonly urn: string;
  /** The file was this unit's before the run, so its replacement may write over it. */
  readonly inherited: boolean;
  /** The file is this unit's now, so a late delete of whatever had the path before must leave it. */
  readonly held: boolean;
}

/** A file is written and read at once, so that no other step comes between a claim and what it allows. */
interface FileType extends ResourceType {
  create(urn: string, inputs: Properties): Omit<Deployed, "inputs">;
  read(old: Deployed): Deployed | undefined;
  delete(old: Deployed): void;
}

const sha256 = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex");
const modeOf = (properties: Properties): number => parseInt(knownText(properties.mode) ?? "", 8);

/** A hash or a size tells too much about a secret, so they are as secret as the content. */
function describe(inputs: Properties, bytes?: Buffer): Properties {
  const content = bytes ?? knownText(inputs.content);
  const mark = (value: unknown): unknown => (holdsSecret(inputs.content) ? secret(value) : value);
  return {
    path: inputs.path,
    content: inputs.content,
    mode: inputs.mode,
    sha256: mark(content === undefined ? UNKNOWN : sha256(content)),
    size: mark(content === undefined ? UNKNOWN : Buffer.byteLength(content)),
  };
}

function validate({ path: file, content, mode }: Properties): void {
  if (holdsSecret(file)) throw new Error("path cannot be a secret: it is the file's id, which state holds in clear");
  if (!isUnknown(file) && !knownText(file)) throw new Error("path must be text that is not empty");
  if (!isUnknown(content) && knownText(content) === undefined) throw new Error("content must be text");
  if (!isUnknown(mode) && !/^0?[0-7]{3,4}$/.test(knownText(mode) ?? ""))
    throw new Error('mode must be octal digits, such as "0644"');
}

/** `ubx_file`, for one run of the engine. Relative paths start from `root`. */
export function fileType(root: string): FileType {
  const claims = new Map<string, Claim>();
  const locate = (written: unknown): string | undefined => {
    const text = knownText(written);
    return text === undefined ? undefined : path.resolve(root, text);
  };
  const write = (inputs: Properties, overwrite: boolean): boolean =>
    writeWhole(locate(inputs.path) ?? "", knownText(inputs.content) ?? "", { mode: modeOf(inputs), overwrite });

  return {
    check(urn, olds, news) {
      const inputs: Properties = { ...news, mode: news.mode ?? "0644" };
      validate(inputs);
      const file = locate(inputs.path);
      if (file === undefined) return inputs;
      const earlier = claims.get(file);
      if (earlier && earlier.urn !== urn) throw new Error(`its path ${file} is also the path of ${earlier.urn}`);
      const held = locate(olds.path) === file;
      claims.set(file, { urn, held, inherited: held || earlier?.inherited === true });
      return inputs;
    },

    diff({ inputs, outputs }, news) {
      const content = knownText(news.content);
      // Content that becomes secret is updated, so that state encrypts it. An import has no earlier secrecy to compare.
      const secrecyDiffers = inputs.imported !== true && holdsSecret(outputs.content) !== holdsSecret(news.content);
      const contentDiffers = content === undefined || sha256(content) !== knownText(outputs.sha256) || secrecyDiffers;
      return {
        updates: [...(contentDiffers ? ["content"] : []), ...(modeOf(news) === modeOf(outputs) ? [] : ["mode"])],
        replaces: knownText(news.path) === knownText(outputs.path) ? [] : ["path"],
        deleteFirst: locate(news.path) === locate(outputs.path),
      };
    },

    preview: (inputs) => describe(inputs),

    create(urn, inputs) {
      const id = knownText(inputs.path) ?? "";
      const file = path.resolve(root, id);
      if (!write(inputs, claims.get(file)?.inherited === true))
        throw new Error(
          `${id} already exists, and ubx_file never creates over a file. ` +
            "Adopt it with an import block, use a moved block if another unit had it, or delete it",
        );
      claims.set(file, { urn, held: true, inherited: true });
      return { id, outputs: describe(inputs) };
    },

    update(inputs) {
      write(inputs, true);
      return describe(inputs);
    },

    read(old): Deployed | undefined {
      const file = path.resolve(root, old.id);
      const status = statSync(file, { throwIfNoEntry: false });
      if (!status) return undefined;
      if (!status.isFile()) throw new Error(`${old.id} is not a regular file`);
      const bytes = readFileSync(file);
      const permissions = status.mode & 0o7777;
      const inputs = {
        path: old.id,
        content: holdsSecret(old.outputs.content) ? secret(bytes.toString()) : bytes.toString(),
        mode: permissions === modeOf(old.outputs) ? old.outputs.mode : permissions.toString(8).padStart(4, "0"),
      };
      const outputs = describe(inputs, bytes);
      if (old.outputs.path !== undefined) return { id: old.id, inputs, outputs };
      // The inputs of an import are only compared and shown, before anyone knows whether the content is a secret.
      return { id: old.id, inputs: { ...inputs, content: secret(bytes.toString()), imported: true }, outputs };
    },

    delete({ id }) {
      const file = path.resolve(root, id);
      const claim = claims.get(file);
      if (claim?.held) return;
      rmSync(file, { force: true });
      if (claim) claims.set(file, { ...claim, inherited: false });
    },
  };
}
