// Pulumi, Terraform and AWS each have their own name for a service and for a resource.
import type { SchemaType } from "@ubx/ir";
import { folded } from "../../src/limits/near-miss.ts";

/** Where Pulumi's module is not the service's name in botocore, or in CloudFormation. */
const SERVICES: Readonly<Record<string, readonly string[]>> = {
  acm: ["certificatemanager"],
  alb: ["elbv2", "elasticloadbalancingv2"],
  appautoscaling: ["applicationautoscaling"],
  cfg: ["config"],
  cloudwatch: ["logs", "events"],
  cognito: ["cognitoidp", "cognitoidentity"],
  directoryservice: ["ds"],
  ec2clientvpn: ["ec2"],
  ec2transitgateway: ["ec2"],
  ebs: ["ec2"],
  elasticsearch: ["es"],
  elb: ["elasticloadbalancing"],
  kinesis: ["firehose", "kinesisfirehose"],
  lb: ["elbv2", "elasticloadbalancingv2"],
  mq: ["amazonmq"],
  msk: ["kafka"],
  opensearch: ["opensearchservice"],
  sfn: ["stepfunctions"],
  vpc: ["ec2"],
};

export function servicesOf({ member: [module = ""] = [] }: SchemaType): readonly string[] {
  return [folded(module), ...(SERVICES[module] ?? [])];
}

/** What AWS may call the resource, in lower case. */
export function nounsOf({ member = [], terraform = "" }: SchemaType): readonly string[] {
  const own = folded(member.at(-1) ?? "");
  const unprefixed = own.replace(/^(event|log|firehose)(?=.)/, "");
  const renamed = ["db", "cache"].flatMap((prefix) =>
    [prefix + own, `${prefix}cluster${own.replace(/^cluster/, "")}`].slice(0, own.startsWith("cluster") ? 2 : 1),
  );
  return [...new Set([own, folded(terraform.replace(/^aws_/, "")), unprefixed, ...renamed])];
}
