// What the engines that keep their own state share, so that keys and project names mean the same in each.
export { ubxHome } from "@ubx/ir/home";
export { filesIn, hasCode, writeWhole } from "./disk.ts";
export {
  checkProject,
  otherEngineError,
  rememberedProject,
  rememberProject,
  stateFolder,
  type Projects,
} from "./folder.ts";
export { checkRoom, keepingWhole } from "./full-disk.ts";
export { guardsOf, type Guard, type Guards } from "./guards.ts";
export { givenPassphrase, localKey, localKeyFile, sealSecrets, type Passphrase } from "./key.ts";
