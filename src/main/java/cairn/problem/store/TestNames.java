package cairn.problem.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How judges name their test files. Paths are relative, with forward slashes. */
final class TestNames {
    /** What a file is for. Of two answers to one input, the earlier kind counts. */
    enum Role {
        INPUT,
        ANSWER,
        OUTPUT;

        private static Role of(String word) {
            return switch (word.toLowerCase(Locale.ROOT)) {
                case "in", "input" -> INPUT;
                case "ans", "answer" -> ANSWER;
                default -> OUTPUT;
            };
        }
    }

    /**
     * What a file's name says.
     *
     * @param test the path without all that tells the role, which an input and its answer therefore share
     * @param byEnding whether it ends in {@code .in}, {@code .ans} or {@code .out}, which leaves no doubt
     */
    record Meaning(Role role, String test, boolean byEnding) {}

    private static final String ROLE = "(?<role>input|in|answer|ans|output|out)";

    private static final Pattern ENDING = pattern("(?<stem>.*)\\.(?<role>in|ans|out)");

    /** As in input1.txt, in1.txt, input.1, john.in.1, 1.in.txt and 1_input.txt. */
    private static final Pattern WORD = pattern(
            "(?:(?<before>.*?)(?:[._ -]|(?<=\\d)))??" + ROLE + "(?:[._ -]?(?<after>\\d[\\w-]*))?(?:\\.txt|\\.dat)?");

    /** As in input/1.txt and out/1. */
    private static final Pattern FOLDER = pattern("(?<above>(?:.*/)?)" + ROLE + "s?/");

    private static final Pattern PLAIN = pattern("(?<stem>[^.]+|.+(?=\\.(?:txt|dat)))(?:\\.txt|\\.dat)?");

    /** Polygon's 01 with 01.a, and ejudge's 001.dat. */
    private static final Pattern NUMBER = pattern("(?<stem>\\d+)(?:(?<answer>\\.a)|\\.dat)?");

    private static final Pattern LAST_ENDING = Pattern.compile("\\.(?!\\d+$)[^./]*$");
    private static final Pattern DOCUMENT = pattern("(?:read_?me|licen[cs]e)(?:[._-].*)?");
    private static final Pattern ARCHIVE = pattern(".*\\.(?:zip|rar|7z|tar|tgz|gz|xz|bz2)");

    /** Where problem packages keep files that are broken on purpose, or are not tests. */
    private static final Pattern NOT_TESTS = Pattern.compile(
            "(?:^|/)(?:data/(?:invalid_(?:input|answer|output)|valid_output)|tests/(?:validator|checker)-tests)/");

    private TestNames() {}

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }

    static Optional<Meaning> meaning(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        String parent = path.substring(0, path.length() - name.length());
        Matcher folder = FOLDER.matcher(parent);
        String place = folder.matches() ? folder.group("above") : parent;
        Matcher ending = ENDING.matcher(name);
        if (ending.matches()) {
            Role role = Role.of(ending.group("role"));
            Matcher word = WORD.matcher(ending.group("stem"));
            boolean saidTwice = word.matches() && (Role.of(word.group("role")) == Role.INPUT) == (role == Role.INPUT);
            return Optional.of(new Meaning(role, place + (saidTwice ? rest(word) : ending.group("stem")), true));
        }
        Matcher word = WORD.matcher(name);
        Matcher plain = PLAIN.matcher(name);
        Matcher number = NUMBER.matcher(name);
        if (word.matches()) {
            return Optional.of(new Meaning(Role.of(word.group("role")), place + rest(word), false));
        }
        if (folder.matches() && plain.matches() && !isDocument(name)) {
            return Optional.of(new Meaning(Role.of(folder.group("role")), place + plain.group("stem"), false));
        }
        if (number.matches()) {
            Role role = number.group("answer") == null ? Role.INPUT : Role.ANSWER;
            return Optional.of(new Meaning(role, place + number.group("stem"), false));
        }
        return Optional.empty();
    }

    private static String rest(Matcher word) {
        return Stream.of(word.group("before"), word.group("after"))
                .filter(Objects::nonNull)
                .collect(Collectors.joining("."));
    }

    /** The names that an answer beside this input may have, the best first. */
    static List<String> answersTo(String name) {
        List<String> names = new ArrayList<>();
        Stream.of(".ans", ".ANS", ".out", ".OUT").forEach(ending -> names.add(stem(name) + ending));
        Matcher word = WORD.matcher(name);
        if (word.matches() && Role.of(word.group("role")) == Role.INPUT) {
            for (String answer : List.of("ans", "answer", "out", "output")) {
                names.add(name.substring(0, word.start("role")) + answer + name.substring(word.end("role")));
            }
        } else if (NUMBER.matcher(name).matches()) {
            names.add(name + ".a");
        }
        names.removeIf(name::equals);
        return names;
    }

    /** The path without its ending. A number, as in john.in.1, is no ending. */
    static String stem(String path) {
        return LAST_ENDING.matcher(path).replaceFirst("");
    }

    static boolean isData(String path) {
        if (path.indexOf('/') < 0) {
            return !isLitter(path);
        }
        return !NOT_TESTS.matcher(path).find() && Stream.of(path.split("/")).noneMatch(TestNames::isLitter);
    }

    static boolean isLitter(String name) {
        return name.equals("__MACOSX") || (name.startsWith(".") && !name.equals(".") && !name.equals(".."));
    }

    static boolean isDocument(String name) {
        return DOCUMENT.matcher(name).matches();
    }

    static boolean isArchive(String name) {
        return ARCHIVE.matcher(name).matches();
    }
}
