package tictactoe.engine.proof;

import java.util.Optional;
import tictactoe.game.Square;

/**
 * Whether the attacker can force a line.
 *
 * @param move how the side to move gets its way, by winning or by holding; absent if it does not, or if any move will do
 */
public record Answer(Verdict verdict, Optional<Square> move) {
    static final Answer UNKNOWN = new Answer(Verdict.UNKNOWN, Optional.empty());

    /** A yes and a no are both proved. */
    public enum Verdict {
        YES,
        NO,
        UNKNOWN
    }

    static Answer anyMove(Verdict verdict) {
        return new Answer(verdict, Optional.empty());
    }

    public boolean isProved() {
        return verdict != Verdict.UNKNOWN;
    }

    public boolean yes() {
        return verdict == Verdict.YES;
    }

    public boolean no() {
        return verdict == Verdict.NO;
    }
}
