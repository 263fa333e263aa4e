package tictactoe.engine.proof;

import static tictactoe.engine.proof.Node.INFINITE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.engine.proof.Answer.Verdict;
import tictactoe.engine.search.Deadline;
import tictactoe.game.Mark;
import tictactoe.game.Position;

/**
 * Depth-first proof-number search, for one question. To show that the mover succeeds takes one child, so it costs as
 * much as the cheapest; to show that the mover fails takes them all, so it costs their sum. The search always works on
 * the cheapest child, and leaves it once another looks clearly cheaper.
 */
final class Search {
    private static final int VISITS_BETWEEN_LOOKS_AT_THE_CLOCK = 64;

    private final Arena arena;
    private final Table table;
    private final Blockade blockade;
    private final Mark attacker;
    private final long maxNodes;
    private final Deadline deadline;
    private final List<Children> childrenByDepth = new ArrayList<>();
    private long nodes;
    private long visits;
    private boolean stopped;

    /** The move by which the last node to be decided in its mover's favour succeeded. */
    private int decidingMove;

    Search(Arena arena, Table table, Mark attacker, long maxNodes, Deadline deadline) {
        this.arena = arena;
        this.table = table;
        this.attacker = attacker;
        this.maxNodes = maxNodes;
        this.deadline = deadline;
        blockade = new Blockade(arena);
    }

    long nodes() {
        return nodes;
    }

    /** Takes an open position in which the side to move has no win in one. */
    Answer run(Position position, int moves) {
        Node root = new Node(arena);
        root.start(arena, position, attacker, moves);
        if (root.attacker.count == 0) {
            return Answer.anyMove(Verdict.NO);
        }
        root.key.set(root, attacker, arena.symmetries());
        visit(root, 0, INFINITE, INFINITE);
        Verdict verdict = root.proof == 0 ? Verdict.YES : root.disproof == 0 ? Verdict.NO : Verdict.UNKNOWN;
        return root.cost(root.attackerMoves) == 0
                ? new Answer(verdict, Optional.of(arena.squares().get(decidingMove)))
                : Answer.anyMove(verdict);
    }

    /** Works on an open node until it is decided, or one of its numbers reaches its limit. */
    private void visit(Node node, int depth, int proofLimit, int disproofLimit) {
        if (++visits % VISITS_BETWEEN_LOOKS_AT_THE_CLOCK == 0) {
            stopped = nodes >= maxNodes || deadline.passed();
        }
        if (depth == childrenByDepth.size()) {
            childrenByDepth.add(new Children(arena));
        }
        Children children = childrenByDepth.get(depth);
        children.reset(node);
        boolean mover = node.attackerMoves;
        int successLimit = mover ? proofLimit : disproofLimit;
        int failureLimit = mover ? disproofLimit : proofLimit;
        long nodesBefore = nodes;
        while (true) {
            node.work = Math.max(node.work, Long.SIZE - Long.numberOfLeadingZeros(nodes - nodesBefore));
            if (!widen(node, children, depth == 0 ? Long.SIZE : 3 + node.work / 2)) {
                break;
            }

            int cheapest = 0;
            int runnerUp = INFINITE;
            long sum = children.get(0).cost(!mover);
            for (int i = 1; i < children.open(); i++) {
                int cost = children.get(i).cost(mover);
                int least = children.get(cheapest).cost(mover);
                runnerUp = Math.min(runnerUp, Math.max(cost, least));
                cheapest = cost < least ? i : cheapest;
                sum += children.get(i).cost(!mover);
            }
            Node child = children.get(cheapest);
            int success = child.cost(mover);
            int failure = (int) Math.min(sum + children.unopened(), INFINITE - 1);
            node.proof = mover ? success : failure;
            node.disproof = mover ? failure : success;
            if (success >= successLimit || failure >= failureLimit || stopped) {
                break;
            }

            int childSuccess = Math.min(successLimit, 2 * runnerUp + 1);
            int childFailure = failureLimit == INFINITE ? INFINITE : failureLimit - failure + child.cost(!mover);
            visit(child, depth + 1, mover ? childSuccess : childFailure, mover ? childFailure : childSuccess);
            if (succeeds(node, child)) {
                break;
            }
            if (child.cost(!mover) == 0) {
                children.close(cheapest);
            }
        }
        table.store(node);
    }

    /** Opens children until so many are undecided or none is left. Returns false if that decides the node. */
    private boolean widen(Node node, Children children, int width) {
        while (children.open() < width && children.unopened() > 0) {
            Node child = children.next();
            evaluate(child, node);
            if (succeeds(node, child)) {
                return false;
            }
            if (child.cost(!node.attackerMoves) != 0) {
                children.keep();
            }
        }
        return children.open() > 0 || node.decide(!node.attackerMoves);
    }

    /** Gives a child its numbers by the cheapest means that can: forced play, the table, a blockade, a guess. */
    private void evaluate(Node child, Node parent) {
        nodes++;
        if (!child.follow(parent, child.move)) {
            return;
        }
        child.key.set(child, attacker, arena.symmetries());
        if (!table.recall(child)) {
            int danger = blockade.danger(child);
            if (danger == 0) {
                child.work = 0;
                child.decide(false);
            } else {
                Estimate.apply(child, danger);
            }
            table.store(child);
        }
    }

    /** Decides a node if this child is proved in its mover's favour. */
    private boolean succeeds(Node node, Node child) {
        if (child.cost(node.attackerMoves) != 0) {
            return false;
        }
        decidingMove = child.move;
        node.decide(node.attackerMoves);
        return true;
    }
}
