import { fileURLToPath } from "node:url";
import type { ModuleSupport } from "@ubx/compiler";
import type { EngineCheck } from "@ubx/ir";
import {
  CodeActionKind,
  createConnection,
  DidChangeWatchedFilesNotification,
  TextDocuments,
  TextDocumentSyncKind,
  type InitializeParams,
  type ServerCapabilities,
} from "vscode-languageserver/node.js";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Project } from "./project/project.ts";
import { Publisher } from "./publisher.ts";
import { answerRequests, type EditorSession } from "./requests.ts";

export interface ServerOptions {
  readonly input: NodeJS.ReadableStream;
  readonly output: NodeJS.WritableStream;
  /** The process's variables, for `UBX_ENV`, `UBX_HOME` and `UBX_INPUT_<name>`. */
  readonly variables: Readonly<Record<string, string | undefined>>;
  /** What the server tells the editor. */
  readonly version?: string;
  /** The checks of the shipped engines, by name. Without them, only what an engine's manifest says is checked. */
  readonly engineChecks?: ReadonlyMap<string, EngineCheck>;
  /** With this, a Terraform module is a component. */
  readonly modules?: ModuleSupport;
}

const capabilities: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: [".", '"', "~", "@"], resolveProvider: true },
  signatureHelpProvider: { triggerCharacters: ["(", ","] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  documentSymbolProvider: true,
  documentFormattingProvider: true,
};

const WATCHED = "**/{*.iac,*.tf,*.tofu,*.tf.json,workspace.xcl,ubx.yaml,inputs.yaml,ubx.lock}";

function meet(
  session: EditorSession,
  { workspaceFolders, rootUri, capabilities: client, clientInfo }: InitializeParams,
): void {
  const { layout, texts } = session.project;
  const folders = workspaceFolders?.map(({ uri }) => uri) ?? [rootUri ?? ""];
  layout.roots = folders
    .filter((uri) => uri.startsWith("file:"))
    .map((uri) => texts.enter(fileURLToPath(uri.replace(/\/$/, ""))));
  session.abilities = {
    snippets: client.textDocument?.completion?.completionItem?.snippetSupport === true,
    retrigger: /Visual Studio Code|VSCodium|Code - OSS/.test(clientInfo?.name ?? ""),
  };
}

function followChanges({ connection, documents, project }: EditorSession, publisher: Publisher): void {
  const startAfresh = (): void => {
    project.forget();
    publisher.schedule();
  };
  documents.onDidChangeContent(({ document }) => {
    const file = project.texts.fileOf(document.uri);
    if (file === undefined) return;
    if (project.texts.versionOf(file) === undefined) project.forget();
    project.texts.set(file, document);
    project.layout.edited(file);
    project.analyses.edited(file);
    publisher.schedule();
  });
  documents.onDidClose(({ document }) => {
    const file = project.texts.fileOf(document.uri);
    if (file !== undefined) project.texts.close(file);
    startAfresh();
  });
  documents.onDidSave(startAfresh);
  connection.onDidChangeWatchedFiles(startAfresh);
}

/** Speaks the Language Server Protocol on two streams. The process ends when the editor says so, or goes away. */
export function serve({ input, output, variables, version, engineChecks, modules }: ServerOptions): void {
  const connection = createConnection(input, output, {
    messageStrategy: {
      handleMessage(message, handle) {
        handle(message);
        publisher.postpone();
      },
    },
  });
  const project = new Project({ variables, modules }, engineChecks);
  const publisher: Publisher = new Publisher(project, connection);
  const documents = new TextDocuments(TextDocument);
  const session: EditorSession = {
    connection,
    documents,
    project,
    abilities: { snippets: false, retrigger: false },
  };
  let canWatch = false;
  connection.onInitialize((params) => {
    meet(session, params);
    canWatch = params.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration === true;
    return { capabilities, serverInfo: { name: "ubx", version } };
  });
  connection.onInitialized(() => {
    if (!canWatch) return;
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: WATCHED }] })
      .catch(() =>
        connection.console.warn("the editor does not report changes on disk, so they count from the next save"),
      );
  });
  followChanges(session, publisher);
  answerRequests(session);
  documents.listen(connection);
  connection.listen();
}
