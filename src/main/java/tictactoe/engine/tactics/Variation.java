package tictactoe.engine.tactics;

import org.jspecify.annotations.Nullable;

/**
 * The main line of a proved win, as a chain of moves by each side in turn.
 *
 * @param plies no defence makes the game last longer than this, counting the first move
 */
record Variation(int square, @Nullable Variation rest, int plies) {
    static Variation winningMove(int square) {
        return new Variation(square, null, 1);
    }

    /** The defender faces two threats: it blocks one, and the attacker takes the other. */
    static Variation twoThreats(int[] threats) {
        return winningMove(threats[1]).after(threats[0]);
    }

    /** Returns this line with one more move in front. */
    Variation after(int move) {
        return new Variation(move, this, plies + 1);
    }

    /** Returns this line with a bound that also covers a defence which it does not show. */
    Variation lastingAtLeast(int otherPlies) {
        return new Variation(square, rest, Math.max(plies, otherPlies));
    }
}
