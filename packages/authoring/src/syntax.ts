import { type Node, Project, type SourceFile, ts } from "ts-morph";

/** A file on its own: its syntax and its own names, with nothing known of what it imports. */
export const parse = (file: string, text: string): SourceFile =>
  new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true }).createSourceFile(file, text);

/** Types may name staff files and comments may speak of hidden checks, so neither goes out. */
export const withoutTypes = (text: string): string =>
  ts.transpileModule(text, {
    compilerOptions: {
      target: ts.ScriptTarget.ESNext,
      module: ts.ModuleKind.ESNext,
      newLine: ts.NewLineKind.LineFeed,
      removeComments: true,
    },
  }).outputText;

export const fileOf = (node: Node): string => node.getSourceFile().getFilePath().slice(1);

/** Every module that a file names, types included. */
export const importsOf = (text: string): string[] =>
  ts.preProcessFile(text, true, true).importedFiles.map((file) => file.fileName);

/** The text with each module's name changed by `move`. */
export const withImportsMoved = (text: string, move: (specifier: string) => string): string =>
  ts
    .preProcessFile(text, true, true)
    .importedFiles.toSorted((a, b) => b.pos - a.pos)
    // `pos` is at the opening quote.
    .reduce(
      (moved, { fileName, pos }) => moved.slice(0, pos + 1) + move(fileName) + moved.slice(pos + 1 + fileName.length),
      text,
    );
