import java.util.Scanner;

/** A right solution with an object for each player, and its cells in lists. It reads whole lines. */
public class Players {
    static final int SIZE = 5;
    static final int SHIPS = 5;
    static Scanner input = new Scanner(System.in);

    static class Player {
        int number;
        int[][] ships = new int[SHIPS][2];
        int shipCount = 0;
        int[][] shots = new int[SIZE * SIZE][2];
        int shotCount = 0;
        int afloat = SHIPS;

        Player(int number) {
            this.number = number;
        }

        boolean hasShip(int row, int column) {
            for (int n = 0; n < shipCount; n++) {
                if (ships[n][0] == row && ships[n][1] == column) return true;
            }
            return false;
        }

        boolean hasFired(int row, int column) {
            for (int n = 0; n < shotCount; n++) {
                if (shots[n][0] == row && shots[n][1] == column) return true;
            }
            return false;
        }
    }

    public static void main(String[] args) {
        System.out.println("Welcome to Battleship!\n");
        Player first = new Player(1);
        Player second = new Player(2);
        place(first, second);
        place(second, first);
        boolean isFirstsTurn = true;
        boolean isOver = false;
        do {
            Player shooter = isFirstsTurn ? first : second;
            Player target = isFirstsTurn ? second : first;
            fire(shooter, target);
            if (target.afloat <= 0) {
                System.out.println("PLAYER " + shooter.number + " WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!");
                isOver = true;
            } else {
                System.out.println();
            }
            isFirstsTurn = !isFirstsTurn;
        } while (!isOver);
        System.out.println("\nFinal boards:\n");
        printBattleShip(first, second, true);
        System.out.println();
        printBattleShip(second, first, true);
    }

    static int[] ask(String prompt) {
        while (true) {
            System.out.println(prompt);
            String[] words = input.nextLine().split(" ");
            int row = Integer.parseInt(words[0]);
            int column = Integer.parseInt(words[1]);
            if (row > -1 && column > -1 && row <= SIZE - 1 && column <= SIZE - 1) {
                return new int[] {row, column};
            }
            System.out.println("Invalid coordinates. Choose different coordinates.");
        }
    }

    static void place(Player player, Player other) {
        System.out.println("PLAYER " + player.number + ", ENTER YOUR SHIPS' COORDINATES.");
        while (player.shipCount != SHIPS) {
            int[] cell = ask("Enter ship " + (player.shipCount + 1) + " location:");
            if (player.hasShip(cell[0], cell[1])) {
                System.out.println("You already have a ship there. Choose different coordinates.");
            } else {
                player.ships[player.shipCount++] = cell;
            }
        }
        printBattleShip(player, other, true);
        System.out.print("\n".repeat(100));
    }

    static void fire(Player shooter, Player target) {
        String prompt = "Player " + shooter.number + ", enter hit row/column:";
        int[] cell = ask(prompt);
        while (shooter.hasFired(cell[0], cell[1])) {
            System.out.println("You already fired on this spot. Choose different coordinates.");
            cell = ask(prompt);
        }
        shooter.shots[shooter.shotCount++] = cell;
        if (target.hasShip(cell[0], cell[1])) {
            target.afloat -= 1;
            System.out.println("PLAYER " + shooter.number + " HIT PLAYER " + target.number + "'s SHIP!");
        } else {
            System.out.println("PLAYER " + shooter.number + " MISSED!");
        }
        printBattleShip(target, shooter, false);
    }

    static void printBattleShip(Player owner, Player other, boolean showsShips) {
        System.out.println("  0 1 2 3 4 ");
        for (int row = 0; row < SIZE; row++) {
            String line = row + " ";
            for (int column = 0; column < SIZE; column++) {
                boolean isShip = owner.hasShip(row, column);
                if (other.hasFired(row, column)) {
                    line += isShip ? "X " : "O ";
                } else {
                    line += isShip && showsShips ? "@ " : "- ";
                }
            }
            System.out.println(line);
        }
    }
}
