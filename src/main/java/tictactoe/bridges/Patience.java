package tictactoe.bridges;

import java.time.Duration;

/**
 * How long a server is waited for.
 *
 * @param beforePlay for the check of the number and the first frame together
 * @param request for one upload
 * @param firstPause before a retry; it doubles with each failure in a row, up to 16 times this
 * @param failures how many uploads may fail in one game
 * @param silence after the game, for the next frame to be stored
 * @param afterPlay after the game, in all
 */
public record Patience(
        Duration beforePlay,
        Duration request,
        Duration firstPause,
        int failures,
        Duration silence,
        Duration afterPlay) {
    public static final Patience USUAL = new Patience(
            Duration.ofSeconds(5),
            Duration.ofSeconds(10),
            Duration.ofMillis(250),
            30,
            Duration.ofSeconds(15),
            Duration.ofMinutes(2));

    Duration pause(int failuresInARow) {
        return firstPause.multipliedBy(1L << Math.min(failuresInARow - 1, 4));
    }
}
