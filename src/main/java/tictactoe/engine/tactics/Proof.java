package tictactoe.engine.tactics;

import org.jspecify.annotations.Nullable;

/**
 * The main line of a proved win, as a chain of moves by each side in turn.
 *
 * @param plies no defence makes the game last longer than this, counting the first move
 */
record Proof(int square, @Nullable Proof rest, int plies) {
    static Proof winningMove(int square) {
        return new Proof(square, null, 1);
    }

    /** The defender faces two threats: it blocks one, and the attacker takes the other. */
    static Proof twoThreats(int[] threats) {
        return winningMove(threats[1]).after(threats[0]);
    }

    /** Returns this line with one more move in front. */
    Proof after(int move) {
        return new Proof(move, this, plies + 1);
    }

    /** Returns this line with a bound that also covers a defence which it does not show. */
    Proof lastingAtLeast(int otherPlies) {
        return new Proof(square, rest, Math.max(plies, otherPlies));
    }
}
