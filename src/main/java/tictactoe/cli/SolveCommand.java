package tictactoe.cli;

import picocli.CommandLine.Command;
import tictactoe.text.Refusal;
import tictactoe.view.Terminal;

@Command(name = "solve", hidden = true)
final class SolveCommand implements Job {
    @Override
    public Exit run(Terminal terminal) {
        throw new Refusal("solve is not available yet");
    }
}
