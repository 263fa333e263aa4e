package tictactoe.testing;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import tictactoe.game.Game;
import tictactoe.game.Mark;
import tictactoe.game.Notation;
import tictactoe.game.Rules;
import tictactoe.game.Square;
import tictactoe.game.Turn;
import tictactoe.match.Match;
import tictactoe.match.Seat;
import tictactoe.text.Words;

/** Games for tests: written out, or made at random. */
public final class Games {
    private Games() {}

    /** A 3x3 game that X starts, from turns such as {@code 5,1,skip,9}. */
    public static Game classic(String turns) {
        return of(Rules.CLASSIC, Mark.X, turns);
    }

    /** The same between two people who gave no names. */
    public static Match everyday(String turns) {
        return new Match(Optional.empty(), Seat.ANYBODY, Seat.ANYBODY, classic(turns));
    }

    public static Game of(Rules rules, Mark starter, String turns) {
        Game game = Game.start(rules, starter);
        for (String turn : Words.items(turns)) {
            game = game.play(Notation.parseTurn(turn, rules));
        }
        return game;
    }

    /** Random games with some skips, of every shape and k, half of them played to the end. */
    public static Arbitrary<Game> any() {
        Arbitrary<Integer> side = Arbitraries.integers().between(1, Rules.MAX_SIDE);
        return Combinators.combine(side, side, Arbitraries.longs()).as((rows, columns, seed) -> {
            Random random = new Random(seed);
            int longestK = Math.min(Math.max(rows, columns), random.nextBoolean() ? 5 : Rules.MAX_SIDE);
            Rules rules = new Rules(rows, columns, 1 + random.nextInt(longestK));
            int turns = random.nextBoolean() ? Integer.MAX_VALUE : random.nextInt(rules.squareCount() + 1);
            Game game = Game.start(rules, random.nextBoolean() ? Mark.X : Mark.O);
            while (game.turnCount() < turns && !game.position().isOver()) {
                List<Square> moves = game.position().moves();
                Square square = moves.get(random.nextInt(moves.size()));
                game = game.play(random.nextInt(10) == 0 ? new Turn.Skip() : new Turn.Move(square));
            }
            return game;
        });
    }
}
