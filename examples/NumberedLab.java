import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/**
 * The numbered lab in one file. A move is a number from 1 to 9, and invalid input costs the turn.
 *
 * <p>Run it with: java examples/NumberedLab.java
 *
 * <p>To draw the game on BRIDGES too, set BRIDGES_USER and BRIDGES_API_KEY and add an assignment number that you have
 * not used yet. A server's address may follow the number.
 */
public class NumberedLab {
    static final int SIZE = 3;
    static final char FREE = ' ';

    public static void main(String[] args) throws InterruptedException {
        Bridges bridges = args.length > 0 ? new Bridges(args) : null;
        Scanner input = new Scanner(System.in);
        char[][] board = {{FREE, FREE, FREE}, {FREE, FREE, FREE}, {FREE, FREE, FREE}};
        List<String> frames = new ArrayList<>();
        frames.add(Picture.frame(board, "Tic-tac-toe"));

        // Turns can be lost, so counting to nine would not tell when the board is full.
        char player = 'X';
        display(board);
        while (!hasLine(board, 'X') && !hasLine(board, 'O') && !isFull(board)) {
            String problem = place(board, readLine(input, player), player);
            if (problem != null) {
                System.err.println(problem + " Player " + player + " loses the turn.");
            }
            display(board);
            frames.add(Picture.frame(board, "Player " + player + (problem == null ? " moved" : " lost the turn")));
            player = player == 'X' ? 'O' : 'X';
        }

        String result = "This is a Draw game!";
        if (hasLine(board, 'X')) {
            result = "Player X wins!";
        } else if (hasLine(board, 'O')) {
            result = "Player O wins!";
        }
        System.out.println(result);
        frames.set(frames.size() - 1, Picture.frame(board, result));
        if (bridges != null) {
            System.out.println(bridges.upload(frames));
        }
    }

    /** Prints the board, with its number on each free square. */
    static void display(char[][] board) {
        System.out.println();
        for (int row = 0; row < SIZE; row++) {
            if (row > 0) {
                System.out.println("-----------");
            }
            System.out.println(" " + show(board, row, 0) + " | " + show(board, row, 1) + " | " + show(board, row, 2));
        }
        System.out.println();
    }

    /** Returns a square's number, or its mark: in blue for X and orange for O, when on a terminal. */
    static String show(char[][] board, int row, int column) {
        char mark = board[row][column];
        if (mark == FREE) {
            return "" + (row * SIZE + column + 1);
        }
        if (System.console() == null || System.getenv("NO_COLOR") != null) {
            return "" + mark;
        }
        return (mark == 'X' ? "\033[38;5;33m" : "\033[38;5;208m") + mark + "\033[0m";
    }

    /** Asks until it gets a line that is not blank. */
    static String readLine(Scanner input, char player) {
        String line = "";
        while (line.isEmpty()) {
            System.out.print("Player " + player + ", choose a square (1-9): ");
            if (!input.hasNextLine()) {
                stop(1, "The input ended before the game did.");
            }
            line = input.nextLine().strip();
        }
        return line;
    }

    /** Makes the move that was typed and returns null, or changes nothing and returns what is wrong. */
    static String place(char[][] board, String line, char player) {
        if (!line.matches("[+-]?[0-9]+")) {
            return "That is not one integer.";
        }
        // Testing the text first means that a number too long for an int cannot crash parseInt.
        if (!line.matches("[+]?0*[1-9]")) {
            return "That is not from 1 to 9.";
        }
        int index = Integer.parseInt(line) - 1;
        int row = index / SIZE;
        int column = index % SIZE;
        if (board[row][column] != FREE) {
            return "That square is already taken.";
        }
        board[row][column] = player;
        return null;
    }

    /** Returns whether this mark fills a row, a column or a diagonal. */
    static boolean hasLine(char[][] board, char mark) {
        for (int i = 0; i < SIZE; i++) {
            boolean row = board[i][0] == mark && board[i][1] == mark && board[i][2] == mark;
            boolean column = board[0][i] == mark && board[1][i] == mark && board[2][i] == mark;
            if (row || column) {
                return true;
            }
        }
        boolean falling = board[0][0] == mark && board[1][1] == mark && board[2][2] == mark;
        boolean rising = board[2][0] == mark && board[1][1] == mark && board[0][2] == mark;
        return falling || rising;
    }

    static boolean isFull(char[][] board) {
        for (char[] row : board) {
            for (char mark : row) {
                if (mark == FREE) {
                    return false;
                }
            }
        }
        return true;
    }

    static void stop(int exitCode, String message) {
        System.err.println(message);
        System.exit(exitCode);
    }

