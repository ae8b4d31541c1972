import { execa } from "execa";

/**
 * `read` returns when this process is gone, however it went. The plugin's own standard input has then closed too, and
 * it has four seconds to end by itself.
 */
const SCRIPT = `
read -r _
for second in 1 2 3 4; do kill -0 "-$1" || exit; sleep 1; done
kill -TERM "-$1" && sleep 1 && kill -KILL "-$1"`;

/** Ends a process group if this process dies first, even by SIGKILL. The function that it gives calls that off. */
export function watchOver(group: number): () => void {
  const watchdog = execa("/bin/sh", ["-c", SCRIPT, "ubx-watchdog", String(group)], {
    stdio: ["pipe", "ignore", "ignore"],
    env: { PATH: process.env.PATH },
    extendEnv: false,
    detached: true,
    // Where there is no shell, an SDK plugin still ends by itself.
    reject: false,
  });
  return () => void watchdog.kill("SIGKILL");
}
