// The built-in provider's types for Kubernetes. What they need is large, and is loaded when it is first used.
import path from "node:path";
import { KUBERNETES_MANIFEST_TYPE } from "../built-in/names.ts";
import type { Served } from "../built-in/served-type.ts";
import { untyped } from "../built-in/dynamic.ts";
import type { TofuRun } from "../run/session.ts";
import { tofuVariables } from "../run/tofu.ts";
import { Cluster, type Connect } from "./cluster.ts";
import { manifestType } from "./manifest-type.ts";
import type { ObjectKind } from "./object-kind.ts";
import { objectType } from "./object-type.ts";

export function kubernetesTypes(
  { meta: { stackDir, env }, variables, call }: TofuRun,
  kinds: ReadonlyMap<string, ObjectKind>,
): Served["resources"] {
  const clusters = new Map<unknown, Cluster>();
  const connect: Connect = async (settings) => {
    const { kubeconfigOf } = await import("./kubeconfig.ts");
    const workdir = path.join(stackDir, ".ubx", "opentofu", env);
    const cluster =
      clusters.get(settings) ??
      new Cluster(kubeconfigOf(untyped(settings ?? null), workdir, tofuVariables(variables)), call.interrupt);
    clusters.set(settings, cluster);
    return cluster;
  };
  return {
    ...Object.fromEntries([...kinds].map(([name, kind]) => [name, objectType(connect, kind)])),
    [KUBERNETES_MANIFEST_TYPE]: manifestType(connect, async (config) =>
      (await import("./rendering.ts")).render(config, stackDir, tofuVariables(variables)),
    ),
  };
}
