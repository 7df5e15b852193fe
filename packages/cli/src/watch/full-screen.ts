import { emitKeypressEvents, type Key } from "node:readline";
import { onExit } from "signal-exit";

const CSI = "\x1b[";
/** The alternate screen, with no cursor and no wrapping, so that a line too wide cannot push the rest down. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
const LEAVE = `${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;

export interface FullScreen {
  draw(lines: string[]): void;
  /** Gives the terminal back as it was. This also happens on any signal or crash that ends the process. */
  close(): void;
}

export function openFullScreen(onKey: (key: Key) => void, onResize: () => void): FullScreen {
  const { stdin, stdout } = process;
  const pressed = (_text: string, key: Key): void => onKey(key);
  let shown: string[] | undefined = [];
  const resized = (): void => {
    shown = [];
    onResize();
  };

  function close(): void {
    if (!shown) return;
    shown = undefined;
    stdout.off("resize", resized).write(LEAVE);
    stdin.off("keypress", pressed).setRawMode(false).pause();
  }

  onExit(close);
  emitKeypressEvents(stdin);
  stdin.setRawMode(true).on("keypress", pressed);
  stdout.on("resize", resized).write(ENTER);
  return {
    close,
    // Only the rows that differ are written, so nothing flickers and a selection survives.
    draw(lines): void {
      if (!shown) return;
      stdout.write(
        lines.map((line, row) => (line === shown?.[row] ? "" : `${CSI}${row + 1}H${CSI}2K${line}`)).join(""),
      );
      shown = lines;
    },
  };
}
