// `secret("gcp_secret_manager", ...)` with the real provider, against a stand-in for the API.
import { expect, test } from "@jest/globals";
import { filesHolding } from "../support/deploy.ts";
import { GOOGLE_TOKEN, startGoogleSecrets } from "./support/google-secrets.ts";
import { onOpenTofu, outputsOf } from "./support/opentofu.ts";

test("each form of path is read with the provider of its scope, and a missing field stops the run", async () => {
  const variables = await startGoogleSecrets({
    "home/db/latest": '{"password":"marker-home","port":5432}',
    "boot/token/latest": GOOGLE_TOKEN,
    "other/db/1": "marker-first",
    "given/db/latest": "marker-given",
  });
  const stack = await onOpenTofu(
    {
      "main.iac": `
        input "field" { default = "port" }
        local "token" { value = secret("gcp_secret_manager", "projects/boot/secrets/token") }
        provider "gcp" { project = "home"; access_token = local.token }
        provider "gcp" { alias = "given"; project = "given"; access_token = "${GOOGLE_TOKEN}" }
        component "part" { source = "./part"; provider = provider.gcp.given }
        component "own" { source = "./own"; project = "other" }
        unit "ubx_command" "late" { create = ["printf", "db"] }
        local "db" { value = ~unit.ubx_command.late.stdout }
        output "all" {
          value = [
            secret("gcp_secret_manager", "db", "password"),
            try(secret("gcp_secret_manager", "db", input.field), "caught"),
            secret("gcp_secret_manager", "projects/other/secrets/db/versions/1"),
            ~component.part.text,
            ~component.own.text,
            secret("gcp_secret_manager", "projects/other/secrets/\${local.db}/versions/1"),
            secret("gcp_secret_manager", local.db, local.db == "db" ? "password" : "absent"),
          ]
        }`,
      "own/main.iac": `input "project" { type = string }
        provider "gcp" { project = input.project; access_token = "${GOOGLE_TOKEN}" }
        output "text" { value = secret("gcp_secret_manager", "db/versions/1") }`,
      "part/main.iac": 'output "text" { value = secret("gcp_secret_manager", "db") }',
    },
    { ...variables, GOOGLE_OAUTH_ACCESS_TOKEN: GOOGLE_TOKEN },
  );
  await stack.succeed(["apply", "--yes"]);
  expect(await stack.fail(["plan", "--input", "field=absent"])).toContain(
    'secret("gcp_secret_manager", "db") has no field "absent"',
  );
  expect(stack.printed.join()).not.toContain("marker-");
  expect(filesHolding(stack.directory, "marker-")).toEqual([]);
  expect(await outputsOf(stack)).toEqual({
    all: ["marker-home", "5432", "marker-first", "marker-given", "marker-first", "marker-first", "marker-home"],
  });
});
