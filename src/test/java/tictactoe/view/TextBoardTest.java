package tictactoe.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tictactoe.game.Mark;
import tictactoe.game.Rules;
import tictactoe.testing.Games;

class TextBoardTest {
    @Test
    void theLastMoveStandsOutWithoutColour() {
        assertThat(TextBoard.draw(Games.classic("5,3"), Style.PLAIN)).isEqualTo("""
                     a   b   c
                  1  1 | 2 |(O)
                    ---+---+---
                  2  4 | X | 6
                    ---+---+---
                  3  7 | 8 | 9
                """);
    }

    @Test
    void soDoesTheWinningLine() {
        assertThat(TextBoard.draw(Games.of(new Rules(2, 10, 2), Mark.O, "a1,j2,b2"), Style.PLAIN))
                .isEqualTo("""
                     a  b  c  d  e  f  g  h  i  j
                  1 [O] .  .  .  .  .  .  .  .  .
                  2  . [O] .  .  .  .  .  .  .  X
                """);
    }

    @Test
    void theLargestBoardFitsAnOrdinaryTerminal() {
        assertThat(TextBoard.draw(Games.of(Rules.of(19, 19), Mark.X, "s19"), Style.PLAIN)
                        .lines())
                .hasSize(20)
                .allMatch(line -> line.length() < 80);
    }

    @Test
    void eachPlayerHasAColourInTheNumberedLab() {
        assertThat(LabGrid.numbered(Games.classic("1,2").position().board(), new Style(true, false)))
                .startsWith(" \033[1;38;5;33mX\033[0m | \033[1;38;5;208mO\033[0m | 3\n");
    }
}
