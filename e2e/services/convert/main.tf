# Every value here is known when it is planned, or comes from another resource. Nothing calls AWS.
provider "aws" {
  region                      = "eu-west-1"
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  skip_requesting_account_id  = true

  endpoints {
    ec2 = "http://127.0.0.1:9"
    iam = "http://127.0.0.1:9"
    s3  = "http://127.0.0.1:9"
    sqs = "http://127.0.0.1:9"
    sts = "http://127.0.0.1:9"
  }
}

variable "env" {}

variable "networks" {
  type = map(object({
    cidr   = string
    zones  = optional(number, 2)
    public = optional(bool, false)
    rules  = optional(list(map(string)), [])
  }))
}

variable "retention" {
  type    = map(any)
  default = {}
}

variable "delay" {
  type    = number
  default = null
}

locals {
  prefix = "shop-${var.env}"
  tags   = { Stage = var.env, Revision = 7, Audited = true }
  kinds  = toset(["orders", "mail"])
}

module "network" {
  source   = "./modules/network"
  for_each = var.networks

  name   = "${local.prefix}-${each.key}"
  cidr   = each.value.cidr
  zones  = "${each.value.zones}"
  public = each.value.public
  rules  = each.value.rules
  tags   = local.tags
}

module "usual" {
  source = "./modules/queue"
  name   = "${local.prefix}-usual"
}

module "queues" {
  source = "./modules/queue"
  count  = length(local.kinds)

  name     = format("%s-%02d-%s", local.prefix, count.index, sort(local.kinds)[count.index])
  delay    = var.delay
  settings = { size = "2048", wait = count.index }
}

resource "aws_s3_bucket_lifecycle_configuration" "logs" {
  count  = length(var.retention) > 0 ? 1 : 0
  bucket = "${local.prefix}-logs"

  dynamic "rule" {
    for_each = var.retention

    content {
      id     = rule.key
      status = try(rule.value.enabled ? "Enabled" : "Disabled", "Enabled")

      filter {
        prefix = "${rule.key}/"
      }

      dynamic "expiration" {
        for_each = try([rule.value.days], [])
        iterator = days

        content {
          days = days.value
        }
      }
    }
  }
}

output "subnets" {
  value = { for name, network in module.network : name => network.blocks }
}

output "gateway" {
  value = module.network["back"].gateway
}

output "summary" {
  value = <<-EOT
    %{for name, network in var.networks~}
    ${name}: ${network.zones > 2 ? network.zones : "few"}
    %{endfor~}
  EOT
}
