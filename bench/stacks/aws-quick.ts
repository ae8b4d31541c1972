// AWS resources that moto makes at once. With a queue or an instance, the provider's own waits would hide every other cost.
import { repeat } from "./stack.ts";

const RESOURCES_IN_A_SERVICE = 5;

const service = (n: number): string => `unit "aws_cloudwatch_log_group" "logs_${n}" {
  name              = "/service-${n}"
  retention_in_days = 30
}

unit "aws_sns_topic" "events_${n}" {
  name = "events-${n}"
  tags = { Team = "core" }
}

unit "aws_iam_role" "worker_${n}" {
  name = "worker-${n}"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
}

unit "aws_iam_role_policy" "worker_${n}" {
  name = "publish"
  role = ~unit.aws_iam_role.worker_${n}.id
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = ["sns:Publish"], Resource = ~unit.aws_sns_topic.events_${n}.arn }]
  })
}

unit "aws_ssm_parameter" "topic_${n}" {
  name  = "/service-${n}/topic"
  type  = "String"
  value = ~unit.aws_sns_topic.events_${n}.arn
}
`;

export const quickAwsStack = (resources: number): string => repeat(resources / RESOURCES_IN_A_SERVICE, service);
