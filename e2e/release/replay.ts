// Runs a scenario's recorded commands with today's build, on the files that a release stored.
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import type { Project } from "../support/cli.ts";
import { differences } from "./differences.ts";
import { readFixture, releases, restore } from "./fixtures.ts";
import { orchardRegistry, type Registry } from "./orchard-registry.ts";
import { pluginVariables, type Recording } from "./recording.ts";

/** `open` gives an empty project called `demo`, with the programs that the scenario needs. */
export function replay(scenario: string, open: () => Promise<Project>): void {
  describe.each(releases)(`on the files of "${scenario}" that release %s stored`, (release) => {
    let stack: Project;
    let recording: Recording;
    let registry: Registry | undefined;
    beforeAll(async () => {
      stack = await open();
      recording = restore(release, scenario, stack);
      registry = await orchardRegistry(stack.path("../registry"));
    }, 600_000);
    afterAll(() => registry?.close());

    // Each step starts from what the one before it left.
    const { steps } = readFixture<Recording>(release, `${scenario}/steps.json`);
    test.each(steps.map(({ args }, at) => [args.join(" "), at] as const))("ubx %s answers as it did", async (_, at) => {
      const { args, stdin = "", code, json } = recording.steps[at];
      const lock = () => (stack.exists("ubx.lock") ? JSON.parse(stack.read("ubx.lock")) : {});
      const pinned = lock();
      const env = { ...registry?.variables, ...pluginVariables, ...recording.variables };
      const today = await stack.run(args, { stdin, env });
      expect(today).toEqual({ ...today, code });
      expect(differences(json, JSON.parse(today.stdout))).toEqual([]);
      expect(differences(pinned, lock())).toEqual([]);
    });
  });
}
