import { chmodSync, copyFileSync, rmSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { brief, filesHolding, type Deployable } from "../support/deploy.ts";
import { testStateSafety } from "../support/state-safety.ts";
import { onOpenTofu } from "./support/opentofu.ts";

const APPLY = ["apply", "--yes"];
const STATE = ".ubx/state/opentofu/demo/dev.tfstate";
const UNSAVED = ".ubx/opentofu/dev/errored.tfstate";

testStateSafety(onOpenTofu, "random_password", "engine: opentofu\n");

/** The variables for a `tofu` that first runs these lines of shell when it is asked to apply. */
function applyingWith(stack: Deployable, lines: string) {
  stack.write({
    "../tofu": `#!/bin/sh\ntofu="${stack.env.UBX_TOFU}"\nif [ "$1" = apply ]; then\n${lines}\nfi\nexec "$tofu" "$@"\n`,
  });
  chmodSync(stack.path("../tofu"), 0o755);
  return { env: { UBX_TOFU: stack.path("../tofu") } };
}

const source = 'input "n" { default = 1 }\nunit "random_string" "s" { count = input.n; length = 12; special = false }';

test("state that the backend refuses is kept, and nothing goes on until it is imported", async () => {
  const stack = await onOpenTofu({ "main.iac": source });
  await stack.succeed(APPLY);
  // OpenTofu writes its backup before the state, and gives up if it cannot.
  const failing = applyingWith(stack, `ln -sf /dev/full "${stack.path(STATE)}.backup"`);
  const said = await stack.fail([...APPLY, "--input", "n=3"], failing);
  rmSync(stack.path(`${STATE}.backup`));
  expect(said).toMatch(/no space left[^]*is not saved[^]*run `ubx state import \S+errored.tfstate --env dev`/);
  expect(said).not.toContain("tofu state push");

  for (const args of [["plan"], APPLY, ["destroy", "--yes"], ["refresh", "--yes"], ["state", "rm", "random_string.s"]])
    expect(await stack.fail(args)).toContain("is not saved");
  copyFileSync(stack.path(UNSAVED), stack.path("../copy"));
  await stack.succeed(["state", "import", UNSAVED]);
  expect(await stack.changes(["plan", "--input", "n=3"])).toEqual([]);

  await stack.succeed([...APPLY, "--input", "n=4"]);
  copyFileSync(stack.path("../copy"), stack.path(UNSAVED));
  expect(await stack.fail(["plan"])).toContain("does not follow from today's state");
});

test("a run that dies with its state cut short is remembered, without the values that it made", async () => {
  const stack = await onOpenTofu({ "main.iac": source });
  await stack.succeed(APPLY);
  const state = stack.path(STATE);
  // The real run goes to another file, so that ubx never sees a newer whole version.
  const dying = applyingWith(
    stack,
    `cp -r ../../../../demo ../../../../twin; cd ../../../../twin/.ubx/opentofu/dev; "$tofu" "$@"; : > "${state}"; kill -9 $$`,
  );
  await stack.fail([...APPLY, "--input", "n=3"], dying);

  const said = await stack.fail(["plan", "--input", "n=3"]);
  expect(said).toMatch(
    /last whole version was put back[^]*did not finish[^]*values that are lost.*\n.*s\[[12]\]\n.*s\[[12]\]\n/,
  );
  const { stdout } = await stack.succeed(["state", "show", "random_string.s[2]", "--format", "json"], {
    cwd: "../twin",
  });
  const [, id = ""] = /"id": "(\w{12})"/.exec(stdout) ?? [];
  expect([id.length, stack.printed.slice(0, -2).join().includes(id), filesHolding(stack.directory, id)]).toEqual([
    12,
    false,
    [],
  ]);
  expect(filesHolding(stack.path(".ubx/state"), "random_string")).toEqual([]);

  await stack.succeed(["drift"]);
  expect(await stack.fail(["destroy", "--yes"])).toContain("did not finish");
  await stack.succeed(["refresh", "--yes"]);
  expect(brief(await stack.changes(["plan", "--input", "n=3"]))).toHaveLength(2);
});
