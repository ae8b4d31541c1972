env = "test"

networks = {
  front = {
    cidr   = "10.1.0.0/16"
    zones  = 3
    public = true
    rules = [
      { port = 443, from = "0.0.0.0/0" },
      { port = 8000, last = 8080, from = "10.0.0.0/8,172.16.0.0/12", self = true },
    ]
  }
  back = { cidr = "10.2.0.0/16" }
}

retention = {
  access = { days = "30", enabled = "true" }
  debug  = { days = "3", enabled = "false" }
}
