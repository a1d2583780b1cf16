/** What a source may have. ../protocol.ts has the same names. */
enum Feature {
  /** A loop or a call that the homework asks for, outside printBattleShip itself. */
  FOR,
  DO_WHILE,
  PRINT_BATTLESHIP,
  /** A way to reach a player that is not the runner's keyboard and screen. */
  CONSOLE,
  DESCRIPTOR,
  WINDOW,
  COMMAND,
  /** A file may have been handed in beside the source, and the runner's folder is empty. */
  FILE,
  /** With several threads, what a program does may depend on their timing. */
  THREAD
}
