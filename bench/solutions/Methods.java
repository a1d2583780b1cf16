import java.util.Arrays;
import java.util.Scanner;

/** A right solution of static methods, which are given the players' numbers and boards. */
public class Methods {
    static Scanner input = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.println("Welcome to Battleship!\n");
        char[][] fleet1 = place(1);
        char[][] fleet2 = place(2);
        char[][] history1 = emptyBoard();
        char[][] history2 = emptyBoard();
        int winner = 0;
        int turn = 1;
        while (winner == 0) {
            if (turn == 1) {
                fire(1, 2, fleet2, history1);
                turn = 2;
            } else {
                fire(2, 1, fleet1, history2);
                turn = 1;
            }
            if (isSunk(fleet2)) {
                winner = 1;
            } else if (isSunk(fleet1)) {
                winner = 2;
            } else {
                System.out.println();
            }
        }
        System.out.println("PLAYER " + winner + " WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!");
        System.out.println("\nFinal boards:\n");
        printBattleShip(fleet1);
        System.out.println();
        printBattleShip(fleet2);
    }

    static char[][] emptyBoard() {
        char[][] board = new char[5][5];
        for (char[] row : board) {
            Arrays.fill(row, '-');
        }
        return board;
    }

    static boolean isOnBoard(int row, int column) {
        return row >= 0 && row < 5 && column >= 0 && column < 5;
    }

    static char[][] place(int player) {
        char[][] fleet = emptyBoard();
        System.out.println("PLAYER " + player + ", ENTER YOUR SHIPS' COORDINATES.");
        for (int ship = 1; ship <= 5; ship++) {
            boolean isPlaced = false;
            do {
                System.out.println("Enter ship " + ship + " location:");
                int row = input.nextInt();
                int column = input.nextInt();
                if (!isOnBoard(row, column)) {
                    System.out.println("Invalid coordinates. Choose different coordinates.");
                } else if (fleet[row][column] != '-') {
                    System.out.println("You already have a ship there. Choose different coordinates.");
                } else {
                    fleet[row][column] = '@';
                    isPlaced = true;
                }
            } while (!isPlaced);
        }
        printBattleShip(fleet);
        for (int line = 1; line <= 100; line++) {
            System.out.println();
        }
        return fleet;
    }

    static void fire(int player, int other, char[][] fleet, char[][] history) {
        int row;
        int column;
        boolean isGood;
        do {
            System.out.println("Player " + player + ", enter hit row/column:");
            row = input.nextInt();
            column = input.nextInt();
            isGood = true;
            if (!isOnBoard(row, column)) {
                System.out.println("Invalid coordinates. Choose different coordinates.");
                isGood = false;
            } else if (history[row][column] == 'X' || history[row][column] == 'O') {
                System.out.println("You already fired on this spot. Choose different coordinates.");
                isGood = false;
            }
        } while (!isGood);
        if (fleet[row][column] == '@') {
            System.out.println("PLAYER " + player + " HIT PLAYER " + other + "'s SHIP!");
            fleet[row][column] = 'X';
        } else {
            System.out.println("PLAYER " + player + " MISSED!");
            fleet[row][column] = 'O';
        }
        history[row][column] = fleet[row][column];
        printBattleShip(history);
    }

    static boolean isSunk(char[][] fleet) {
        for (int row = 0; row < 5; row++) {
            for (int column = 0; column < 5; column++) {
                if (fleet[row][column] == '@') {
                    return false;
                }
            }
        }
        return true;
    }

    static void printBattleShip(char[][] board) {
        System.out.print("  ");
        for (int column = 0; column < 5; column++) {
            System.out.print(column + " ");
        }
        System.out.println();
        for (int row = 0; row < 5; row++) {
            System.out.print(row + " ");
            for (char sign : board[row]) {
                System.out.print(sign + " ");
            }
            System.out.println();
        }
    }
}
