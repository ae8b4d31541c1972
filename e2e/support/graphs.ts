import type { Files } from "./cli.ts";

export const MARKUP = '</g><img src=x onerror="document.title=1">&amp;</script>';

/** A stack with every kind of edge, a nested component, a name outside ASCII, and markup in a key. */
export const graphedStack: Files = {
  "main.iac": `
    input "size" { default = 8 }
    input "token" { sensitive = true }
    local "wrapped" { value = { key = ~unit.ubx_password.key.result } }
    unit "ubx_password" "key" { length = input.size }
    component "pair" {
      source = "./pair"
      left   = local.wrapped.key
      right  = "plain"
    }
    unit "ubx_file" "café" {
      for_each = [${JSON.stringify(MARKUP)}, "eu-west"]
      path     = "out/\${md5(each.key)}"
      content  = ~component.pair.right
    }
    unit "ubx_file" "end" {
      path       = "end"
      content    = input.token
      depends_on = [component.pair]
    }
    unit "ubx_file" "off" {
      when    = false
      path    = "off"
      content = ""
    }
    output "last" { value = ~unit.ubx_file.end.id }`,
  "pair/main.iac": `
    input "left" {}
    input "right" {}
    unit "ubx_file" "left" { path = "left"; content = input.left }
    component "inner" { source = "../inner"; text = input.right }
    output "right" { value = ~component.inner.hash }`,
  "inner/main.iac": `
    input "text" {}
    unit "ubx_file" "right" { path = "right"; content = input.text }
    output "hash" { value = ~unit.ubx_file.right.sha256 }`,
};
