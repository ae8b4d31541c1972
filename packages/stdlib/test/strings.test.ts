import { calls, fails } from "./table.ts";

calls("case maps one character to one character", [
  ["upper", ["straße ᾳ ŉ 𐐨"], "STRAßE ᾼ ŉ 𐐀"],
  ["lower", ["ΟΔΟΣ İZMİR"], "οδοσ izmir"],
  ["title", ["eu-west_1 ǆem o’neil\u00a0ბა"], "Eu-West_1 ǅem O’neil\u00a0ბა"],
  ["upper", [7], fails("upper: the argument must be a string, but is a number")],
]);

calls("trimming works on code points and Unicode's white space", [
  ["trim", [" \tweb\n"], "web"],
  ["trim", ["🙂🙃🙂", "🙂"], "🙃"],
  ["trim", [" web ", ""], " web "],
  ["trim", ["web", null], fails("is null")],
  ["trimspace", ["\u0085\ufeffx\u200b\u3000"], "\ufeffx\u200b"],
  ["trimprefix", ["v.v.1", "v."], "v.1"],
  ["trimsuffix", ["a.tar.tar", ".tar"], "a.tar"],
  ["chomp", ["\nkey \r\n\n"], "\nkey "],
]);

calls("lengths and offsets count graphemes", [
  ["strlen", ["e\u0301🇫🇷🇮🇹\r\n"], 4],
  ["length", ["x" + "👋🏿".repeat(500)], 501],
  ["strlen", ["x" + "🇫🇷".repeat(500)], 501],
  ["strlen", ["o" + "\u0308".repeat(2000) + "k"], 2],
  ["strrev", ["ne\u0301🇫🇷\r\n"], "\r\n🇫🇷e\u0301n"],
  ["strrev", ["café"], "éfac"],
  ["substr", ["🇫🇷🇮🇹🇪🇸", 1, 1], "🇮🇹"],
  ["substr", ["subnet", -20, 3], "sub"],
  ["substr", ["subnet", 3, -5], "net"],
  ["substr", ["subnet", 3, 0], ""],
  ["substr", ["subnet", -3, 0], "net"],
  ["substr", ["subnet", 0.5, 1], fails("whole number")],
]);

calls("text is split, joined, indented and searched literally", [
  ["split", ["/", "/a//"], ["", "a", "", ""]],
  ["split", ["", ""], []],
  ["join", ["+", [], ["x"], ["y"]], "x+y"],
  ["join", ["+", [1]], fails("each element must be a string")],
  ["join", ["+"], fails("at least one list")],
  ["indent", [1, "a\n\nb\n"], "a\n \n b\n "],
  ["indent", [-1, "a"], fails("negative")],
  ["strcontains", ["a+b", "+"], true],
  ["startswith", ["prod", "Pro"], false],
  ["endswith", ["prod", "od"], true],
]);

calls("paths are read as on Unix", [
  ["basename", ["charts/web//"], "web"],
  ["basename", ["//"], "/"],
  ["dirname", ["//x/../y/z"], "/y"],
  ["dirname", ["/x"], "/"],
  ["dirname", ["../x"], ".."],
]);

calls("format rounds as Terraform does", [
  ["format", ["%.0f %.0f %.1f %.1f %.1f", 0.5, 2.5, 0.25, 0.15, 0.35], "0 2 0.2 0.2 0.3"],
  ["format", ["%.2f %.2f %.2f %.2f", 1.005, 2.675, 1.115, 9.999], "1.00 2.67 1.12 10.00"],
  ["format", ["%.20f %f %.1f", 0.1, 0, 0.004], "0.10000000000000000000 0.000000 0.0"],
  ["format", ["%g %g %.3g %G %.0g", 100000, 1e6, 1234.5, 1e-5, 15], "100000 1e+06 1.23e+03 1E-05 2e+01"],
  ["format", ["%v %v %d", 1234567, 0.5, 1e23], "1.234567e+06 0.5 100000000000000000000000"],
]);

calls("format has Terraform's verbs and flags", [
  ["format", ["%#x %#o %#b %#X", 255, 8, 5, 255], "0xff 010 0b101 0XFF"],
  ["format", ["%08.3d|%-05d|%.0d|%+07.1f", 5, 3, 0, 2], "     005|3    ||+0002.0"],
  ["format", ["%5t|%05s|%-05s|%.0s|%6q", true, "a", "b", "abc", "a"], 'true|0000a|b0000|abc|   "a"'],
  ["format", ["%v %#v %v %s 100%%", null, "a", { b: [1] }, 12], 'null "a" {"b":[1]} 12 100%'],
  ["format", ["%s", null], fails("is null")],
  ["format", ["%d", "12"], fails("must be a number")],
  ["format", ["%s %s", "a"], fails("too few")],
  ["format", ["50%"], fails("starts no verb")],
  ["format", ["%y", 1], fails("unknown verb")],
  ["formatlist", ["%s:%d", ["a", "b"], 80], ["a:80", "b:80"]],
  ["formatlist", ["%s", "alone"], ["alone"]],
  ["formatlist", ["%s%s", [], ["a"]], fails("same length")],
]);
