import { beforeApplyTests } from "../support/before-apply.ts";
import { deployable, lendPackages } from "../support/deploy.ts";

beforeApplyTests({
  password: "ubx_password",
  async project(files, directories = []) {
    const stack = await deployable(files);
    for (const directory of directories) await lendPackages(stack.path(directory));
    return stack;
  },
});
