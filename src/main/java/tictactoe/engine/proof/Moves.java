package tictactoe.engine.proof;

import java.util.Arrays;

/** A node's moves, the heaviest first, without those that another dominates. */
final class Moves {
    final int[] ranked;
    private final int[] weights;
    private final long[] companions;
    int count;

    Moves(int squares) {
        ranked = new int[squares];
        weights = new int[squares];
        companions = new long[squares];
    }

    void list(Node node) {
        Arrays.fill(weights, 0);
        Arrays.fill(companions, -1);
        weigh(node.attacker, node.free, 2);
        weigh(node.defender, node.free, node.attackerMoves ? 1 : 2);
        count = 0;
        for (long rest = node.candidates; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            if (!isDominated(square)) {
                insert(weights[square] << 6 | square);
            }
        }
    }

    int square(int rank) {
        return ranked[rank] & 63;
    }

    private void weigh(Side side, long free, int scale) {
        for (int i = 0; i < side.count; i++) {
            long needs = side.lines[i] & free;
            int weight = scale << Math.max(0, 8 - Long.bitCount(needs));
            for (long rest = needs; rest != 0; rest &= rest - 1) {
                int square = Long.numberOfTrailingZeros(rest);
                weights[square] += weight;
                companions[square] &= needs;
            }
        }
    }

    private boolean isDominated(int square) {
        long bit = 1L << square;
        for (long rest = companions[square] & ~bit; rest != 0; rest &= rest - 1) {
            int other = Long.numberOfTrailingZeros(rest);
            if (other < square || (companions[other] & bit) == 0) {
                return true;
            }
        }
        return false;
    }

    private void insert(int move) {
        int i = count++;
        for (; i > 0 && ranked[i - 1] < move; i--) {
            ranked[i] = ranked[i - 1];
        }
        ranked[i] = move;
    }
}
