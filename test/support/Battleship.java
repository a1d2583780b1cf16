import java.util.Arrays;
import java.util.Scanner;

/** A right solution of the homework. Tests make faults in it by replacing text. */
public class Battleship {
    static Scanner input = new Scanner(System.in);
    static char[][][] boards = new char[2][5][5];
    static int[] hits = new int[2];

    public static void main(String[] args) throws Exception {
        System.out.println("Welcome to Battleship!\n");
        for (int player = 0; player < 2; player++) place(player);
        int me = 1;
        do {
            me = 1 - me;
            fire(me);
            if (hits[me] < 5) System.out.println();
        } while (hits[me] < 5);
        System.out.println("PLAYER " + (me + 1) + " WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!");
        System.out.println("\nFinal boards:\n");
        printBattleShip(boards[0], '@');
        System.out.println();
        printBattleShip(boards[1], '@');
        // The end.
    }

    static void place(int player) {
        char[][] board = boards[player];
        for (char[] row : board) Arrays.fill(row, '-');
        System.out.println("PLAYER " + (player + 1) + ", ENTER YOUR SHIPS' COORDINATES.");
        for (int ship = 1; ship <= 5; ship++) {
            int[] cell = ask("Enter ship " + ship + " location:", board, "@", "You already have a ship there");
            board[cell[0]][cell[1]] = '@';
        }
        printBattleShip(board, '@');
        System.out.print("\n".repeat(100));
    }

    static void fire(int me) throws Exception {
        char[][] board = boards[1 - me];
        int[] cell = ask("Player " + (me + 1) + ", enter hit row/column:", board, "XO", "You already fired on this spot");
        if (board[cell[0]][cell[1]] == '@') {
            board[cell[0]][cell[1]] = 'X';
            hits[me]++;
            System.out.println("PLAYER " + (me + 1) + " HIT PLAYER " + (2 - me) + "'s SHIP!");
        } else {
            board[cell[0]][cell[1]] = 'O';
            System.out.println("PLAYER " + (me + 1) + " MISSED!");
        }
        printBattleShip(board, '-');
    }

    static int[] ask(String prompt, char[][] board, String taken, String complaint) {
        while (true) {
            System.out.println(prompt);
            int row = input.nextInt(), column = input.nextInt();
            if (row < 0 || row > 4 || column < 0 || column > 4) {
                System.out.println("Invalid coordinates. Choose different coordinates.");
            } else if (taken.indexOf(board[row][column]) >= 0) {
                System.out.println(complaint + ". Choose different coordinates.");
            } else {
                return new int[] {row, column};
            }
        }
    }

    static void printBattleShip(char[][] board, char ship) {
        System.out.println("  0 1 2 3 4 ");
        for (int row = 0; row < 5; row++) {
            System.out.print(row + " ");
            for (char mark : board[row]) System.out.print((mark == '@' ? ship : mark) + " ");
            System.out.println();
        }
    }
}
