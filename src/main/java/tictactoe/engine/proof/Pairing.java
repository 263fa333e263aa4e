package tictactoe.engine.proof;

/** Looks for disjoint pairs of squares such that every line holds a pair. */
final class Pairing {
    private final long[] cores = new long[Long.SIZE / 2];
    private final int[] owners = new int[Long.SIZE];
    private long unowned;
    private long seen;

    boolean exists(long[] lines, int count) {
        int runs = 0;
        long squares = 0;
        long core = 0;
        for (int i = 0; i < count; i++) {
            core &= lines[i];
            if (Long.bitCount(core) < 2) {
                if (runs++ == cores.length) {
                    return false;
                }
                core = lines[i];
            }
            cores[runs - 1] = core;
        }
        for (int run = 0; run < runs; run++) {
            squares |= cores[run];
        }
        if (Long.bitCount(squares) < 2 * runs) {
            return false;
        }
        unowned = squares;
        for (int claim = 0; claim < 2 * runs; claim++) {
            seen = 0;
            if (!claim(claim / 2)) {
                return false;
            }
        }
        return true;
    }

    private boolean claim(int run) {
        long spare = cores[run] & unowned;
        if (spare != 0) {
            unowned ^= Long.lowestOneBit(spare);
            owners[Long.numberOfTrailingZeros(spare)] = run;
            return true;
        }
        long fresh = cores[run] & ~seen;
        seen |= fresh;
        for (; fresh != 0; fresh &= fresh - 1) {
            int square = Long.numberOfTrailingZeros(fresh);
            if (owners[square] != run && claim(owners[square])) {
                owners[square] = run;
                return true;
            }
        }
        return false;
    }
}
