package tictactoe.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tictactoe.game.Game;
import tictactoe.game.Mark;
import tictactoe.view.Terminal;
import tictactoe.view.TextBoard;

@Command(name = "tictactoe", description = "Draws an empty board.")
final class PlayCommand implements Job {
    @Mixin
    HelpOption help = new HelpOption();

    @picocli.CommandLine.Option(names = "--version", versionHelp = true)
    boolean version;

    @Mixin
    private BoardOptions board = new BoardOptions();

    @Override
    public Exit run(Terminal terminal) {
        terminal.print(TextBoard.draw(Game.start(board.rules(), Mark.X), terminal.style()));
        return Exit.DONE;
    }
}
