package tictactoe.console;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tictactoe.game.Outcome;
import tictactoe.game.Square;
import tictactoe.lab.Lab;
import tictactoe.match.Match;
import tictactoe.text.Line;
import tictactoe.text.Printable;
import tictactoe.text.Words;
import tictactoe.view.LabGrid;
import tictactoe.view.Terminal;

/** The coordinates lab, word for word. Input is a stream of words, as C++ reads it, so line ends do not matter. */
final class CoordinatesDialect implements Dialect {
    private final Terminal terminal;
    private final Deque<String> restOfLine = new ArrayDeque<>();

    CoordinatesDialect(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void greet(Match match) {
        terminal.println("Game Starts!");
    }

    @Override
    public void showBoard(Match match) {
        terminal.println("Current game board:");
        terminal.print(LabGrid.blank(match.game().position().board()));
    }

    @Override
    public void prompt(Match match) {
        terminal.println("Player " + match.toMove() + " makes the next move.");
        terminal.print("Enter the x, y location, 0<=x<3, 0<=y<3: ");
    }

    @Override
    public Action read(Match match) throws IOException {
        List<Integer> pair = new ArrayList<>();
        while (pair.size() < 2) {
            Optional<Action> interruption = refill();
            if (interruption.isPresent()) {
                return interruption.get();
            }
            String word = restOfLine.remove();
            OptionalInt integer = Words.integer(word);
            if (integer.isEmpty()) {
                restOfLine.clear();
                return new Action.Invalid(Printable.quote(word)
                        + " is not an integer: type the row, a space and the column, such as 0 2");
            }
            pair.add(integer.getAsInt());
        }
        return match.game().rules().contains(pair.get(0), pair.get(1))
                ? new Action.Move(new Square(pair.get(0), pair.get(1)))
                : new Action.Invalid("that is off the board: x and y go from 0 to 2");
    }

    /** Reads lines until there is a word, and returns what got in the way, if anything did. */
    private Optional<Action> refill() throws IOException {
        while (restOfLine.isEmpty()) {
            Optional<Line> line = terminal.in().next();
            if (line.isEmpty()) {
                return Optional.of(Action.Command.END_OF_INPUT);
            }
            Optional<String> defect = line.get().defect();
            if (defect.isPresent()) {
                return Optional.of(new Action.Invalid(defect.get()));
            }
            restOfLine.addAll(Words.of(line.get().text()));
        }
        return Optional.empty();
    }

    @Override
    public String spell(Square square, Match match) {
        return square.row() + " " + square.column();
    }

    @Override
    public void announce(Outcome outcome, Match match) {
        terminal.println(Lab.lastLine(outcome));
    }
}
