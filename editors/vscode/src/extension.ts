import { existsSync } from "node:fs";
import path from "node:path";
import { commands, window, workspace, type ExtensionContext } from "vscode";
import { LanguageClient } from "vscode-languageclient/node.js";

let client: LanguageClient | undefined;

/** A folder's own ubx is code from that folder, so it runs only once the folder is trusted. */
function executable(): string {
  const folders = workspace.isTrusted ? (workspace.workspaceFolders ?? []) : [];
  const installed = folders.map(({ uri }) => path.join(uri.fsPath, "node_modules", ".bin", "ubx")).find(existsSync);
  return workspace.getConfiguration("ubx").get<string>("path") || (installed ?? "ubx");
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}

export async function activate({ subscriptions }: ExtensionContext): Promise<void> {
  const outputChannel = window.createOutputChannel("ubx");
  const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "ubx" }));
  const restart = async (): Promise<void> => {
    await deactivate();
    const command = executable();
    client = new LanguageClient("ubx", { command, args: ["lsp", "--stdio"] }, { documentSelector, outputChannel });
    await client.start().catch(() => {
      void window.showErrorMessage(`Cannot run "${command} lsp". Install ubx, or name it in the setting ubx.path.`);
    });
  };
  subscriptions.push(
    outputChannel,
    commands.registerCommand("ubx.restart", restart),
    workspace.onDidGrantWorkspaceTrust(restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("ubx.path") && restart()),
  );
  await restart();
}
