package tictactoe.engine.proof;

import java.util.Arrays;

/** Proves without search that blocking alone stops the attacker. */
final class Blockade {
    /** The weight of a finished line. Each square that a line needs halves it. */
    static final int ONE = 1 << 19;

    private final long[] lines;
    private final int[] weights;
    private final Pairing pairing = new Pairing();
    private int count;

    Blockade(Arena arena) {
        lines = new long[arena.mostLines() + 1];
        weights = new int[arena.squares().size()];
    }

    /** Returns zero if blocking holds, and otherwise the attacker's potential, which is at least {@link #ONE}. */
    int danger(Node node) {
        count = node.attacker.count;
        for (int i = 0; i < count; i++) {
            lines[i] = node.attacker.lines[i] & node.free;
        }
        while (dropTwins()) {}
        int potential = potential(node.attackerMoves);
        return potential < ONE || (node.attackerMoves && pairing.exists(lines, count)) ? 0 : potential;
    }

    private boolean dropTwins() {
        long once = 0;
        long twice = 0;
        long thrice = 0;
        for (int i = 0; i < count; i++) {
            thrice |= twice & lines[i];
            twice |= once & lines[i];
            once |= lines[i];
        }
        int kept = 0;
        lines[count] = 0;
        for (int i = 0; i < count; i++) {
            if (Long.bitCount(lines[i] & lines[i + 1] & ~thrice) >= 2) {
                i++;
            } else if (Long.bitCount(lines[i] & ~twice) < 2) {
                lines[kept++] = lines[i];
            }
        }
        boolean dropped = kept < count;
        count = kept;
        return dropped;
    }

    private int potential(boolean attackerMoves) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += ONE >> Long.bitCount(lines[i]);
        }
        if (!attackerMoves) {
            return sum;
        }
        Arrays.fill(weights, 0);
        int heaviest = 0;
        for (int i = 0; i < count; i++) {
            int weight = ONE >> Long.bitCount(lines[i]);
            for (long rest = lines[i]; rest != 0; rest &= rest - 1) {
                int square = Long.numberOfTrailingZeros(rest);
                weights[square] += weight;
                heaviest = Math.max(heaviest, weights[square]);
            }
        }
        return sum + heaviest;
    }
}
