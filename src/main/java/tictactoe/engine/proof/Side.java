package tictactoe.engine.proof;

/**
 * One side's live lines at a node. Each is kept whole, as the arena has it; what it needs is {@code line & free}.
 *
 * <p>No line needs all that another needs: it could never be finished first, so it is dropped. Two lines share more
 * than one square only if they lie along each other, so it is enough to compare neighbours in the list.
 */
final class Side {
    final long[] lines;
    int count;

    /** Every square of every line, marked or free. */
    long span;

    /** The squares that win at once. */
    long wins;

    /** The squares that make a threat: those of the lines that need two. */
    long threats;

    /** The squares that make two threats. */
    long forks;

    Side(int capacity) {
        lines = new long[capacity];
    }

    /** Becomes those of an arena's lines that lie on the open squares and need at most so many moves. */
    void start(long[] all, long open, long free, int moves) {
        count = 0;
        for (long line : all) {
            if ((line & ~open) == 0) {
                lines[count++] = line;
            }
        }
        advance(this, free, moves);
    }

    /** Becomes a side after its own move, without the lines that need more than so many moves. */
    void advance(Side before, long free, int moves) {
        long[] from = before.lines;
        int size = before.count;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            long line = from[i];
            long needs = line & free;
            if (Long.bitCount(needs) > moves || (kept > 0 && (lines[kept - 1] & free & ~line) == 0)) {
                continue;
            }
            while (kept > 0 && (needs & ~lines[kept - 1]) == 0) {
                kept--;
            }
            lines[kept++] = line;
        }
        count = kept;
        survey(free);
    }

    /** Becomes a side after the other has taken a square. */
    void block(Side before, long free, long taken) {
        long[] from = before.lines;
        int size = before.count;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            long line = from[i];
            lines[kept] = line;
            kept += (line & taken) == 0 ? 1 : 0;
        }
        count = kept;
        survey(free);
    }

    private void survey(long free) {
        long all = 0;
        long ones = 0;
        long twos = 0;
        long crossings = 0;
        for (int i = 0; i < count; i++) {
            long needs = lines[i] & free;
            int size = Long.bitCount(needs);
            // Masks in place of branches, which the processor could not predict here.
            long short2 = needs & ((size - 3) >> 31);
            all |= lines[i];
            ones |= needs & ((size - 2) >> 31);
            crossings |= twos & short2;
            twos |= short2;
        }
        span = all;
        wins = ones;
        threats = twos;
        forks = crossings;
    }

    /** Returns the squares that would leave this side without a fork, if the other side took one of them. */
    long forkStoppers(long free) {
        long stoppers = free;
        for (long rest = forks; rest != 0; rest &= rest - 1) {
            long fork = Long.lowestOneBit(rest);
            long prongs = 0;
            for (int i = 0; i < count; i++) {
                long needs = lines[i] & free;
                if ((needs & fork) != 0 && Long.bitCount(needs) == 2) {
                    prongs |= needs;
                }
            }
            // With three prongs or more, taking one still leaves two.
            stoppers &= Long.bitCount(prongs) == 3 ? prongs : fork;
        }
        return stoppers;
    }
}
