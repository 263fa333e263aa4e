package tictactoe.cli;

import java.io.IOException;
import tictactoe.view.Terminal;

/** A command whose flags have been read. It throws a {@link tictactoe.text.Refusal} for what it cannot use. */
interface Job {
    Exit run(Terminal terminal) throws IOException, InterruptedException;
}
