package tictactoe.engine.proof;

/** Guesses what it would cost to prove a new node either way. A bad guess slows the search but cannot mislead it. */
final class Estimate {
    private static final int MOST = 100_000;

    private Estimate() {}

    static void apply(Node node, int danger) {
        double attack = danger / (double) Blockade.ONE;
        double power = attack * attack * attack * attack;
        int moves = Long.bitCount(node.candidates);
        node.proof = 1 + (int) Math.min(MOST, 100 * (node.attackerMoves ? 8 : moves) / power);
        node.disproof = 1 + (int) Math.min(MOST, (node.attackerMoves ? moves : 8) * power);
        node.work = 0;
    }
}
