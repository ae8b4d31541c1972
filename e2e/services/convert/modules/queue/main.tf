variable "name" {
  type = string
}

variable "delay" {
  type    = number
  default = 15
}

variable "settings" {
  type    = any
  default = {}
}

resource "aws_sqs_queue" "this" {
  name                      = var.name
  delay_seconds             = var.delay
  max_message_size          = lookup(var.settings, "size", 4096)
  receive_wait_time_seconds = try(var.settings.wait, null)
  tags                      = { Banner = trimspace(templatefile("${path.module}/banner.tftpl", { name = var.name })) }
}
