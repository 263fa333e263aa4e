package tictactoe.check.dialect;

import java.util.Optional;
import tictactoe.check.process.Reply;

/** What was typed, which is nothing at the start of a run, and what came back. */
public record Exchange(Optional<String> sent, Reply reply) {}
