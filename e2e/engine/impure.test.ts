import { test } from "@jest/globals";
import { deployable } from "../support/deploy.ts";
import { expectComputedDuringApply, impureSource } from "../support/impure.ts";

test("timestamp and uuid are unknown in a plan, and computed during its apply", async () => {
  const source = impureSource(
    (name, value) => `unit "ubx_file" "${name}" { path = "${name}.txt"; content = ${value} }`,
    (name) => `~unit.ubx_file.${name}.content`,
  );
  const changed = ["update unit.ubx_file.first", "update unit.ubx_file.second"];
  await expectComputedDuringApply(await deployable({ "main.iac": source }), changed);
});
