package tictactoe.bridges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.text.Refusal;

/** Nothing here opens a connection. */
class SettingsTest {
    private final List<String> warnings = new ArrayList<>();
    private final Settings plain = new Settings(
            Map.of("BRIDGES_USER", "", "BRIDGES_USER_NAME", "a b", "BRIDGES_API_KEY", " 1&2\r"), warnings::add);

    @Test
    void theDefaultIsTheLiveServerOverHttps() {
        assertThat(plain.account("").link(3)).isEqualTo("https://assignments.bridgesuncc.org/assignments/3/a%20b");
        assertThat(plain.account("LIVE")).isEqualTo(plain.account(""));
    }

    @Test
    void credentialsStayTextInAnAddress() {
        assertThat(plain.account("local").upload(3, 1))
                .hasToString("http://127.0.0.1:3000/assignments/3.01?apikey=1%262&username=a%20b");
        assertThat(plain.account("http://localhost:81/").toString()).isEqualTo("a b at http://localhost:81");
    }

    @Test
    void forcedSettingsBeatEverything() {
        Settings forced = new Settings(
                Map.of(
                        "BRIDGES_USER", "mine",
                        "BRIDGES_API_KEY", "1",
                        "FORCE_BRIDGES_USERNAME", "forced",
                        "FORCE_BRIDGES_APIKEY", "2",
                        "FORCE_BRIDGES_ASSIGNMENT", "007",
                        "FORCE_BRIDGES_APISERVER", "local"),
                warnings::add);

        assertThat(forced.account("clone")).isEqualTo(new Account(URI.create("http://127.0.0.1:3000"), "forced", "2"));
        assertThat(forced.assignment("")).hasValue(7);
        assertThat(warnings)
                .containsExactly("FORCE_BRIDGES_APISERVER is set, and takes the place of --bridges-server.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "508134672901",
                "ftp://host",
                "http://host/?apikey=508134672901",
                "http://a b",
                "http://h:99999",
                "2147483648",
                "-1"
            })
    void aWrongValueIsRefusedWithoutBeingQuoted(String value) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> plain.account(value))
                .withMessageNotContaining(value);
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> plain.assignment(value))
                .withMessageNotContaining(value);
    }
}
