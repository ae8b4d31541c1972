import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import {
  checkPasswordLength,
  PASSWORD_ARGUMENTS,
  PASSWORD_NOT_IMPORTABLE,
  randomPassword,
} from "@ubx/plugin-sdk/built-in";
import { revealed, secret, UNKNOWN } from "../properties.ts";
import { isUnknown, type ResourceType } from "./resource-type.ts";

export const password: ResourceType = {
  check(_urn, _olds, news) {
    if (!isUnknown(news.length)) checkPasswordLength(revealed(news.length));
    return { ...news, special: news.special ?? true };
  },
  diff({ outputs }, news) {
    const differs = (key: string): boolean =>
      !isDeepStrictEqual(revealed(outputs[key] ?? {}), revealed(news[key] ?? {}));
    return { updates: [], replaces: PASSWORD_ARGUMENTS.filter(differs), deleteFirst: false };
  },
  preview: (inputs) => ({ ...inputs, result: secret(UNKNOWN) }),
  create(_urn, inputs) {
    const result = randomPassword(Number(revealed(inputs.length)), revealed(inputs.special) === true);
    return { id: randomUUID(), outputs: { ...inputs, result: secret(result) } };
  },
  update() {
    throw new Error("a ubx_password is only ever replaced");
  },
  read(old) {
    if (old.outputs.result === undefined) throw new Error(PASSWORD_NOT_IMPORTABLE);
    return old;
  },
  delete: () => undefined,
};
