package tictactoe.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.testing.Program;

class PrintableTest {
    @Test
    void nothingThatActsOnATerminalSurvives() {
        assertThat(Printable.of("\033[2J\u009B\r\n\u202Eé\t")).isEqualTo("?[2J????é ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"game.txt", "my game.txt", "it's $(here); `now` *", "~", ""})
    void aShellReadsAWordBackAsItWas(String text) {
        assertThat(Program.of("sh", "-c", "printf '[%s]' " + Printable.shellWord(text))
                        .run()
                        .out())
                .isEqualTo("[" + text + "]");
    }
}
