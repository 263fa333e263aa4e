package tictactoe.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import tictactoe.testing.JsonText;
import tictactoe.testing.OutsideData;

class OutsideAnswersTest {
    /** David W. Aha's Tic-Tac-Toe Endgame, in the UCI Machine Learning Repository. */
    @Test
    void agreesWithUcisEndings() throws IOException {
        List<String> rows = OutsideData.lines("uci/tic-tac-toe.csv");

        Map<String, Long> labelsAndResults = rows.stream()
                .skip(1)
                .map(row -> row.replace(",", "").replace('b', '.'))
                .map(row -> row.substring(9) + " " + result(row.substring(0, 9)))
                .collect(Collectors.groupingBy(pair -> pair, Collectors.counting()));

        assertThat(labelsAndResults).isEqualTo(Map.of("true X", 626L, "false O", 316L, "false draw", 16L));
    }

    /** Exercism's four cases that count the marks are left out: here O may start, and turns may be skipped. */
    @Test
    void agreesWithExercismsCases() throws IOException {
        List<JsonText> cases =
                JsonText.parse(Files.readString(OutsideData.file("exercism/canonical-data.json")))
                        .list("cases")
                        .stream()
                        .flatMap(group -> group.list("cases").stream())
                        .filter(each -> !each.text("description").matches(".*(went twice|O started|after [XO] wins)"))
                        .toList();

        assertThat(cases).hasSize(27).allSatisfy(each -> {
            String squares = each.get("input").list("board").stream()
                    .map(row -> row.value().toString().replace(' ', '.'))
                    .collect(Collectors.joining());
            if (each.get("expected").value() instanceof String expected) {
                assertThat(result(squares).replaceAll("^[XO]$", "win")).isEqualTo(expected);
            } else {
                assertThatIllegalArgumentException().isThrownBy(() -> result(squares));
            }
        });
    }

    private static String result(String squares) {
        return Notation.parsePosition(squares.replaceAll("(...)(...)(...)", "$1/$2/$3 x 3"))
                .outcome()
                .map(outcome ->
                        outcome instanceof Outcome.Win win ? win.winner().name() : "draw")
                .orElse("ongoing");
    }
}
