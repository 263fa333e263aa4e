package tictactoe.check.judge;

import tictactoe.check.judge.Play.Step;

/** What the referee makes of one game. */
sealed interface Ruling {
    record Right() implements Ruling {}

    /** The checker lost track, which may be nobody's fault. */
    record Unclear(Step step) implements Ruling {}

    record Wrong(Sign sign, Step step) implements Ruling {
        int length() {
            return step.typed().size();
        }
    }
}
