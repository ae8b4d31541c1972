import { forbiddenActionTests } from "../support/forbidden-actions.ts";
import { onOpenTofu } from "./support/opentofu.ts";

forbiddenActionTests({
  password: "random_password",
  project: (files) => onOpenTofu({ ...files, "app/ubx.yaml": "engine: opentofu\n" }),
});
