package cairn.formats.uoj;

import static cairn.api.Aggregation.ALL;
import static cairn.api.Aggregation.EXTRA;
import static cairn.api.Aggregation.MIN;
import static cairn.api.Aggregation.SUM;

import cairn.api.Aggregation;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.TestListReader;
import cairn.formats.read.YamlMap;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.PointScale;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part;
import cairn.support.Lists;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads a problem's data as the built-in judger of UOJ's community edition does. */
final class UojReader extends TestListReader {
    static final String FILE = "problem.conf";
    static final String MODEL = "std.cpp";
    static final String VALIDATOR = "val.cpp";
    static final BigDecimal FULL_MARKS = BigDecimal.valueOf(100);

    /** The keys for what the site shows, and the limits that only stop a runaway program. */
    private static final String HARMLESS =
            "show_(in|out|res)|validate_input_before_test|(output|(checker|interactor|validator|standard|judger)_(time|memory|output))_limit(_-?[0-9]+)?";

    private final YamlMap conf;

    /** The tests that each subtask lists itself. */
    private final List<List<String>> ownTests = new ArrayList<>();

    UojReader(PackageRoot root, String id) {
        super("a UOJ package", root, id);
        String[] words = StringUtils.split(root.text(root.require(FILE, "the configuration")));
        Map<String, String> values = new LinkedHashMap<>();
        for (int i = 0; i < words.length; i += 2) {
            if (i + 1 == words.length || values.put(words[i], words[i + 1]) != null) {
                throw root.error("in " + FILE + ", " + words[i] + " must stand once, with one word as its value");
            }
        }
        conf = new YamlMap(root, FILE, values);
        Lists.filter(values.keySet(), key -> key.matches(HARMLESS)).forEach(conf::carry);
    }

    @Override
    protected void readList() {
        if (!isOn("use_builtin_judger")) {
            throw root.unsupported("has a judger of its own (use_builtin_judger is not on)");
        } else if (isOn("submit_answer")) {
            throw root.unsupported("takes only outputs (submit_answer)");
        } else if (isOn("with_implementer")) {
            throw root.unsupported("has a grader to link with each solution (with_implementer)");
        } else if (root.list("require").stream().anyMatch(file -> !file.endsWith("testlib.h"))) {
            root.ledger().refuse("puts the files of the folder require beside each solution");
        }
        readPrograms();
        int extraCount = count("n_ex_tests", 0, MAX_TESTS);
        int samples = count("n_sample_tests", 0, extraCount);
        List<String> extra = Lists.indexed(extraCount, i -> addCase(-i - 1, i < samples));
        readScoring(count("n_tests", 10, MAX_TESTS));
        if (!extra.isEmpty()) {
            groups.add(Group.ofTests("extra", EXTRA, BigDecimal.ZERO, extra));
        }
        root.find("download").ifPresent(this::addAttachments);
    }

    private boolean isOn(String key) {
        return conf.text(key, "").equals("on");
    }

    private int count(String key, int fallback, int most) {
        return inRange("in " + FILE + ", " + key, conf.number(key, fallback), most);
    }

    /** The value for one test or subtask, or else the value for all. */
    private double numberFor(String key, int number, int fallback) {
        return conf.number(key + "_" + number, conf.number(key, fallback));
    }

    /** By default, each of {@code count} tests or subtasks has an equal share, rounded down. */
    private BigDecimal pointsFor(String key, int number, int count) {
        return points(numberFor(key, number, 100 / count));
    }

    private void readPrograms() {
        String builtIn = conf.text("use_builtin_checker", "");
        if (isOn("interaction_mode")) {
            task.interactor(program("interactor", "interactor.cpp", CheckerProtocol.UOJ, PointScale.SHARE));
        } else if (builtIn.isEmpty()) {
            task.checker(program("checker", "chk.cpp", CheckerProtocol.UOJ, PointScale.SHARE));

        } else if (builtIn.equals("bcmp")) {
            compareBytes();
        } else if (!useStandardChecker(builtIn.replaceFirst("^case", ""))) {
            root.ledger().refuse("has the built-in checker " + builtIn);
        }

        addValidator(VALIDATOR);
        root.find(MODEL).ifPresent(file -> addSolution(Expectation.ACCEPTED, file, false));
    }

