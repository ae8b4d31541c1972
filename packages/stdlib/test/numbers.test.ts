import { calls, fails } from "./table.ts";

calls("arithmetic gives no infinity, NaN or negative zero", [
  ["ceil", [-0.1], 0],
  ["floor", [-0.1], -1],
  ["abs", [-2.5], 2.5],
  ["signum", [0.5], fails("whole number")],
  ["min", [2, -1], -1],
  ["max", [], fails("at least one")],
  ["sum", [[1e308, 1e308]], fails("not a finite number")],
  ["pow", [10, -5], 0.00001],
  ["pow", [1.1, 10], 2.593742460100002],
  ["pow", [2, -1074], 5e-324],
  ["pow", [-8, 0.5], fails("not a finite number")],
  ["log", [1, 0.5], 0],
  ["log", [0, 10], fails("not a finite number")],
]);

calls("range steps in decimal", [
  ["range", [-0.3, 0.2, 0.1], [-0.3, -0.2, -0.1, 0, 0.1]],
  ["range", [0, 2.1, 0.7], [0, 0.7, 1.4]],
  ["range", [1, -1], [1, 0]],
  ["range", [1, 1, 0], []],
  ["range", [1, 5, 0], fails("the step must lead")],
  ["range", [], fails("1 to 3 arguments")],
]);

calls("text becomes a number only without loss", [
  ["tonumber", ["1."], 1],
  ["tonumber", ["-0"], 0],
  ["tonumber", [""], fails("not a decimal number")],
  ["tonumber", [true], fails("is a bool")],
  ["tonumber", ["9007199254740993"], fails("too many digits")],
  ["tonumber", ["18446744073709551616"], 2 ** 64],
  ["parseint", ["-0101", 2], -5],
  ["parseint", ["A", 37], 36],
  ["parseint", ["2", 2], fails("in that base")],
  ["parseint", ["1", 63], fails("from 2 to 62")],
  ["parseint", ["ffffffffffffffff", 16], fails("too many digits")],
]);

calls("networks are divided in IPv4 and IPv6", [
  ["cidrsubnet", ["010.001.9.9/16", 4, 3], "10.1.48.0/20"],
  ["cidrsubnet", ["::/0", 64, 1], "0:0:0:1::/64"],
  ["cidrsubnet", ["10.0.0.0/8", 8, -1], fails("negative")],
  ["cidrsubnet", ["10.0.0.0/8", 8, 256], fails("does not fit")],
  ["cidrsubnets", ["FD00::/8", 2, 4, 1], ["fd00::/10", "fd40::/12", "fd80::/9"]],
  ["cidrsubnets", ["10.0.0.0/8", 0], fails("from 1 to 32")],
  ["cidrhost", ["10.0.0.0/30", -4], "10.0.0.0"],
  ["cidrhost", ["10.0.0.0/30", -5], fails("no host")],
  ["cidrhost", ["::1.2.3.0/120", 1], "::102:301"],
  ["cidrhost", ["1:0:1:1:1:1:1:0/112", 0], "1:0:1:1:1:1:1:0"],
  ["cidrhost", ["10.1/16", 1], fails("CIDR notation")],
  ["cidrnetmask", ["10.0.0.0/13"], "255.248.0.0"],
  ["cidrnetmask", ["fd00::/8"], fails("only an IPv4")],
]);
