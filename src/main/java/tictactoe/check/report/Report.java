package tictactoe.check.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * All that a check found.
 *
 * @param doubt why the checker cannot vouch for the program, if it cannot
 * @param checked the kinds that were tested to the end
 * @param learnt how the program talks and behaves, for a person to read over
 * @param leads the compiler's warnings
 * @param runs how many times the program was started
 */
public record Report(
        List<Finding> findings,
        Optional<Doubt> doubt,
        Set<Kind> checked,
        List<Fact> learnt,
        List<String> leads,
        int runs) {
    /** Something learnt about the program. */
    public record Fact(String name, String value) {
        public Fact {
            value = Excerpt.line(value);
        }
    }

    /** The reason is a clause, and the advice whole sentences. */
    public record Doubt(String reason, String advice, List<Said> transcript) {}

    /** What was typed, if anything, and what came back. */
    public record Said(Optional<String> sent, String received) {
        public Said {
            received = Excerpt.of(received);
        }
    }

    public Report {
        findings = findings.stream()
                .sorted(Comparator.comparing(Finding::severity).thenComparing(Finding::kind))
                .toList();
        leads = leads.stream().map(Excerpt::line).toList();
    }

    /** Returns the report on a program that was not played. */
    public static Report unknown(Doubt doubt) {
        return new Report(List.of(), Optional.of(doubt), Set.of(), List.of(), List.of(), 0);
    }

    public static Report unknown(String reason, String advice) {
        return unknown(new Doubt(reason, advice, List.of()));
    }

    public Verdict verdict() {
        if (findings.stream().anyMatch(Finding::isFault)) {
            return Verdict.FAIL;
        }
        return doubt.isPresent() ? Verdict.UNKNOWN : Verdict.PASS;
    }
}
