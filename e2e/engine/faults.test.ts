import { readdirSync, rmSync } from "node:fs";
import { deployable } from "../support/deploy.ts";
import { testFaults } from "../support/faults.ts";

const [CHAINS, FILES] = [4, 56];

testFaults(async () => {
  const stack = await deployable({});
  return {
    stack,
    units: CHAINS + FILES,
    // Chains that run side by side: a password, and then files that each hold a secret made from the one before.
    write(revision) {
      const names = Array.from({ length: FILES }, (_, index) => `${index % 2 === 0 ? revision : 1}-${index}`);
      const passwords = Array.from({ length: CHAINS }, (_, index) => `unit "ubx_password" "p${index}" { length = 12 }`);
      const files = names.map((name, index) => {
        const before = index < CHAINS ? `ubx_password.p${index}.result` : `ubx_file.f${index - CHAINS}.sha256`;
        return `unit "ubx_file" "f${index}" { path = "out/${name}"; content = "${revision} \${~unit.${before}}" }`;
      });
      stack.write({ "main.iac": [...passwords, ...files].join("\n") });
      return names;
    },
    // A draft, which a file is while it is written, starts with a dot.
    existing: async () =>
      stack.exists("out") ? readdirSync(stack.path("out")).filter((name) => !name.startsWith(".")) : [],
    async obstruct(name) {
      stack.write({ [`out/${name}`]: "in the way" });
      return () => rmSync(stack.path(`out/${name}`));
    },
    written: [/^dev\.json\.attrs$/, /^dev\.json\.bak\.attrs$/, /^dev\.json\.\w+\.tmp$/, /^dev\.json$/, /\.whole/],
    cut: (file) => (/\.attrs$|\.json\.\w+\.tmp$/.test(file) ? 0 : undefined),
  };
});
