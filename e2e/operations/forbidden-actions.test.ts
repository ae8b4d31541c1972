import { deployable } from "../support/deploy.ts";
import { forbiddenActionTests } from "../support/forbidden-actions.ts";

forbiddenActionTests({ password: "ubx_password", project: (files) => deployable(files) });
