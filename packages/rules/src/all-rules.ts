import { apiRules } from "./api/index.ts";
import { awsComputeRules } from "./aws/compute/index.ts";
import { awsDataRules } from "./aws/data/index.ts";
import { awsNetworkRules } from "./aws/network/index.ts";
import { azureRules } from "./azure/index.ts";
import { commandProgram } from "./built-in/command-program.ts";
import { smallProviderArguments } from "./built-in/small-providers.ts";
import { googleRules } from "./google/index.ts";
import { iamRules } from "./iam/index.ts";
import { kubernetesRules } from "./kubernetes/index.ts";
import { nameRules } from "./names/index.ts";
import { providerRules } from "./provider/index.ts";
import { referenceRules } from "./references/index.ts";
import type { AnyRule } from "./frame/rule.ts";

/** Of two rules that object to one value, the earlier is reported. So those with the more particular words come first. */
export const allRules: readonly AnyRule[] = [
  ...awsComputeRules,
  ...awsNetworkRules,
  ...awsDataRules,
  ...iamRules,
  ...googleRules,
  ...azureRules,
  ...kubernetesRules,
  commandProgram,
  smallProviderArguments,
  ...referenceRules,
  ...nameRules,
  ...providerRules,
  ...apiRules,
];
