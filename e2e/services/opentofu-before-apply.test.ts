import { beforeApplyTests } from "../support/before-apply.ts";
import { onOpenTofu } from "./support/opentofu.ts";

beforeApplyTests({
  password: "random_password",
  project(files, directories = []) {
    const settings = directories.map((directory) => [`${directory}/ubx.yaml`, "engine: opentofu\n"]);
    return onOpenTofu({ ...files, ...Object.fromEntries(settings) });
  },
});
