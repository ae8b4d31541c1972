import { repeat } from "./stack.ts";

const RESOURCES_IN_A_SERVICE = 10;

const SHARED = `input "stage" {
  type    = string
  default = "dev"
}

local "tags" {
  value = { Team = "core", Stage = input.stage }
}
`;

const service = (n: number): string => `unit "aws_vpc" "net_${n}" {
  cidr_block           = "10.${n % 256}.0.0/16"
  enable_dns_hostnames = true
  tags                 = merge(local.tags, { Name = "\${input.stage}-net-${n}" })
}

unit "aws_subnet" "private_${n}" {
  vpc_id     = ~unit.aws_vpc.net_${n}.id
  cidr_block = cidrsubnet("10.${n % 256}.0.0/16", 8, ${n % 7})
  tags       = local.tags
}

unit "aws_security_group" "web_${n}" {
  name   = "web-${n}"
  vpc_id = ~unit.aws_vpc.net_${n}.id

  ingress {
    from_port   = ${443 + n}
    to_port     = ${443 + n}
    protocol    = "tcp"
    cidr_blocks = ["10.0.0.0/8", "172.16.0.0/12"]
  }
}

unit "aws_instance" "web_${n}" {
  ami                    = "ami-0123456789abcdef0"
  instance_type          = input.stage == "prod" ? "m6i.large" : "t3.micro"
  subnet_id              = ~unit.aws_subnet.private_${n}.id
  vpc_security_group_ids = [~unit.aws_security_group.web_${n}.id]

  root_block_device {
    volume_size = ${20 + n}
    encrypted   = true
  }
}

unit "aws_s3_bucket" "files_${n}" {
  bucket = lower(format("%s-files-%03d", input.stage, ${n}))
  tags   = local.tags

  lifecycle {
    prevent_destroy = true
  }
}

unit "aws_sqs_queue" "jobs_${n}" {
  name                      = "\${input.stage}-jobs-${n}"
  message_retention_seconds = ${1 + (n % 14)} * 86400
}

unit "aws_dynamodb_table" "orders_${n}" {
  name         = "orders-${n}"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "id"

  attribute {
    name = "id"
    type = "S"
  }
}

unit "aws_iam_role" "worker_${n}" {
  name = "worker-${n}"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
}

unit "aws_iam_role_policy" "worker_${n}" {
  role = ~unit.aws_iam_role.worker_${n}.id
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = ["s3:GetObject"], Resource = "\${~unit.aws_s3_bucket.files_${n}.arn}/*" }]
  })
}

unit "aws_ssm_parameter" "queue_${n}" {
  name  = "/service-${n}/queue"
  type  = "String"
  value = ~unit.aws_sqs_queue.jobs_${n}.url
}

output "address_${n}" {
  value = ~unit.aws_instance.web_${n}.private_ip
}
`;

/** Ten types of AWS resource, with references, nested blocks and function calls. */
export const awsStack = (resources: number): string =>
  `${SHARED}\n${repeat(resources / RESOURCES_IN_A_SERVICE, service)}`;
