// What `ubx_file` and `ubx_password` mean on every engine. Pulumi's provider bundles this, so it needs nothing but Node.
export { checkFile, DEFAULT_MODE, permissionsOf, SECRET_PATH, sha256 } from "./file-arguments.ts";
export { Files, type FileArguments } from "./files.ts";
export { checkPasswordLength, PASSWORD_ARGUMENTS, PASSWORD_NOT_IMPORTABLE, randomPassword } from "./passwords.ts";
