import {
  checkFile,
  DEFAULT_MODE,
  Files,
  permissionsOf,
  SECRET_PATH,
  sha256,
  type FileArguments,
} from "@ubx/plugin-sdk/built-in";
import { NOT_YET_KNOWN } from "@ubx/plugin-sdk/commands";
import { secret, UNKNOWN, type Properties } from "../properties.ts";
import { holdsSecret, isUnknown, knownText, type Deployed, type ResourceType } from "./resource-type.ts";

interface FileType extends ResourceType {
  create(urn: string, inputs: Properties): Omit<Deployed, "inputs">;
  read(old: Deployed): Deployed | undefined;
  delete(old: Deployed): void;
}

const modeOf = (properties: Properties): number => permissionsOf(knownText(properties.mode));

function argumentsOf({ path, content, mode }: Properties): FileArguments {
  return { path: knownText(path) ?? "", content: knownText(content) ?? "", mode: knownText(mode) ?? "" };
}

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

function validate({ path, content, mode }: Properties): void {
  if (holdsSecret(path)) throw new Error(SECRET_PATH);
  const plain = (value: unknown): unknown => (isUnknown(value) ? NOT_YET_KNOWN : knownText(value));
  checkFile({ path: plain(path), content: plain(content), mode: plain(mode) });
}

/** `ubx_file`, for one run of the engine. Relative paths start from `root`. */
export function fileType(root: string): FileType {
  const files = new Files(root);
  const locate = (written: unknown): string | undefined => {
    const text = knownText(written);
    return text === undefined ? undefined : files.locate(text);
  };

  return {
    check(urn, olds, news) {
      const inputs: Properties = { ...news, mode: news.mode ?? DEFAULT_MODE };
      validate(inputs);
      const path = knownText(inputs.path);
      if (path !== undefined) files.claim(urn, path, knownText(olds.path));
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
      const file = argumentsOf(inputs);
      files.create(urn, file);
      return { id: file.path, outputs: describe(inputs) };
    },

    update(inputs) {
      files.update(argumentsOf(inputs));
      return describe(inputs);
    },

    read(old): Deployed | undefined {
      const found = files.read(old.id, knownText(old.outputs.mode));
      if (!found) return undefined;
      const { bytes, mode } = found;
      const inputs = {
        path: old.id,
        content: holdsSecret(old.outputs.content) ? secret(bytes.toString()) : bytes.toString(),
        mode,
      };
      const outputs = describe(inputs, bytes);
      if (old.outputs.path !== undefined || process.env.UBX_SHOW_IMPORTED) return { id: old.id, inputs, outputs };
      // The inputs of an import are only compared and shown, before anyone knows whether the content is a secret.
      // Only `ubx import` is meant to show it.
      return { id: old.id, inputs: { ...inputs, content: secret(bytes.toString()), imported: true }, outputs };
    },

    delete: ({ id }) => files.delete(id),
  };
}
