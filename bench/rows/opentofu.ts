// `plan` and `apply` on the OpenTofu engine, against `tofu` alone with the same encryption of state.
import { rmSync } from "node:fs";
import path from "node:path";
import { runOnce, sideBySide, type Contender } from "../measure.ts";
import { startMoto, type Cloud } from "../moto.ts";
import { atMost, compared, type Goal, type Line, type Row } from "../row.ts";
import { quickAwsStack } from "../stacks/aws-quick.ts";
import { petStack } from "../stacks/random.ts";
import { inTerraform } from "../stacks/stack.ts";
import { folderWith, tofu, ubx } from "../workbench.ts";

const encrypted = { method: "method.aes_gcm.key", enforced: true };
const ENCRYPTION = JSON.stringify({
  key_provider: { pbkdf2: { key: { passphrase: "the benchmark's passphrase", iterations: 210_000 } } },
  method: { aes_gcm: { key: { keys: "${key_provider.pbkdf2.key}" } } },
  state: encrypted,
  plan: encrypted,
});

interface Subject {
  readonly title: string;
  readonly source: string;
  readonly provider: string;
  readonly goal: Goal;
  readonly runs: number;
  readonly cloud?: Cloud;
}

function compare({ title, source, provider, goal, runs, cloud }: Subject): Line[] {
  const ourFolder = folderWith({ "main.iac": source, "ubx.yaml": "engine: opentofu\n" });
  const theirFolder = folderWith({ "main.tf": inTerraform(source, provider) });
  const ours = (...args: string[]): Contender => ({
    command: ubx(...args),
    directory: ourFolder,
    variables: { ...cloud?.variables, UBX_TOFU: tofu()[0] },
  });
  const theirs = (...args: string[]): Contender => ({
    command: tofu(...args),
    directory: theirFolder,
    variables: { ...cloud?.variables, TF_ENCRYPTION: ENCRYPTION },
  });
  const fromNothing = (contender: Contender): Contender => ({
    ...contender,
    reset() {
      cloud?.empty();
      for (const state of [".ubx/state", ".ubx/applied", "terraform.tfstate"])
        rmSync(path.join(contender.directory, state), { recursive: true, force: true });
    },
  });
  const line = (work: string, peer: string, contenders: readonly [Contender, Contender]): Line =>
    compared(`${work}, ${title}`, `\`tofu ${peer}\``, sideBySide(contenders, runs), goal);

  // Both install their provider off the clock.
  runOnce(ours("plan"));
  runOnce(theirs("init"));
  return [
    line("`plan` on OpenTofu", "plan", [ours("plan"), theirs("plan")]),
    line("`apply` on OpenTofu", "apply", [
      fromNothing(ours("apply", "--yes")),
      fromNothing(theirs("apply", "-auto-approve")),
    ]),
    line("`plan` on OpenTofu, without changes", "plan -refresh=false", [
      ours("plan", "--detailed-exitcode"),
      theirs("plan", "-refresh=false", "-detailed-exitcode"),
    ]),
  ];
}

const pets: Row = {
  name: "opentofu-pets",
  measure: ({ long: runs }) =>
    compare({ title: "50 `random_pet`", source: petStack(50), provider: "random", goal: atMost(2), runs }),
};

const aws: Row = {
  name: "opentofu-aws",
  async measure({ slowPeer: runs }) {
    const cloud = await startMoto();
    try {
      const source = quickAwsStack(50);
      return compare({ title: "50 AWS resources", source, provider: "aws", goal: atMost(1.5), runs, cloud });
    } finally {
      cloud.stop();
    }
  },
};

export const openTofuRows: readonly Row[] = [pets, aws];
