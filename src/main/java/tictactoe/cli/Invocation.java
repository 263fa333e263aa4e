package tictactoe.cli;

import tictactoe.text.Printable;

/** How the user started this program. */
final class Invocation {
    private Invocation() {}

    /** Returns the start of a command that is shown for pasting: the launcher as it was called, or else the jar. */
    static String command() {
        String launcher = System.getProperty("tictactoe.command");
        return launcher == null
                ? "java -jar " + Printable.shellWord(System.getProperty("java.class.path"))
                : Printable.shellWord(launcher);
    }
}
