import { beforeApplyTests } from "../support/before-apply.ts";
import { deployable } from "../support/deploy.ts";

beforeApplyTests({
  password: "ubx_password",
  project: (files) => deployable(files),
});
