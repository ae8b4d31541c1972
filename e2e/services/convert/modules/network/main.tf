variable "name" {}
variable "cidr" {}
variable "zones" {}
variable "public" { default = false }
variable "rules" { type = list(map(string)) }
variable "tags" { type = map(string) }

resource "aws_vpc" "this" {
  cidr_block           = var.cidr
  enable_dns_hostnames = "true"
  tags                 = merge(var.tags, { Name = var.name })
}

resource "aws_subnet" "this" {
  count = var.zones

  vpc_id                  = aws_vpc.this.id
  cidr_block              = cidrsubnet(var.cidr, 4, count.index + "1")
  availability_zone       = "eu-west-1${element(["a", "b"], count.index)}"
  map_public_ip_on_launch = var.public
}

resource "aws_internet_gateway" "this" {
  count  = var.public ? 1 : 0
  vpc_id = aws_vpc.this.id
  tags   = { Name = var.name }
}

resource "aws_security_group" "this" {
  name   = var.name
  vpc_id = aws_vpc.this.id

  dynamic "ingress" {
    for_each = var.rules

    content {
      description = ingress.key
      protocol    = "tcp"
      from_port   = ingress.value.port
      to_port     = lookup(ingress.value, "last", ingress.value.port)
      cidr_blocks = split(",", ingress.value.from)
      self        = lookup(ingress.value, "self", false)
    }
  }

  egress {
    protocol    = -1
    from_port   = 0
    to_port     = 0
    cidr_blocks = ["0.0.0.0/0"]
  }
}

output "blocks" {
  value = [for index in range(var.zones) : cidrsubnet(var.cidr, 4, index + 1)]
}

output "gateway" {
  value = try(aws_internet_gateway.this[0].id, "none")
}
