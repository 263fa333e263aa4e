package tictactoe.check.build;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import tictactoe.text.Words;

/** The files of one program, picked from among others: the one that starts it, and those that it needs. */
public final class Project {
    private static final Pattern LIKELY_NAME = Pattern.compile("(?i)tic|ttt|toe|main");

    private final Source main;
    private final List<Source> files;

    private Project(Source main, List<Source> files) {
        this.main = main;
        this.files = files;
    }

    /** Takes a file with those of its neighbours that it refers to, or that fill in a header that it includes. */
    static Project around(Source main, List<Source> neighbours) throws Unusable {
        return gather(main, neighbours, other -> false);
    }

    /** Finds the program in all that a student handed in. */
    static Project among(List<Source> sources) throws Unusable {
        List<Source> all = sources.stream()
                .filter(source -> source.language() != Language.HEADER && !source.isBlank())
                .toList();
        if (all.isEmpty()) {
            throw new Unusable("there is no C++, C, Java or Python program", "Look at what was handed in.");
        }
        List<Source> mains = narrow(all, Source::hasMain);
        mains = narrow(mains, source -> all.stream().noneMatch(other -> other != source && other.refersTo(source)));
        mains = narrow(mains, source -> LIKELY_NAME.matcher(source.stem()).find());
        if (mains.size() > 1) {
            throw new Unusable(
                    "there are several programs: "
                            + Words.join(
                                    mains.stream().limit(5).map(Source::name).toList(), "and"),
                    "Check the right file on its own.");
        }
        return gather(mains.get(0), sources, other -> other.language().isNative());
    }

    /** Returns whether the files use a BRIDGES client, or seem to speak to the server themselves. */
    public static boolean usesBridges(List<Source> files) {
        return files.stream().anyMatch(Source::usesBridgesClient)
                || (files.stream().anyMatch(Source::mentionsBridges)
                        && files.stream().anyMatch(Source::usesNetwork));
    }

    Source main() {
        return main;
    }

    public List<Source> files() {
        return files;
    }

    private static Project gather(Source main, List<Source> others, Predicate<Source> belongsAnyway) throws Unusable {
        List<Source> files = new ArrayList<>(List.of(main));
        for (int i = 0; i < files.size(); i++) {
            Source file = files.get(i);
            if (!file.isText()) {
                throw new Unusable(file.name() + " is not UTF-8 text", "Save it as UTF-8, then check it again.");
            }
            for (Source other : others) {
                boolean rival = other.hasMain() && other.language().isNative();
                boolean implementsIt = file.language() == Language.HEADER && other.refersTo(file);
                if (files.stream().noneMatch(known -> known.name().equals(other.name()))
                        && other.language().goesWith(main.language())
                        && !rival
                        && (file.refersTo(other) || implementsIt || belongsAnyway.test(other))) {
                    files.add(other);
                }
            }
        }
        if (main.isBlank() || main.language() == Language.HEADER) {
            throw new Unusable(main.name() + " holds no program", "Check the file that has main in it.");
        }
        return new Project(main, files);
    }

    /** Keeps those that pass the test, unless none does. */
    private static List<Source> narrow(List<Source> sources, Predicate<Source> test) {
        List<Source> passed = sources.stream().filter(test).toList();
        return passed.isEmpty() ? sources : passed;
    }
}
