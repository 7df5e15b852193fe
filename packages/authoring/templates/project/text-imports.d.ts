// Tells editors that `import text from "./file.csv?raw"` gives the file's text.
declare module "*?raw" {
  const text: string;
  export default text;
}
