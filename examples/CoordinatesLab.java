import java.util.Random;
import java.util.Scanner;

/**
 * The coordinates lab in one file. A move is a row and a column, each from 0 to 2.
 *
 * <p>Run it with: java examples/CoordinatesLab.java
 */
public class CoordinatesLab {
    static final int SIZE = 3;
    static final char BLANK = ' ';
    static final char NOBODY = 'n';

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        char[][] board = new char[SIZE][SIZE];
        initializeBoard(board);
        char player = new Random().nextBoolean() ? 'X' : 'O';

        System.out.println("Game Starts!");
        display(board);
        while (checkWon(board) == NOBODY && !boardIsFull(board)) {
            System.out.println("Player " + player + " makes the next move.");
            System.out.print("Enter the x, y location, 0<=x<3, 0<=y<3: ");
            if (takeTurn(input, board, player)) {
                display(board);
                player = player == 'X' ? 'O' : 'X';
            }
        }

        // A full board can hold a line too, so look for a winner first.
        if (checkWon(board) != NOBODY) {
            System.out.println("Player " + checkWon(board) + " wins!");
        } else {
            System.out.println("This is a Draw game!");
        }
    }

    /** Sets every square to a blank. */
    static void initializeBoard(char[][] board) {
        for (int x = 0; x < SIZE; x++) {
            for (int y = 0; y < SIZE; y++) {
                board[x][y] = BLANK;
            }
        }
    }

    /** Prints the board. */
    static void display(char[][] board) {
        System.out.println("Current game board:");
        for (int x = 0; x < SIZE; x++) {
            if (x > 0) {
                System.out.println("-----------");
            }
            System.out.println(" " + board[x][0] + " | " + board[x][1] + " | " + board[x][2] + " ");
        }
    }

    /** Returns whether no blank is left. */
    static boolean boardIsFull(char[][] board) {
        for (int x = 0; x < SIZE; x++) {
            for (int y = 0; y < SIZE; y++) {
                if (board[x][y] == BLANK) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Places the mark and returns true. On a taken square it changes nothing and returns false. */
    static boolean assign(char[][] board, int x, int y, char mark) {
        if (board[x][y] != BLANK) {
            return false;
        }
        board[x][y] = mark;
        return true;
    }

    /** Returns 'X' or 'O' for three in a row, a column or a diagonal, and otherwise 'n'. */
    static char checkWon(char[][] board) {
        for (int i = 0; i < SIZE; i++) {
            if (isLine(board[i][0], board[i][1], board[i][2])) {
                return board[i][0];
            }
            if (isLine(board[0][i], board[1][i], board[2][i])) {
                return board[0][i];
            }
        }
        if (isLine(board[0][0], board[1][1], board[2][2]) || isLine(board[0][2], board[1][1], board[2][0])) {
            return board[1][1];
        }
        return NOBODY;
    }

    /** Three blanks are equal too, but they are not a line. */
    static boolean isLine(char first, char second, char third) {
        return first != BLANK && first == second && second == third;
    }

    /** Reads a move and makes it. Returns false, after saying why, if the player must be asked again. */
    static boolean takeTurn(Scanner input, char[][] board, char player) {
        if (!integerIsNext(input)) {
            return false;
        }
        int x = input.nextInt();
        if (!integerIsNext(input)) {
            return false;
        }
        int y = input.nextInt();

        if (x < 0 || x >= SIZE || y < 0 || y >= SIZE) {
            System.err.println("That is off the board: x and y go from 0 to 2.");
            return false;
        }
        if (!assign(board, x, y, player)) {
            System.err.println("That square is already taken.");
            return false;
        }
        return true;
    }

    /** Looks at the next word. A bad one must be thrown away, or it would be read again for ever. */
    static boolean integerIsNext(Scanner input) {
        if (!input.hasNext()) {
            System.err.println("The input ended before the game did.");
            System.exit(1);
        }
        if (input.hasNextInt()) {
            return true;
        }
        input.next();
        if (input.hasNextLine()) {
            input.nextLine();
        }
        System.err.println("That is not an integer from 0 to 2.");
        return false;
    }
}
