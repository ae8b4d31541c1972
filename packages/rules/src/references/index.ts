import type { AnyRule } from "../frame/rule.ts";
import { awsReference } from "./aws-reference.ts";
import { azureReference } from "./azure-reference.ts";
import { functionAddress } from "./function-address.ts";
import { googleReference } from "./google-reference.ts";
import { kubernetesReference } from "./kubernetes-reference.ts";

export const referenceRules: readonly AnyRule[] = [
  awsReference,
  functionAddress,
  azureReference,
  googleReference,
  kubernetesReference,
];
