package tictactoe.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rules, who started, and the turns so far. Playing returns a new game and leaves this one as it was. */
public final class Game {
    /** Each game points to the one before it, so a turn and an undo cost the same however long the game is. */
    private record Step(Game before, Turn turn) {}

    private final @Nullable Step last;
    private final int turnCount;
    private final Position position;

    private Game(@Nullable Step last, Position position) {
        this.last = last;
        this.turnCount = last == null ? 0 : last.before.turnCount + 1;
        this.position = position;
    }

    /** Returns a game on an empty board. */
    public static Game start(Rules rules, Mark starter) {
        return new Game(null, Position.of(Board.empty(rules), starter));
    }

    /** Returns the board's shape and the length of a winning line. */
    public Rules rules() {
        return position.rules();
    }

    /** Returns who had the first turn. */
    public Mark starter() {
        return turnCount % 2 == 0 ? position.toMove() : position.toMove().opponent();
    }

    /** Returns the board and the side to move as they are now. */
    public Position position() {
        return position;
    }

    /** Returns how many turns there have been, skips included. */
    public int turnCount() {
        return turnCount;
    }

    /** Returns every turn, the first one first. */
    public List<Turn> turns() {
        Deque<Turn> turns = new ArrayDeque<>();
        for (Step step = last; step != null; step = step.before.last) {
            turns.addFirst(step.turn);
        }
        return List.copyOf(turns);
    }

    /** Returns the square that the latest turn took: nothing at the start and after a skip. */
    public Optional<Square> lastMove() {
        return last != null && last.turn instanceof Turn.Move move ? Optional.of(move.square()) : Optional.empty();
    }

    /**
     * Returns the game after the side to move takes a square.
     *
     * @throws IllegalMoveException if the square is taken or off the board, or the game is over
     */
    public Game play(Square square) {
        return play(new Turn.Move(square));
    }

    /**
     * Returns the game after a move or a skip.
     *
     * @throws IllegalMoveException if the square is taken or off the board, or the game is over
     */
    public Game play(Turn turn) {
        Position next = turn instanceof Turn.Move move ? position.play(move.square()) : position.skip();
        return new Game(new Step(this, turn), next);
    }

    /**
     * Returns the game as it was before its latest turn.
     *
     * @throws IllegalStateException if there has been no turn
     */
    public Game undo() {
        if (last == null) {
            throw new IllegalStateException("there is no turn to undo");
        }
        return last.before;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Game game && position.equals(game.position) && turns().equals(game.turns());
    }

    @Override
    public int hashCode() {
        return position.hashCode();
    }

    /** Returns the turns as {@link Notation#parseTurn} reads them, with commas between: {@code 5,1,skip,9}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (Turn turn : turns()) {
            text.append(text.isEmpty() ? "" : ",");
            text.append(turn instanceof Turn.Move move ? rules().numberOf(move.square()) : Notation.SKIP);
        }
        return text.toString();
    }
}
