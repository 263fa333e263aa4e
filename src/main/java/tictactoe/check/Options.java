package tictactoe.check;

import java.util.List;
import java.util.Optional;
import tictactoe.check.dialect.Keys;
import tictactoe.check.process.Limits;
import tictactoe.lab.Lab;

/**
 * What the user asks of a check.
 *
 * @param before the answers to the program's opening questions
 * @param build a shell command in place of the compile line
 */
public record Options(
        Optional<Lab> lab,
        Optional<Keys> notation,
        Optional<List<String>> before,
        Optional<String> build,
        boolean runBridges,
        Limits limits) {}
