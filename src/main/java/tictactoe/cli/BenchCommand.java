package tictactoe.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tictactoe.engine.proof.Benchmark;
import tictactoe.game.Mark;
import tictactoe.game.Rules;
import tictactoe.view.Terminal;

@Command(
        name = "bench",
        description = "Measure the solver on fixed positions.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {"  tictactoe bench", "  tictactoe bench --quick"})
final class BenchCommand implements Job {
    @Option(names = "--quick", description = "Leave out the slowest boards.")
    private boolean quick;

    @Mixin
    HelpOption help = new HelpOption();

    @Override
    public Exit run(Terminal terminal) throws InterruptedException {
        List<Rules> boards = new ArrayList<>(Benchmark.QUICK);
        if (!quick) {
            boards.addAll(Benchmark.SLOW);
        }
        terminal.println("board      value        nodes  seconds");
        long nodes = 0;
        Duration time = Duration.ZERO;
        for (Rules rules : boards) {
            Benchmark.Run run = Benchmark.run(rules);
            String board = rules.size() + ", k " + rules.k();
            terminal.println(row(board, run.proof().winner().map(Mark::name).orElse("draw"), run.nodes(), run.time()));
            nodes += run.nodes();
            time = time.plus(run.time());
        }
        terminal.println(row("total", "", nodes, time));
        return Exit.DONE;
    }

    private static String row(String board, String value, long nodes, Duration time) {
        return String.format(Locale.ROOT, "%-10s %-5s %,12d %8.3f", board, value, nodes, time.toMillis() / 1000.0);
    }
}
