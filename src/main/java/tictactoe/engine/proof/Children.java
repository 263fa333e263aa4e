package tictactoe.engine.proof;

import java.util.Arrays;

/**
 * The undecided children of the node that the search is visiting at one depth. They are opened one at a time, the most
 * promising first, since one good move makes all the others needless.
 */
final class Children {
    private final Arena arena;
    private final Moves moves;
    private Node[] nodes = {};
    private int open;
    private int nextMove;

    Children(Arena arena) {
        this.arena = arena;
        moves = new Moves(arena.squares().size());
    }

    void reset(Node parent) {
        moves.list(parent);
        open = 0;
        nextMove = 0;
    }

    int open() {
        return open;
    }

    int unopened() {
        return moves.count - nextMove;
    }

    Node get(int i) {
        return nodes[i];
    }

    /** Uses up the next move, and returns a spare node that holds it. */
    Node next() {
        if (open == nodes.length) {
            nodes = Arrays.copyOf(nodes, open + 1);
            nodes[open] = new Node(arena);
        }
        nodes[open].move = moves.square(nextMove++);
        return nodes[open];
    }

    /** Opens the node that {@link #next} returned, unless it is the same game as one that is open already. */
    void keep() {
        for (int i = 0; i < open; i++) {
            if (nodes[i].key.sameAs(nodes[open].key)) {
                return;
            }
        }
        open++;
    }

    void close(int i) {
        Node spare = nodes[i];
        System.arraycopy(nodes, i + 1, nodes, i, --open - i);
        nodes[open] = spare;
    }
}
