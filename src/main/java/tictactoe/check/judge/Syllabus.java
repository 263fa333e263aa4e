package tictactoe.check.judge;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.game.Board;
import tictactoe.game.Mark;
import tictactoe.game.Position;
import tictactoe.game.Rules;
import tictactoe.game.Square;

/**
 * The games that every program plays, shortest first. Each player wins on each line; the first player does so with the
 * last move too; and each holds every three squares that are no line, so that no false line can hide.
 */
final class Syllabus {
    static final List<Square> SQUARES = Rules.CLASSIC.squares();

    static final List<List<Square>> LINES =
            subsets(SQUARES, 3).stream().filter(Syllabus::hasLine).toList();

    /** Enough for a majority to show how a draw is announced. */
    private static final int DRAWS = 3;

    static final List<List<Square>> GAMES = games();

    static final List<Square> WON_WITH_THE_LAST_MOVE = GAMES.stream()
            .filter(game -> game.size() == 9 && !linesOf(game).isEmpty())
            .findFirst()
            .orElseThrow();

    /** Three squares in one player's hands. */
    private record Holding(boolean starter, Set<Square> squares) {}

    private Syllabus() {}

    /** Returns a game that is won on the line, by the starter or not. Both begin with the same move, off the line. */
    static List<Square> winOn(List<Square> line, boolean byStarter) {
        List<Square> others = harmless(line);
        if (!byStarter) {
            return alternate(others, line);
        }
        List<Square> own =
                Stream.concat(Stream.of(others.get(0)), line.stream()).toList();
        return alternate(own, harmless(own));
    }

    /** Returns shorter games, the shortest first, in which either player makes the last move after fewer of its own. */
    static List<List<Square>> shorterThan(List<Square> game) {
        List<Square> earlier = game.subList(0, game.size() - 1);
        List<Square> own = movesOf(game.size() % 2 == 1, earlier);
        List<Square> other = movesOf(game.size() % 2 == 0, earlier);
        List<List<Square>> games = new ArrayList<>();
        for (int length = 1; length < game.size(); length++) {
            List<Square> replies = other.subList(0, length / 2);
            for (List<Square> kept : subsets(own, (length - 1) / 2)) {
                List<Square> moves =
                        new ArrayList<>(length % 2 == 1 ? alternate(kept, replies) : alternate(replies, kept));
                moves.add(game.get(game.size() - 1));
                games.add(moves);
            }
        }
        return games;
    }

    /** Returns the ways to choose some of the squares, keeping their order. */
    static List<List<Square>> subsets(List<Square> squares, int size) {
        return IntStream.range(0, 1 << squares.size())
                .filter(chosen -> Integer.bitCount(chosen) == size)
                .mapToObj(chosen -> IntStream.range(0, squares.size())
                        .filter(i -> (chosen >> i & 1) == 1)
                        .mapToObj(squares::get)
                        .toList())
                .toList();
    }

    private static List<Square> alternate(List<Square> starter, List<Square> other) {
        return IntStream.range(0, starter.size() + other.size())
                .mapToObj(turn -> (turn % 2 == 0 ? starter : other).get(turn / 2))
                .toList();
    }

    static List<Square> movesOf(boolean starter, List<Square> game) {
        return IntStream.range(0, game.size())
                .filter(turn -> (turn % 2 == 0) == starter)
                .mapToObj(game::get)
                .toList();
    }

    static boolean hasLine(List<Square> squares) {
        Board board = Board.empty(Rules.CLASSIC);
        for (Square square : squares) {
            board = board.with(square, Mark.X);
        }
        return Position.of(board, Mark.O).isOver();
    }

    private static List<List<Square>> games() {
        List<List<Square>> games = new ArrayList<>();
        LINES.forEach(line -> games.add(alternate(line, harmless(line).subList(0, 2))));
        LINES.forEach(line -> games.add(winOn(line, false)));
        List<List<Square>> full = fullGames();
        List<List<List<Square>>> finishes =
                new ArrayList<>(LINES.stream().map(List::of).toList());
        finishes.add(List.of(LINES.get(0), LINES.get(2)));
        for (List<List<Square>> lines : finishes) {
            games.add(mostUseful(full.stream().filter(game -> linesOf(game).equals(lines)), games));
        }
        for (int i = 0; i < DRAWS; i++) {
            games.add(mostUseful(full.stream().filter(game -> linesOf(game).isEmpty()), games));
        }
        Set<Holding> all = holdings(full.stream());
        while (!holdings(games.stream()).containsAll(all)) {
            games.add(mostUseful(full.stream(), games));
        }
        return List.copyOf(games);
    }

    /** Returns a game of nine moves for each final board and each last move that can lead to it. */
    private static List<List<Square>> fullGames() {
        List<List<Square>> games = new ArrayList<>();
        for (List<Square> other : subsets(SQUARES, 4)) {
            List<Square> starter = new ArrayList<>(without(other));
            for (int i = 0; i < starter.size() && !hasLine(other); i++) {
                Collections.rotate(starter, 1);
                if (!hasLine(starter.subList(0, 4))) {
                    games.add(alternate(starter, other));
                }
            }
        }
        return games;
    }

    private static List<Square> mostUseful(Stream<List<Square>> candidates, List<List<Square>> chosen) {
        Set<Holding> covered = holdings(chosen.stream());
        return candidates
                .max(Comparator.comparingLong(game -> holdings(Stream.of(game)).stream()
                        .filter(holding -> !covered.contains(holding))
                        .count()))
                .orElseThrow();
    }

    /** Only what is held while the game must go on counts: an ending could be put down to something else. */
    private static Set<Holding> holdings(Stream<List<Square>> games) {
        return games.map(game -> game.subList(0, game.size() - 1))
                .flatMap(open -> Stream.of(true, false)
                        .flatMap(starter -> subsets(movesOf(starter, open), 3).stream()
                                .map(three -> new Holding(starter, new HashSet<>(three)))))
                .collect(toSet());
    }

    private static List<List<Square>> linesOf(List<Square> game) {
        return LINES.stream().filter(movesOf(true, game)::containsAll).toList();
    }

    /** Returns three other squares that are no line. */
    private static List<Square> harmless(List<Square> taken) {
        return subsets(without(taken), 3).stream()
                .filter(three -> !hasLine(three))
                .findFirst()
                .orElseThrow();
    }

    private static List<Square> without(List<Square> taken) {
        return SQUARES.stream().filter(square -> !taken.contains(square)).toList();
    }
}
