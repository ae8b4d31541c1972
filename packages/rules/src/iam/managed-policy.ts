import type { Rule } from "../frame/rule.ts";

/** The most used of AWS's own policies, by the path that each is under. */
const PATHS: Readonly<Record<string, string>> = {
  "service-role/": `AWSLambdaBasicExecutionRole AWSLambdaVPCAccessExecutionRole AWSLambdaSQSQueueExecutionRole AWSLambdaDynamoDBExecutionRole
    AWSLambdaKinesisExecutionRole AWSLambdaRole AmazonECSTaskExecutionRolePolicy AmazonEC2ContainerServiceforEC2Role AmazonEBSCSIDriverPolicy
    AmazonEFSCSIDriverPolicy AmazonRDSEnhancedMonitoringRole AmazonAPIGatewayPushToCloudWatchLogs AWSGlueServiceRole AWSCodeDeployRole
    AWSBackupServiceRolePolicyForBackup AWSBackupServiceRolePolicyForRestores AWSBatchServiceRole AWS_ConfigRole`,
  "job-function/": "Billing DatabaseAdministrator NetworkAdministrator SupportUser SystemAdministrator ViewOnlyAccess",
  "": `AdministratorAccess PowerUserAccess ReadOnlyAccess SecurityAudit AmazonS3FullAccess AmazonS3ReadOnlyAccess AmazonSSMManagedInstanceCore
    CloudWatchAgentServerPolicy AmazonEKSClusterPolicy AmazonEKSWorkerNodePolicy AmazonEKS_CNI_Policy AmazonEKSVPCResourceController
    AmazonEKSFargatePodExecutionRolePolicy AmazonEC2ContainerRegistryReadOnly AmazonDynamoDBFullAccess AmazonSQSFullAccess AWSXRayDaemonWriteAccess`,
};

/** The ARN of one of AWS's own policies has the policy's path. */
export const managedPolicy: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/aws-managed-policy/latest/reference/policy-list.html",
  types: [
    "aws_iam_role_policy_attachment",
    "aws_iam_user_policy_attachment",
    "aws_iam_group_policy_attachment",
    "aws_iam_policy_attachment",
    "aws_iam_role",
  ],
  check(unit, report) {
    for (const arn of unit.all(unit.is("aws_iam_role") ? "managed_policy_arns" : "policy_arn")) {
      const [, start, path, name = ""] = /^(arn:aws:iam::aws:policy\/)(.*\/|)(\w+)$/.exec(arn.text ?? "") ?? [];
      const own = Object.keys(PATHS).find((candidate) => PATHS[candidate]?.split(/\s+/).includes(name));
      if (own !== undefined && own !== path)
        report(arn, `the policy ${name} ${own ? `is under ${own}` : "has no path"}`, {
          meant: start + own + name,
          likely: true,
        });
    }
  },
};
