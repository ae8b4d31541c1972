// What the engines that keep their own state share, so that keys and project names mean the same in each.
export { ubxHome } from "@ubx/ir/home";
export { filesIn, hasCode, requireWritable, writeWhole } from "./disk.ts";
export {
  checkProject,
  otherEngineError,
  rememberedProject,
  rememberProject,
  stateFolder,
  type Projects,
} from "./folder.ts";
export { checkRoom, keepingWhole, restoreIfCutShort } from "./full-disk.ts";
export { guardsForDestroy, guardsOf, type Guard, type Guards } from "./guards.ts";
export { givenPassphrase, localKey, localKeyFile, sealSecrets, type Passphrase } from "./key.ts";
