package tictactoe.engine.tactics;

import java.util.Arrays;
import java.util.List;
import tictactoe.game.Mark;
import tictactoe.game.Position;
import tictactoe.game.Square;

/** What a player sees in a position at a glance, with no search. One thread at a time. */
public final class Threats {
    private final Grid grid;
    private final Mark toMove;

    public Threats(Position position) {
        grid = new Grid(position);
        toMove = position.toMove();
    }

    /** Returns the squares where this mark would complete a line. */
    public List<Square> wins(Mark mark) {
        return grid.squares(grid.wins(side(mark)));
    }

    /** Returns the squares where this mark would make two new threats at once. */
    public List<Square> forks(Mark mark) {
        int side = side(mark);
        return grid.squares(Arrays.stream(grid.squaresOfLines(side, 2, 2))
                .filter(square -> grid.threatsAfter(side, square).length > 1)
                .toArray());
    }

    /** Returns up to {@code count} of these free squares: those that do most for the lines of the side to move, and against the other's. */
    public List<Square> mostAppealing(List<Square> squares, int count) {
        return grid.squares(new MoveOrder(grid).best(Grid.MOVER, grid.indexes(squares), count));
    }

    private int side(Mark mark) {
        return mark == toMove ? Grid.MOVER : Grid.WAITER;
    }
}
