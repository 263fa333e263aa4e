package tictactoe.engine.tactics;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import tictactoe.engine.search.Deadline;
import tictactoe.game.Game;
import tictactoe.game.Mark;
import tictactoe.game.Position;
import tictactoe.game.Rules;
import tictactoe.game.Square;

/** Positions and deadlines that are the same on every machine. */
final class Samples {
    private Samples() {}

    /** A deadline that passes after so many looks at it. */
    static Deadline looks(long count) {
        return Deadline.after(Duration.ofNanos(count), new AtomicLong()::getAndIncrement);
    }

    /** Scatters marks, none of which threatens to win, until this many squares are free or no more will fit. */
    static Position quiet(Rules rules, int free, Random random) {
        Position position =
                Game.start(rules, random.nextBoolean() ? Mark.X : Mark.O).position();
        for (int tries = 0; tries < 3 * rules.squareCount() && position.moves().size() > free; tries++) {
            List<Square> moves = position.moves();
            Position next = position.play(moves.get(random.nextInt(moves.size())));
            position = next.isOver() || new Grid(next).wins(Grid.WAITER).length > 0 ? position.skip() : next;
        }
        return position;
    }
}
