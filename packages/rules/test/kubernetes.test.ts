import { kubernetesRules } from "../src/kubernetes/index.ts";
import { examples } from "./kubernetes-examples.ts";
import { testAllAreCovered, testRule } from "./support.ts";

for (const [rule, title, expected, program] of examples) testRule(rule, title, expected, program);

testAllAreCovered(kubernetesRules);
