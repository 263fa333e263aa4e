package tictactoe.cli;

import picocli.CommandLine.Command;
import tictactoe.text.Refusal;
import tictactoe.view.Terminal;

@Command(name = "bench", hidden = true)
final class BenchCommand implements Job {
    @Override
    public Exit run(Terminal terminal) {
        throw new Refusal("bench is not available yet");
    }
}
