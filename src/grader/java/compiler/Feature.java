/**
 * A loop or a call that the homework asks for, outside printBattleShip itself. ../protocol.ts has the
 * same names.
 */
enum Feature {
  FOR,
  DO_WHILE,
  PRINT_BATTLESHIP
}