    /** Adds a test. The extra tests have negative numbers. */
    private String addCase(int number, boolean sample) {
        timeLimits.add(1000 * numberFor("time_limit", number, 1));
        memoryLimits.add(numberFor("memory_limit", number, 256));
        String name = (number > 0 || sample ? "" : "extra-") + Math.abs(number);
        return addCase(name, sample, testFile(fileName("input", number)), testFile(fileName("output", number)));
    }

    private String fileName(String side, int number) {
        return (number < 0 ? "ex_" : "") + conf.text(side + "_pre", side) + Math.abs(number) + "."
                + conf.text(side + "_suf", "txt");
    }

    /** The tests from {@code first} to {@code last}, inclusive. */
    private List<String> addCases(int first, int last) {
        return Lists.indexed(Math.max(0, last - first + 1), i -> addCase(first + i, false));
    }

    private void readScoring(int tests) {
        int subtasks = count("n_subtasks", 0, MAX_TESTS);
        if (subtasks == 0) {

            List<Part> parts = Lists.indexed(
                    tests, i -> new Part.Test(addCase(i + 1, false), pointsFor("point_score", i + 1, tests)));
            groups.add(Group.of("tests", SUM, parts).roundingDown(true));
        } else if (subtasks == 1 && typeOf(1) == ALL) {
            conf.ignore("subtask_end_1", "subtask_score_1");
            groups.add(Group.ofTests("1", ALL, FULL_MARKS, addCases(1, tests)));
        } else {
            int end = 0;
            for (int number = 1; number <= subtasks; number++) {
                int first = end + 1;
                end = count("subtask_end_" + number, 0, tests);
                if (end < first - 1) {
                    throw root.error(
                            "in " + FILE + ", subtask_end_" + number + " is missing, or is before the subtask's start");
                }
                addSubtask(number, addCases(first, end), pointsFor("subtask_score", number, subtasks));
            }
        }
        // A solution that passes every test has full marks, whatever the points add up to.
        Group all = Group.of("", SUM, groups);
        BigDecimal rest = FULL_MARKS.subtract(all.points());
        if (rest.signum() > 0) {
            groups.add(Group.ofTests("all", ALL, rest, all.testNames()));
        } else if (rest.signum() < 0) {
            warn("its points add up to " + all.points()
                    + ", of which UOJ gives only 100 to a solution that passes every test");
        }
    }

    private Aggregation typeOf(int subtask) {
        return switch (conf.text("subtask_type_" + subtask, "packed")) {
            case "packed" -> ALL;
            case "min" -> MIN;
            default -> throw root.error("in " + FILE + ", subtask_type_" + subtask + " must be packed or min");
        };
    }

    /** A subtask takes over all that a dependency of its own type needs. Of a min dependency, a packed one needs only the tests. */
    private void addSubtask(int number, List<String> own, BigDecimal points) {
        Set<String> tests = new LinkedHashSet<>();
        for (int other : dependenciesOf(number)) {
            if (typeOf(other) == typeOf(number)) {
                inherit(tests, groups.get(other - 1).testNames());
            } else {
                inherit(tests, typeOf(number) == ALL ? ownTests.get(other - 1) : List.of());
                warn(
                        "its subtask " + number
                                + " depends on one of another type, which UOJ honours only in part; give them one subtask_type");
            }
        }
        tests.addAll(own);
        ownTests.add(own);
        groups.add(Group.ofTests("" + number, typeOf(number), points, tests).roundingDown(true));
    }

    private List<Integer> dependenciesOf(int subtask) {
        String key = "subtask_dependence_" + subtask;
        Stream<String> keys = conf.text(key, "").matches("many|none")
                ? Stream.iterate(1, i -> i + 1).map(i -> key + "_" + i)
                : Stream.of(key);
        return keys.map(each -> conf.number(each, 0))
                .takeWhile(other -> other != 0)
                .map(other -> dependency(subtask, other))
                .toList();
    }
}
