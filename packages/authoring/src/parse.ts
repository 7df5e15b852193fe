import { Project, type SourceFile } from "ts-morph";

/** A file on its own: its syntax and its own names, with nothing known of what it imports. */
export const parse = (file: string, text: string): SourceFile =>
  new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true }).createSourceFile(file, text);
