import java.util.Scanner;

/** A right solution with everything in main, and each player's code written out. */
public class Inline {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        char[][] one = new char[5][5];
        char[][] two = new char[5][5];
        char[][] shotsOfOne = new char[5][5];
        char[][] shotsOfTwo = new char[5][5];
        for (int r = 0; r < 5; r++) {
            for (int c = 0; c < 5; c++) {
                one[r][c] = '-';
                two[r][c] = '-';
                shotsOfOne[r][c] = '-';
                shotsOfTwo[r][c] = '-';
            }
        }
        System.out.println("Welcome to Battleship!\n");

        System.out.println("PLAYER 1, ENTER YOUR SHIPS' COORDINATES.");
        int placed = 0;
        while (placed < 5) {
            System.out.println("Enter ship " + (placed + 1) + " location:");
            int row = input.nextInt();
            int column = input.nextInt();
            if (row < 0 || row > 4 || column < 0 || column > 4) {
                System.out.println("Invalid coordinates. Choose different coordinates.");
            } else if (one[row][column] == '@') {
                System.out.println("You already have a ship there. Choose different coordinates.");
            } else {
                one[row][column] = '@';
                placed++;
            }
        }
        printBattleShip(one);
        for (int line = 0; line < 100; line++) {
            System.out.println();
        }

        System.out.println("PLAYER 2, ENTER YOUR SHIPS' COORDINATES.");
        placed = 0;
        while (placed < 5) {
            System.out.println("Enter ship " + (placed + 1) + " location:");
            int row = input.nextInt();
            int column = input.nextInt();
            if (row < 0 || row > 4 || column < 0 || column > 4) {
                System.out.println("Invalid coordinates. Choose different coordinates.");
            } else if (two[row][column] == '@') {
                System.out.println("You already have a ship there. Choose different coordinates.");
            } else {
                two[row][column] = '@';
                placed++;
            }
        }
        printBattleShip(two);
        for (int line = 0; line < 100; line++) {
            System.out.println();
        }

        int hitsOfOne = 0;
        int hitsOfTwo = 0;
        while (true) {
            boolean fired = false;
            do {
                System.out.println("Player 1, enter hit row/column:");
                int row = input.nextInt();
                int column = input.nextInt();
                if (row < 0 || row > 4 || column < 0 || column > 4) {
                    System.out.println("Invalid coordinates. Choose different coordinates.");
                } else if (shotsOfOne[row][column] != '-') {
                    System.out.println("You already fired on this spot. Choose different coordinates.");
                } else if (two[row][column] == '@') {
                    System.out.println("PLAYER 1 HIT PLAYER 2's SHIP!");
                    two[row][column] = 'X';
                    shotsOfOne[row][column] = 'X';
                    hitsOfOne++;
                    fired = true;
                } else {
                    System.out.println("PLAYER 1 MISSED!");
                    two[row][column] = 'O';
                    shotsOfOne[row][column] = 'O';
                    fired = true;
                }
            } while (!fired);
            printBattleShip(shotsOfOne);
            if (hitsOfOne == 5) {
                System.out.println("PLAYER 1 WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!");
                break;
            }
            System.out.println();

            fired = false;
            do {
                System.out.println("Player 2, enter hit row/column:");
                int row = input.nextInt();
                int column = input.nextInt();
                if (row < 0 || row > 4 || column < 0 || column > 4) {
                    System.out.println("Invalid coordinates. Choose different coordinates.");
                } else if (shotsOfTwo[row][column] != '-') {
                    System.out.println("You already fired on this spot. Choose different coordinates.");
                } else if (one[row][column] == '@') {
                    System.out.println("PLAYER 2 HIT PLAYER 1's SHIP!");
                    one[row][column] = 'X';
                    shotsOfTwo[row][column] = 'X';
                    hitsOfTwo++;
                    fired = true;
                } else {
                    System.out.println("PLAYER 2 MISSED!");
                    one[row][column] = 'O';
                    shotsOfTwo[row][column] = 'O';
                    fired = true;
                }
            } while (!fired);
            printBattleShip(shotsOfTwo);
            if (hitsOfTwo == 5) {
                System.out.println("PLAYER 2 WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!");
                break;
            }
            System.out.println();
        }
        System.out.println("\nFinal boards:\n");
        printBattleShip(one);
        System.out.println();
        printBattleShip(two);
    }

    static void printBattleShip(char[][] board) {
        System.out.println("  0 1 2 3 4 ");
        for (int row = 0; row < 5; row++) {
            System.out.print(row + " ");
            for (int column = 0; column < 5; column++) {
                System.out.print(board[row][column] + " ");
            }
            System.out.println();
        }
    }
}
