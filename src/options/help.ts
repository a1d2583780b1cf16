// What `battleship --help` prints.

export const HELP = `Usage: battleship [OPTIONS]           two players at one keyboard
       battleship menu                choose any game and option from a list
       battleship resume [FILE]       go on with an unfinished game
       battleship solo                hunt two hidden ships on your own
       battleship serve               host a game for two players on a network
       battleship join [HOST[:PORT]]  take part in it (default 127.0.0.1:4545)
       battleship check -- COMMAND    test a solution of the homework
       battleship cases DIR           write those test games as files

Each player hides five one-cell ships on a 5x5 board, then they fire in turn.
A cell is its row and column, 0 to 4: "2 3". While placing, "undo" takes back
the last ship and "random" places the rest. In a game, type "help".

Rules, for two players and for serve:
  --classic              10x10, ships of 5, 4, 3, 3 and 2 cells; a ship is
                         "A1 across", "A1 down" or "A1 A5", a shot is "B7"
  --size N               a lettered board of 5 to 15 rows and columns
  --fleet 4,3,3,2        up to ten ships of 1 to 6 cells, on a lettered board
  --salvo                a turn has a shot for each of your ships afloat
  --again                a hit earns another shot
  --apart                ships may not touch, not even at a corner

Two players:
  --computer LEVEL       the computer is Player 2: easy, normal, hard or expert
  --names Ann,Bo         the names on the screen
  --miss-names-defender  "PLAYER n MISSED!" names the attacked player

solo:
  --demo                 the textbook layout instead of a random one

serve:
  --duel                 each player hides a fleet; any rule option implies it.
                         Without it, they race to hit the server's ships
  --play                 also take the first seat
  --host HOST            where to listen (default 127.0.0.1)
  --port PORT            default 4545; 0 picks a free one

check and cases (both take --miss-names-defender):
  --games N              random games after the named ones (default 20)
  --only NAME            just that game
  --timeout SECONDS      check: the time for one game (default 10)
  --loose                check: pass output that differs only in looks
  --json                 check: print Gradescope's results.json

General:
  --seed N               repeat the same random choices (not for join)
  --plain                on a terminal, the plain transcript that a pipe gets
  --brief                --plain without the grid after each shot
  --echo                 --plain with each piped answer after its prompt
  --no-mouse             leave the mouse to the terminal
  -h, --help             show this help
  --version              show the version

Examples:
  battleship --classic --computer expert
  battleship < game.in > game.out
  battleship check -- java Battleship
  battleship serve --classic --play --host 0.0.0.0
  battleship join 192.168.1.20

Exit codes: 0 done, 1 the game could not be finished or a check failed,
2 bad command line, 129 hung up, 130 Ctrl-C, 141 the reader closed,
143 terminated.
`;
