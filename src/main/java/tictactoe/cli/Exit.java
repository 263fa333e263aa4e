package tictactoe.cli;

/** How a command ends. */
enum Exit {
    /** The job is done, or the player quit. */
    DONE(0),

    /** The job ran and did not succeed. */
    FAILED(1),

    /** A wrong flag, or a file or position that cannot be used. */
    REFUSED(2);

    final int code;

    Exit(int code) {
        this.code = code;
    }
}
