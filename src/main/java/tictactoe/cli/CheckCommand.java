package tictactoe.cli;

import picocli.CommandLine.Command;
import tictactoe.text.Refusal;
import tictactoe.view.Terminal;

@Command(name = "check", hidden = true)
final class CheckCommand implements Job {
    @Override
    public Exit run(Terminal terminal) {
        throw new Refusal("check is not available yet");
    }
}
