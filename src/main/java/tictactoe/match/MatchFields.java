package tictactoe.match;

import java.util.Optional;
import java.util.function.Function;
import tictactoe.game.Game;
import tictactoe.game.Mark;
import tictactoe.game.Notation;
import tictactoe.game.Rules;
import tictactoe.lab.Lab;
import tictactoe.text.Words;

/** Named fields that set up a match: the lines of a saved game, or the parts of the page's address. */
public interface MatchFields {
    String NO_LAB = "none";

    /** Returns a field's parsed value, or the default if it is absent. A wrong one is refused with its place. */
    <T> T field(String name, Function<String, T> parser, T otherwise);

    /** Returns the match between these players, before its first turn. */
    default Match start(Seat x, Seat o) {
        Rules usual = field("board", Notation::parseSize, Rules.CLASSIC);
        Rules rules = field("k", k -> Notation.parseK(k, usual), usual);
        Game game = Game.start(rules, field("first", Notation::parseMark, Mark.X));
        return field("lab", lab -> new Match(parseLab(lab), x, o, game), new Match(Optional.empty(), x, o, game));
    }

    private static Optional<Lab> parseLab(String text) {
        return text.equalsIgnoreCase(NO_LAB) ? Optional.empty() : Optional.of(Words.oneOf(Lab.values(), text));
    }
}
