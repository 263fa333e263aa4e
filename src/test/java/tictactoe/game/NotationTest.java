package tictactoe.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    private static final Rules WIDE = new Rules(4, 9, 4);

    @ParameterizedTest
    @CsvSource({"1, 0, 0", "9, 0, 8", "10, 1, 0", "036, 3, 8", "a1, 0, 0", "' I4 ', 3, 8", "b 3, 2, 1"})
    void aSquareGoesByNumberOrByName(String text, int row, int column) {
        assertThat(Notation.parseSquare(text, WIDE)).isEqualTo(new Square(row, column));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "37", "a0", "a5", "j1", "z1", "99999999999999999999999999999", "a99999999999"})
    void aSquareBeyondTheEdgeIsOffTheBoard(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Notation.parseSquare(text, WIDE))
                .isInstanceOf(IllegalMoveException.class)
                .withMessageEndingWith("is off the board: the squares are 1 to 36, or a1 to i4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "1.5", "1 2", "-1", "aa1", "`1", "{1", "1/", "1:", "٥"})
    void anythingElseIsNotASquare(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Notation.parseSquare(text, WIDE))
                .withMessageStartingWith("\"" + text + "\" is not a square");
    }

    @Test
    void longTextIsQuotedInPart() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Notation.parseMark("m".repeat(25)))
                .withMessageStartingWith("\"" + "m".repeat(24) + "...\" is not a mark");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Notation.parseMark("m".repeat(24)))
                .withMessageStartingWith("\"" + "m".repeat(24) + "\" is not a mark");
    }

    @ParameterizedTest
    @CsvSource({"1x1,1,1,1", "2x2,2,2,2", "3X9,3,9,3", "4 x 4,4,4,4", "6×19,6,19,4", "7x7,7,7,5", "19x19,19,19,5"})
    void aSizeBringsItsUsualK(String text, int rows, int columns, int k) {
        assertThat(Notation.parseSize(text)).isEqualTo(new Rules(rows, columns, k));
        assertThat(Notation.parseSize(text).size()).isEqualTo(rows + "x" + columns);
    }

    @ParameterizedTest
    @CsvSource({"3, not a board size", "0x3, sides go from 1 to 19", "3x20, sides go from 1 to 19"})
    void aWrongSizeSaysWhy(String text, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Notation.parseSize(text))
                .withMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x.o/.x./... O 3",
                " X.O/.X./...\to\t3 ",
                "X.O/.X./...,o,3",
                "\"X.O/.X./...\";o;3;",
                "X.O/.X./... o"
            })
    void aPositionIsReadAsPeopleTypeIt(String text) {
        assertThat(Notation.parsePosition(text)).hasToString("X.O/.X./... o 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .../.../...          | is not a position
            .../.../... x 3 3    | is not a position
            .../..../... x 3     | row 2 is 4 long, but row 1 is 3 long
            .../...X/... x 3     | row 2 is 4 long
            .../.../ x 3         | row 3 is 0 long
            .../.0./... x 3      | row 2 holds "0"
            .../.../... y 3      | "y" is not a mark
            .../.../... x 4      | k goes from 1 to 3
            .../.../... x 0      | k goes from 1 to 3
            .../.../... x 19     | k goes from 1 to 3
            .../.../... x three  | "three" is not a k
            .../.../... x 99999999999 | "99999999999" is not a k
            XXX/OOO/... x 3      | both X and O have a line
            """)
    void aWrongPositionSaysWhy(String text, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Notation.parsePosition(text))
                .withMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"-1, 0", "0, -1", "19, 0", "0, 19"})
    void noSquareLiesBeyondTheLargestBoard(int row, int column) {
        assertThatIllegalArgumentException().isThrownBy(() -> new Square(row, column));
    }
}
