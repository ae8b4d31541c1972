// A program that calls each function, on Pending values where it takes them, so that the call stays in the IR.

const CALLS = `abs(N) alltrue([B]) anytrue([B]) base64decode(T) base64encode(T) base64sha256(T) basename(T) can(T) ceil(N)
  chomp(T) chunklist(L,N) cidrhost(T,N) cidrnetmask(T) cidrsubnet(T,N,N) cidrsubnets(T,N) coalesce(T,T) coalescelist(L,L)
  compact(L) concat(L,L) contains(L,T) csvdecode(T) dirname(T) distinct(L) element(L,N) endswith(T,T) flatten([L])
  floor(N) format("%s",T) formatlist("%s",L) indent(N,T) index(L,T) join(T,L) jsondecode(T) jsonencode(M) keys(M)
  length(L) log(N,N) lookup(M,T,T) lower(T) max(N,N) md5(T) merge(M,M) min(N,N) nonsensitive(sensitive(T)) one(L)
  parseint(T,N) pow(N,N) range(N) regex("a",T) regexall("a",T) replace(T,T,T) reverse(L) secret("env","A")
  setintersection(L,L) setproduct(L,L) setsubtract(L,L) setunion(L,L) sha1(T) sha256(T) sha512(T) signum(N) slice(L,N,N)
  sort(L) split(T,T) startswith(T,T) strcontains(T,T) strlen(T) strrev(T) substr(T,N,N) sum([N]) title(T) tobool(T)
  tolist(L) tomap(M) tonumber(T) toset(L) tostring(N) trim(T) trimprefix(T,T) trimspace(T) trimsuffix(T,T) try(T,T)
  upper(T) urlencode(T) values(M) yamldecode(T) yamlencode(M) zipmap(L,L) file("a.txt") filebase64("a.txt")
  filebase64sha256("a.txt") fileexists("a.txt") fileset(".","*.txt") filesha256("a.txt") templatefile("a.txt",{a=T})`;

const outputs = CALLS.split(/\s+/).map(
  (call, at) => `output "o${at}" { value = ${call.replace(/\b[BLMNT]\b/g, "local.$&")} }`,
);

export const everyFunction: Readonly<Record<string, string>> = {
  "a.txt": "${a}",
  "code/index.js": "",
  "main.iac": `unit "random_shuffle" "a" { inputs = ["a"] }
unit "aws_s3_object" "a" { bucket = "a"; source = fileasset("a.txt") }
unit "aws_lambda_function" "a" { role = local.T; code = filearchive("code") }
local "T" { value = ~unit.random_shuffle.a.id }
local "L" { value = ~unit.random_shuffle.a.results }
local "M" { value = { for item in local.L : item => item } }
local "N" { value = length(local.L) }
local "B" { value = local.N > 1 }
${outputs.join("\n")}
`,
};
