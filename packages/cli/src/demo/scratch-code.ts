// Makes a scratch file behave as a prompt does, so that an example runs just as it was printed.
import { ts } from "ts-morph";

/** Its value is worth showing, unlike that of an assignment or of a call that prints. */
function isQuestion(statement: ts.Statement): statement is ts.ExpressionStatement {
  if (!ts.isExpressionStatement(statement)) return false;
  const { expression } = statement;
  const operator = ts.isBinaryExpression(expression) ? expression.operatorToken.kind : ts.SyntaxKind.Unknown;
  const isAssignment = operator >= ts.SyntaxKind.FirstAssignment && operator <= ts.SyntaxKind.LastAssignment;
  return !isAssignment && !/^console\./.test(expression.getText());
}

/** The name of a function or a class that has a body and is not exported. */
function declaredName(statement: ts.Statement): string | undefined {
  const isWhole = ts.isClassDeclaration(statement) || (ts.isFunctionDeclaration(statement) && statement.body);
  return isWhole && !/^(?:export|declare|abstract)\b/.test(statement.getText()) ? statement.name?.text : undefined;
}

function rewritten(statement: ts.Statement, file: ts.SourceFile): string {
  const [before, code] = [file.text.slice(statement.pos, statement.getStart()), statement.getText()];
  // Two examples may declare one name.
  const name = declaredName(statement);
  if (name && file.statements.some((other) => other !== statement && declaredName(other) === name)) {
    return `;var ${name}=${before}${code};`;
  }
  if (ts.isVariableStatement(statement)) {
    return before + code.replace(/^(?:const|let)\b/, (keyword) => "var".padEnd(keyword.length));
  }
  if (!isQuestion(statement)) return before + code;
  const line = file.getLineAndCharacterOfPosition(statement.getStart()).line + 1;
  const expression = statement.expression.getText();
  // What is added goes at the ends of lines, so that an error keeps its line and column.
  const announce = `;$scratch.asked(${line}, ${JSON.stringify(expression)});`;
  return `${announce}try{$scratch.answered((${before}${expression}))}catch(error){$scratch.threw(error)}`;
}

/** `imports` give the names that the file may use without importing them. Its own declarations take their place. */
export function scratchCode(text: string, imports: string[]): string {
  const file = ts.createSourceFile("scratch.ts", text, ts.ScriptTarget.Latest, true);
  const { diagnostics = [] } = ts.transpileModule(text, { reportDiagnostics: true });
  // A syntax error is best reported on the text as it was written.
  if (diagnostics.length > 0) return text;
  return imports.join("") + file.statements.map((statement) => rewritten(statement, file)).join("");
}
