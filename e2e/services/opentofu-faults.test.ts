// Config maps in a real API server are the objects. A name that is taken fails a create, so none can be made twice unseen.
import { beforeAll, expect } from "@jest/globals";
import { testFaults } from "../support/faults.ts";
import { startKubernetes, type Cluster } from "./support/kubernetes.ts";
import { onOpenTofu } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

const [CHAINS, MAPS] = [2, 40];

let cluster: Cluster;
let spaces = 0;
beforeAll(async () => {
  cluster = await startKubernetes();
}, SETUP_TIMEOUT);

testFaults(async () => {
  const namespace = `faults-${spaces++}`;
  await cluster.create("/api/v1/namespaces", { metadata: { name: namespace } });
  const maps = `/api/v1/namespaces/${namespace}/configmaps`;
  const stack = await onOpenTofu({}, { KUBECONFIG: cluster.kubeconfig });
  const existing = async () => JSON.parse((await cluster.get(maps)).body).items.map(({ metadata }) => metadata.name);
  let names: string[] = [];
  return {
    stack,
    units: MAPS,
    existing,
    write(revision) {
      names = Array.from({ length: MAPS }, (_, index) => `${index % 4 < 2 ? revision : 1}-${index}`);
      const units = names.map(
        (name, index) => `unit "kubernetes_config_map" "m${index}" {
          metadata { name = "${name}"; namespace = "${namespace}" }
          data = { revision = "${revision}" }
          depends_on = [${index < CHAINS ? "" : `unit.kubernetes_config_map.m${index - CHAINS}`}]
        }`,
      );
      stack.write({ "main.iac": units.join("\n") });
      return names;
    },
    async obstruct(name) {
      await cluster.create(maps, { metadata: { name } });
      return () => cluster.remove(`${maps}/${name}`);
    },
    written: [/\.journal$/, /\.tfstate$/],
    cut: (file, size) => (file.endsWith(".journal") ? size - 9 : 0),
    // It takes the import blocks as they are, and deletes each other object that the message names as one that may exist.
    async mendByHand(said) {
      const blocks = said.match(/^\s*import .*/gm) ?? [];
      stack.write({ "imports.iac": blocks.join("\n") });
      const doubtful = said.match(/may exist.*:\n(\s+unit\..*\n)+/g)?.join() ?? "";
      for (const [, index] of doubtful.matchAll(/\.m(\d+)$/gm)) await cluster.remove(`${maps}/${names[Number(index)]}`);
      expect(said).toContain("did not finish");
    },
  };
});
