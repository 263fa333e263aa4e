package tictactoe.engine.tactics;

import java.util.Arrays;

/** A set of small numbers that adds, removes and clears in constant time, and lists only its members. */
final class IntSet {
    private final int[] members;

    /** Where each member stands in {@link #members}. The entry of any other number is stale. */
    private final int[] places;

    private int size;

    IntSet(int bound) {
        members = new int[bound];
        places = new int[bound];
    }

    int size() {
        return size;
    }

    int get(int place) {
        return members[place];
    }

    void add(int number) {
        if (places[number] >= size || members[places[number]] != number) {
            places[number] = size;
            members[size++] = number;
        }
    }

    void remove(int member) {
        int last = members[--size];
        members[places[member]] = last;
        places[last] = places[member];
    }

    void clear() {
        size = 0;
    }

    int[] toArray() {
        return Arrays.copyOf(members, size);
    }
}
