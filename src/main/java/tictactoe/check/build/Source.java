package tictactoe.check.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One file of a program, held in memory so that nothing a student named is ever a path on this machine. */
public final class Source {
    /** The largest source file, in bytes. */
    static final int LARGEST = 1024 * 1024;

    private static final Pattern MAIN = Pattern.compile("\\bmain\\s*\\([^;{}]*\\{");
    private static final Pattern PROTOTYPE = Pattern.compile("(?m)^\\w[\\w:<> ]*[ *&](\\w+) *\\([^;{}]*\\);");
    private static final Pattern PYTHON_MAIN = Pattern.compile("(?m)^(?!def |class |import |from |@)[\\w.]+(\\(| .*:)");
    private static final Pattern PUBLIC_TYPE =
            Pattern.compile("\\bpublic\\s+(?:(?:final|abstract|sealed)\\s+)*(?:class|interface|enum|record)\\s+(\\w+)");
    private static final Pattern TYPE = Pattern.compile("\\b(?:class|interface|enum|record)\\s+([\\w$]+)|[{}]");
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+([\\w.]+)\\s*;");

    private static final Pattern BRIDGES_INCLUDE = Pattern.compile("(?i)#\\s*include\\s*[<\"][^>\"\\n]*\\bbridges\\b");
    private static final Pattern BRIDGES_CLIENT =
            Pattern.compile("\\b(import|from|namespace)\\s+(static\\s+)?bridges\\b"
                    + "|\\bimport\\s.*,\\s*bridges\\b|\\bbridges(::|\\.connect\\b)|\\bBridges\\s*[*&]?\\s*\\w*\\s*\\(");
    private static final Pattern BRIDGES_MENTION = Pattern.compile("(?i)bridges|/assignments/");
    private static final Pattern NETWORK = Pattern.compile(
            "\\b(Http\\w+|URL\\w*|[Ss]ocket|curl\\w*|requests|urllib\\d?|httpx?|aiohttp|httplib|cpr|asio)\\b");
    private static final Pattern NETWORK_TOOL = Pattern.compile("[\"'](curl|wget)\\b");

    private final String name;
    private final Language language;
    private final byte[] bytes;
    private final String text;

    /** The text without its comments. */
    private final String statements;

    /** The text without its comments and the contents of its strings. */
    private final String code;

    /** Takes a name for which {@link #isSource} holds, with / between its folders. */
    Source(String name, byte[] bytes) {
        this.language = Language.of(name).orElseThrow();
        this.bytes = bytes.clone();
        text = new String(bytes, UTF_8).replace("\uFEFF", "").replaceAll("\r\n?", "\n");
        Pattern parts = language.commentsAndStrings();
        statements = parts.matcher(text)
                .replaceAll(part -> part.group(1) == null ? Matcher.quoteReplacement(part.group()) : " ");
        code = parts.matcher(statements).replaceAll("\"\"");
        this.name = tidy(name);
    }

    public static boolean isSource(String name) {
        return Language.of(name).isPresent();
    }

    String name() {
        return name;
    }

    Language language() {
        return language;
    }

    String stem() {
        return name.substring(name.lastIndexOf('/') + 1, name.lastIndexOf('.'));
    }

    /** Text saved as UTF-16 is half NULs, which no compiler here reads. */
    boolean isText() {
        return text.indexOf('\0') < 0;
    }

    boolean isBlank() {
        return code.isBlank();
    }

    boolean hasMain() {
        return (language == Language.PYTHON ? PYTHON_MAIN : MAIN).matcher(code).find();
    }

    /** Returns whether this file includes, imports or names the other. */
    boolean refersTo(Source other) {
        String stem = Pattern.quote(other.stem());
        return switch (language) {
            case JAVA -> Pattern.compile("\\b" + stem + "\\b").matcher(code).find();
            case PYTHON ->
                Pattern.compile("\\b(import|from)\\s.*\\b" + stem + "\\b")
                        .matcher(code)
                        .find();
            default ->
                Pattern.compile("#\\s*include\\s*\"(.*/)?" + stem + "\\.\\w+\"")
                        .matcher(statements)
                        .find();
        };
    }

