import { readFileSync } from "node:fs";
import { ts } from "ts-morph";

export function parseFile(file: string): ts.SourceFile {
  // Most of an SDK's text is comments, and `commentOf` needs only their extent.
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  return ts.createSourceFile(file, readFileSync(file, "utf8"), options);
}

export const commentOf = (node: ts.Node, source: ts.SourceFile): string =>
  source.text.slice(node.pos, node.getStart(source));

export const isDeprecation = (comment: string): boolean => /^\s*\/?\*+ @deprecated\b/m.test(comment);

export const dottedName = (name: ts.EntityName): string =>
  ts.isIdentifier(name) ? name.text : `${dottedName(name.left)}.${name.right.text}`;

/** The modules that an `index.d.ts` takes in with `import * as NAME from "./FOLDER"`. */
export function submodules(index: ts.SourceFile): { readonly name: string; readonly folder: string }[] {
  return index.statements.filter(ts.isImportDeclaration).flatMap(({ importClause, moduleSpecifier }) => {
    const bindings = importClause?.namedBindings;
    if (!bindings || !ts.isNamespaceImport(bindings) || !ts.isStringLiteral(moduleSpecifier)) return [];
    const folder = /^\.\/(\w[\w.-]*)$/.exec(moduleSpecifier.text)?.[1];
    return folder ? { name: bindings.name.text, folder } : [];
  });
}
