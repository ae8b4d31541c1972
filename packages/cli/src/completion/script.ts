import { catalogue } from "@ubx/diagnostics";
import type { CommandDefinition } from "../command-line/definition.ts";
import { commandWords, isCommandName } from "../command-line/find-command.ts";
import { commands } from "../command-table.ts";

export const shells = ["bash", "zsh"] as const;
export type Shell = (typeof shells)[number];

const positionalWords: Readonly<Record<string, readonly string[]>> = {
  explain: Object.keys(catalogue),
  completion: shells,
};

/** The arm of a `case` that sets `offer` for one command. Where it is left empty, the shell offers files. */
function commandArm(name: string, { options }: CommandDefinition): string {
  const choices = Object.entries(options).flatMap(([option, definition]) => {
    if (definition.kind === "flag") return [];
    const words = definition.kind === "choice" ? definition.choices.join(" ") : "";
    return [`--${option}:*) offer="${option === "env" ? "$(command ls envs 2>/dev/null)" : words}" ;;`];
  });
  const flags = [...Object.keys(options), "help"].map((option) => `--${option}`).join(" ");
  const arms = [...choices, `*:-*) offer="${flags}" ;;`, `*) offer="${positionalWords[name]?.join(" ") ?? ""}" ;;`];
  return `    "${name} "*)\n      case "$previous:$current" in\n${arms.map((arm) => `        ${arm}\n`).join("")}      esac ;;`;
}

/** It reads `typed` (the words before the cursor's, each followed by a space), `previous` and `current`. */
function chooseOffer(): string {
  const groups = commandWords().filter((word) => !isCommandName(word));
  return [
    '  case "$typed" in',
    `    "") offer="${commandWords().join(" ")}" ;;`,
    ...groups.map((group) => `    "${group} ") offer="${commandWords(group).join(" ")}" ;;`),
    ...Object.entries(commands).map(([name, command]) => commandArm(name, command)),
    "  esac",
  ].join("\n");
}

// Words are compared here and not by compgen, which would expand a folder's name.
const bash = (): string => `# Load with: source <(ubx completion bash)
_ubx() {
  local current="\${COMP_WORDS[COMP_CWORD]}" previous="\${COMP_WORDS[COMP_CWORD-1]}" typed="" offer="" word
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do typed+="$word "; done
${chooseOffer()}
  COMPREPLY=()
  for word in $offer; do
    if [[ $word == "$current"* ]]; then COMPREPLY+=("$word"); fi
  done
}
complete -o default -F _ubx ubx
`;

const zsh = (): string => `#compdef ubx
# Load with: source <(ubx completion zsh)
_ubx() {
  local current="\${words[CURRENT]}" previous="\${words[CURRENT-1]}" typed="" offer="" word
  for word in "\${(@)words[2,CURRENT-1]}"; do typed+="$word "; done
${chooseOffer()}
  if [[ -n $offer ]]; then compadd -- \${=offer}; else _files; fi
}
if [[ \${funcstack[1]} == _ubx ]]; then _ubx "$@"; else compdef _ubx ubx; fi
`;

/** The script holds the whole command table, so a Tab starts no process of ours. */
export function completionScript(shell: Shell): string {
  return shell === "bash" ? bash() : zsh();
}
