package tictactoe.engine;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.proof.Answer;
import tictactoe.engine.proof.Proof;
import tictactoe.engine.proof.Prover;
import tictactoe.engine.search.Deadline;
import tictactoe.engine.tactics.Tactics;
import tictactoe.game.Mark;
import tictactoe.game.Position;
import tictactoe.game.Square;

/** Results and distances on a board of any size: by the prover where it reaches, and by threats beyond. */
final class Proofs {
    private final Prover prover;

    Proofs(Prover prover) {
        this.prover = prover;
    }

    static Value valueOf(Proof proof) {
        return proof.winner().map(Value::winFor).orElse(Value.DRAW);
    }

    Optional<Proof> prove(Position position, Deadline deadline) {
        Optional<Proof> proof = prover.solve(position, deadline);
        if (proof.isPresent() || deadline.passed()) {
            return proof;
        }
        Mark mover = position.toMove();
        return Tactics.forcedWin(position, deadline.share(0.5))
                .map(win -> new Proof(Optional.of(mover), Optional.of(win.move()), win.plies()))
                .or(() -> Tactics.forcedLoss(position, deadline)
                        .map(loss -> new Proof(Optional.of(mover.opponent()), Optional.empty(), loss.plies())));
    }

    /** Proves every move's result before any distance, since a distance can cost far more. */
    List<MoveValue> ofMoves(Position position, Deadline deadline) {
        List<Square> moves = position.moves();
        Optional<Proof> ofEveryMove = prove(position, deadline.share(0.25)).flatMap(Proof::afterAnyMove);
        // The last tenth is kept for distances: without them, one move too hard to prove would hide every win.
        Map<Square, Proof> results = Rounds.attempt(
                moves, deadline.share(0.9), (move, share) -> ofEveryMove.or(() -> prove(position.play(move), share)));
        List<Square> decisive = moves.stream()
                .filter(move ->
                        results.containsKey(move) && results.get(move).winner().isPresent())
                .toList();
        Map<Square, Integer> distances = Rounds.attempt(
                decisive,
                deadline,
                (move, share) -> distance(position.play(move), requireNonNull(results.get(move)), share));
        return moves.stream()
                .map(move -> moveValue(move, results.get(move), distances.get(move)))
                .toList();
    }

    private static MoveValue moveValue(Square move, @Nullable Proof result, @Nullable Integer distance) {
        if (result != null && distance != null) {
            return new MoveValue(move, valueOf(result), OptionalInt.of(1 + distance));
        }
        boolean drawn = result != null && result.winner().isEmpty();
        return new MoveValue(move, drawn ? Value.DRAW : Value.UNKNOWN, OptionalInt.empty());
    }

    /** Returns how many plies a won game has left, the winner hurrying and the loser delaying. */
    private Optional<Integer> distance(Position position, Proof win, Deadline deadline) {
        if (position.isOver()) {
            return Optional.of(0);
        }
        Mark winner = win.winner().orElseThrow();
        for (int moves = 1; ; moves++) {
            int plies = position.toMove() == winner ? 2 * moves - 1 : 2 * moves;
            if (plies >= win.maxPlies()) {
                return Optional.of(plies);
            }
            Answer answer = prover.winsWithin(moves, position, winner, deadline);
            if (!answer.no()) {
                return answer.yes() ? Optional.of(plies) : Optional.empty();
            }
        }
    }
}
