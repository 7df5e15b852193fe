// The entry point of a handout's engine, which holds only the chunks that can be reached from here.
import { runProgram } from "./program.ts";

runProgram();
