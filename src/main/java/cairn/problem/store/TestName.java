package cairn.problem.store;

import cairn.support.io.DataFile;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a test file's name means, by the conventions of the various judges.
 *
 * @param test the path without the parts that give the role, which an input and its answer therefore share
 * @param byExtension whether the name ends in {@code .in}, {@code .inp}, {@code .ans} or {@code .out}, which leaves no doubt
 */
record TestName(DataFile file, Role role, String test, boolean byExtension) {
    /** What a file is for. If an input has both an answer and an output file, the answer is used. */
    enum Role {
        INPUT,
        ANSWER,
        OUTPUT;

        private static Role of(Matcher match) {
            String word = match.group("role").toLowerCase(Locale.ROOT);
            return word.startsWith("in") ? INPUT : word.startsWith("ans") ? ANSWER : OUTPUT;
        }
    }

    private static final String ROLE = "(?<role>input|inp|in|answer|ans|output|out|ou(?=[0-9]))";

    private static final Pattern EXTENSION = pattern("(?<stem>.*)\\.(?<role>inp?|ans|out)");

    /** As in input1.txt, in1.txt, add.in1, add.ou1, input.1, john.in.1, 1.in.txt and 1_input.txt. */
    private static final Pattern WORD = pattern(
            "(?:(?<before>.*?)(?:[._ -]|(?<=\\d)))??" + ROLE + "(?:[._ -]?(?<after>\\d[\\w-]*))?(?:\\.txt|\\.dat)?");

    /** As in input/1.txt, out/1 and input/small/1.txt. */
    private static final Pattern FOLDER = pattern("(?<above>(?:.*/)?)" + ROLE + "s?/(?<below>.*)");

    private static final Pattern PLAIN = pattern("(?<stem>[^.]+|.+(?=\\.(?:txt|dat)))(?:\\.txt|\\.dat)?");

    /** Polygon's 01 with 01.a, and ejudge's 001.dat. */
    private static final Pattern NUMBER = pattern("(?<stem>\\d+)(?:(?<answer>\\.a)|\\.dat)?");

    private static final Pattern LAST_EXTENSION = Pattern.compile("\\.[^./\\d]*$");
    private static final Pattern DOCUMENT = pattern("(?:read_?me|licen[cs]e)(?:[._-].*)?");
    private static final Pattern ARCHIVE = pattern(".*\\.(?:zip|rar|7z|tar|tgz|gz|xz|bz2)");

    /** The folders in which packages keep files that are invalid on purpose, or are not tests. */
    private static final Pattern NOT_TESTS = Pattern.compile(
            "(?:^|/)(?:data/(?:invalid_(?:input|answer|output)|valid_output)|tests/(?:validator|checker)-tests)/");

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }

    /** Parses a file's relative path. A name that follows no convention is an input if it has one of these extensions. */
    static Optional<TestName> of(DataFile file, List<String> inputExtensions) {
        String path = file.relative();
        String name = path.substring(path.lastIndexOf('/') + 1);
        String parent = path.substring(0, path.length() - name.length());
        Matcher folder = FOLDER.matcher(parent);
        String place = folder.matches() ? folder.group("above") + folder.group("below") : parent;
        Matcher extension = EXTENSION.matcher(name);
        if (extension.matches()) {
            Role role = Role.of(extension);
            Matcher word = WORD.matcher(extension.group("stem"));
            boolean twice = word.matches() && (Role.of(word) == Role.INPUT) == (role == Role.INPUT);
            return Optional.of(new TestName(file, role, place + (twice ? rest(word) : extension.group("stem")), true));
        }
        Matcher word = WORD.matcher(name);
        Matcher plain = PLAIN.matcher(name);
        Matcher number = NUMBER.matcher(name);
        boolean isDocument = DOCUMENT.matcher(name).matches();
        if (word.matches()) {
            return Optional.of(new TestName(file, Role.of(word), place + rest(word), false));
        } else if (folder.matches() && plain.matches() && !isDocument) {
            return Optional.of(new TestName(file, Role.of(folder), place + plain.group("stem"), false));
        } else if (number.matches()) {
            Role role = number.group("answer") == null ? Role.INPUT : Role.ANSWER;
            return Optional.of(new TestName(file, role, place + number.group("stem"), false));
        }
        boolean isInput = !isDocument && inputExtensions.stream().anyMatch(file::endsWith);
        return isInput ? Optional.of(new TestName(file, Role.INPUT, stem(path), false)) : Optional.empty();
    }

    /** A file that is an input whatever its name. */
    static TestName ofInput(DataFile file) {
        return of(file, List.of())
                .filter(TestName::isInput)
                .orElse(new TestName(file, Role.INPUT, stem(file.relative()), false));
    }

    /** A name without the word that gives its role. */
    private static String rest(Matcher word) {
        return Stream.of(word.group("before"), word.group("after"))
                .filter(Objects::nonNull)
                .collect(Collectors.joining("."));
    }

    boolean isInput() {
        return role == Role.INPUT;
    }

    String stem() {
        return stem(file.relative());
    }

    /** A path without its extension. An ending with a digit, as in john.in.1 or add.in1, is not an extension. */
    static String stem(String path) {
        return LAST_EXTENSION.matcher(path).replaceFirst("");
    }

    /** False for hidden files, and for those in a package's folders of invalid data. */
    static boolean mayBeTest(DataFile file) {
        String path = file.relative();
        return path.indexOf('/') < 0
                ? !TestFiles.isJunk(path)
                : !NOT_TESTS.matcher(path).find() && Stream.of(path.split("/")).noneMatch(TestFiles::isJunk);
    }

    static boolean isArchive(DataFile file) {
        return ARCHIVE.matcher(file.baseName()).matches();
    }
}