    /** Describes a board in the JSON that BRIDGES draws. Each square is 100 wide, and y points up. */
    static class Picture {
        static final String FRAME = """
                {"visual": "SymbolCollectionV2", "title": "%s", "coord_system_type": "cartesian",
                 "description": "Press the right arrow key to step through the turns to the result.",
                 "domainX": [0, 300], "domainY": [0, 300], "symbols": [%s]}""";
        static final String BOX = """
                {"ID": %s, "type": "rect", "lowerleftcorner": [%s, %s], "width": 100, "height": 100,
                 "fill-color": "none", "stroke-color": "black", "stroke-width": 2}""";
        static final String TEXT = """
                {"ID": %s, "type": "text", "text": "%s", "anchor-location": [%s, %s], "font-size": 50,
                 "anchor-alignmentLR": "middle", "anchor-alignmentTB": "middle", "fill-color": "%s"}""";

        static String frame(char[][] board, String title) {
            List<String> symbols = new ArrayList<>();
            for (int row = 0; row < SIZE; row++) {
                for (int column = 0; column < SIZE; column++) {
                    int x = 100 * column;
                    int y = 100 * (SIZE - 1 - row);
                    char mark = board[row][column];
                    String text = mark == FREE ? "" + (row * SIZE + column + 1) : "" + mark;
                    String colour = mark == 'X' ? "#0072b2" : mark == 'O' ? "#d55e00" : "gray";
                    // Every symbol needs an ID of its own; its place in the list will do.
                    symbols.add(String.format(BOX, symbols.size(), x, y));
                    symbols.add(String.format(TEXT, symbols.size(), text, x + 50, y + 50, colour));
                }
            }
            return String.format(FRAME, title, String.join(",", symbols));
        }
    }

    /** One assignment on a BRIDGES server. The key comes from the environment, so this file is safe to hand in. */
    static class Bridges {
        final HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        final String number;
        final String user;
        final String key;
        final String server;

        /** The FORCE_BRIDGES settings come first: a marker uses them to keep your link safe. */
        Bridges(String[] args) throws InterruptedException {
            number = setting("FORCE_BRIDGES_ASSIGNMENT", args[0]);
            user = encode(setting("FORCE_BRIDGES_USERNAME", setting("BRIDGES_USER", setting("BRIDGES_USER_NAME", ""))));
            key = encode(setting("FORCE_BRIDGES_APIKEY", setting("BRIDGES_API_KEY", "")));
            server = address(setting("FORCE_BRIDGES_APISERVER", args.length > 1 ? args[1] : "live"));
            if (!number.matches("[0-9]{1,9}") || !server.matches("https?://[\\w.-]+(:[0-9]+)?")) {
                stop(2, "Give an assignment number and, if you like, a server such as http://127.0.0.1:3000.");
            }
            if (user.isEmpty() || key.isEmpty()) {
                stop(2, "Set BRIDGES_USER and BRIDGES_API_KEY. Both are on " + server + "/profile.");
            }
            // Frame 00 erases whatever the assignment held, so make sure that it holds nothing.
            if (send("/assignmentJSON/" + number + ".00/" + user, null) != 404) {
                stop(2, "Assignment " + number + " may be in use. Choose another number.");
            }
        }

        /** Sends the frames one after the other and returns the link to hand in. */
        String upload(List<String> frames) throws InterruptedException {
            for (int i = 0; i < frames.size(); i++) {
                String id = number + (i < 10 ? ".0" : ".") + i;
                int status = send("/assignments/" + id + "?apikey=" + key + "&username=" + user, frames.get(i));
                if (status != 200) {
                    stop(1, "The upload failed: " + (status == 401 ? "wrong user name or key." : "status " + status));
                }
            }
            System.err.println("The upload is public, and shows your account's e-mail address.");
            return server + "/assignments/" + number + "/" + user;
        }

        /** Sends the JSON, or only asks if there is none, and returns the reply's status. */
        int send(String path, String json) throws InterruptedException {
            HttpRequest.Builder request =
                    HttpRequest.newBuilder(URI.create(server + path)).timeout(Duration.ofSeconds(20));
            if (json != null) {
                request.header("Content-Type", "application/json").POST(HttpRequest.BodyPublishers.ofString(json));
            }
            try {
                return client.send(request.build(), HttpResponse.BodyHandlers.discarding())
                        .statusCode();
            } catch (IOException failure) {
                // The address holds the key, so it is never printed.
                stop(1, server + " did not answer. Leave out the assignment number to play without it.");
                return 0;
            }
        }

        static String address(String name) {
            return switch (name) {
                case "live" -> "https://assignments.bridgesuncc.org";
                case "local" -> "http://127.0.0.1:3000";
                default -> name.replaceAll("/$", "");
            };
        }

        static String setting(String name, String otherwise) {
            String value = System.getenv(name);
            return value == null || value.isBlank() ? otherwise : value.strip();
        }

        static String encode(String text) {
            return URLEncoder.encode(text, StandardCharsets.UTF_8);
        }
    }
}