    /** Returns whether this file pastes the other in whole, so that it must not be compiled a second time. */
    boolean includes(Source other) {
        return statements.contains(other.name.substring(other.name.lastIndexOf('/') + 1) + "\"");
    }

    /** Returns whether the other file has the body of a function for which this one has only a prototype. */
    boolean needsBodyFrom(Source other) {
        return language.isNative()
                && PROTOTYPE
                        .matcher(code)
                        .results()
                        .map(found -> found.group(1))
                        .anyMatch(name -> !defines(name) && other.defines(name));
    }

    private boolean defines(String function) {
        return Pattern.compile("\\b" + function + "\\s*\\([^;{}]*\\{")
                .matcher(code)
                .find();
    }

    boolean isCopyOf(Source other) {
        return text.equals(other.text);
    }

    boolean declares(String function) {
        return Pattern.compile("\\b(?!return|else|do)\\w+[\\s*&]+" + Pattern.quote(function) + "\\s*\\(")
                .matcher(code)
                .find();
    }

    /** A comment or a message that mentions BRIDGES does not use it. */
    boolean usesBridgesClient() {
        return BRIDGES_INCLUDE.matcher(statements).find()
                || BRIDGES_CLIENT.matcher(code).find();
    }

    boolean mentionsBridges() {
        return BRIDGES_MENTION.matcher(statements).find();
    }

    boolean usesNetwork() {
        return NETWORK.matcher(code).find() || NETWORK_TOOL.matcher(statements).find();
    }

    /** Returns the name that starts this Java file: that of the class whose braces enclose main. */
    String mainClass() {
        Matcher main = MAIN.matcher(code);
        Matcher part = TYPE.matcher(code).region(0, main.find() ? main.start() : 0);
        String outermost = stem();
        for (int depth = 0; part.find(); ) {
            if (part.group(1) == null) {
                depth += part.group().equals("{") ? 1 : -1;
            } else if (depth == 0) {
                outermost = part.group(1);
            }
        }
        return first(PACKAGE).map(name -> name + ".").orElse("") + outermost;
    }

    void writeTo(Path folder) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(folder.resolve(name.substring(0, name.lastIndexOf('/') + 1)));
        // javac alone refuses a byte-order mark, or a comment in another encoding.
        Files.write(file, language == Language.JAVA ? text.getBytes(UTF_8) : bytes);
    }

    /** Makes a name that stays inside its folder and is no flag. A public Java class decides its file's name. */
    private String tidy(String given) {
        String safe = given.replaceAll("[^\\w./+ -]", "_")
                .replaceAll("(^|/)[./-]+", "$1_")
                .replaceFirst("^/", "");
        int dot = safe.lastIndexOf('.');
        String extension = given.substring(given.lastIndexOf('.')).toLowerCase(Locale.ROOT);
        String path = dot < 0 || !safe.substring(dot).equalsIgnoreCase(extension) ? safe : safe.substring(0, dot);
        return publicType()
                        .map(type -> path.substring(0, path.lastIndexOf('/') + 1) + type)
                        .orElse(path)
                + extension;
    }

    private Optional<String> publicType() {
        return PUBLIC_TYPE
                .matcher(language == Language.JAVA ? code : "")
                .results()
                .filter(type -> isOutermost(type.start()))
                .map(type -> type.group(1))
                .findFirst();
    }

    private boolean isOutermost(int place) {
        return code.chars()
                        .limit(place)
                        .map(c -> c == '{' ? 1 : c == '}' ? -1 : 0)
                        .sum()
                == 0;
    }

    private Optional<String> first(Pattern pattern) {
        return pattern.matcher(code).results().map(found -> found.group(1)).findFirst();
    }
}
