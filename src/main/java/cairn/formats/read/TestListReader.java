package cairn.formats.read;

import cairn.problem.CheckerProtocol;
import cairn.problem.JuryProgram;
import cairn.problem.PointScale;
import cairn.problem.builder.GivenFacts;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Points;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** The base of the readers of formats that only list tests, each with its own limits and points, and that hold no statement. */
public abstract class TestListReader extends PackageReader {
    protected static final int MAX_TESTS = 100_000;

    /** Bounds the tests that all the subtasks together inherit from their dependencies. */
    private static final int MAX_INHERITED = 1_000_000;

    /** On Linux, a C++ program needs about this much before it does anything. */
    private static final int MIN_MIB = 8;

    /** The groups whose sum is a solution's total. */
    protected final List<Group> groups = new ArrayList<>();

    protected final SortedSet<Double> timeLimits = new TreeSet<>();
    protected final SortedSet<Double> memoryLimits = new TreeSet<>();
    private long inherited;

    protected TestListReader(String kind, PackageRoot root, String id) {
        super(kind, root, id);
    }

    /** Adds the tests with their limits and groups, and the programs that judge them. */
    protected abstract void readList();

    @Override
    public final String read() {
        readList();
        setLimits(
                timeLimits.isEmpty() ? limits().timeMillis() : timeLimits.last(),
                memoryLimits.isEmpty() ? limits().memoryMib() : Math.max(1, memoryLimits.last()));
        ScoreImport.declare(this, groups);
        return task.id();
    }

    /** Adds a test, and returns its name. */
    protected String addCase(String name, boolean sample, DataFile input, DataFile answer) {
        inRange("the number of tests", task.tests().size(), MAX_TESTS - 1);
        return addTest(name, sample, input, answer, List.of());
    }

    protected DataFile testFile(String path) {
        return root.data(root.require(path, "a test's file"));
    }

    /** Checks a count or an index that the package states. {@code what} is for the error. */
    protected int inRange(String what, double value, int most) {
        if (!(value >= 0 && value <= most) || value != Math.rint(value)) {
            throw root.error(what + " must be a whole number from 0 to " + most);
        }
        return (int) value;
    }

    protected BigDecimal points(double value) {
        if (!(value >= 0 && value <= 1_000_000)) {
            throw root.error("points must be from 0 to 1000000, unlike " + value);
        }
        return Points.of(value);
    }

    /** Checks that a subtask may depend on another, and returns the other's number. Both count from 1. */
    protected int dependency(int subtask, double other) {
        if (!(other >= 1 && other < subtask) || other != Math.rint(other)) {
            throw root.error(
                    "its subtask " + subtask + " has a dependency that is not the number of an earlier subtask");
        }
        return (int) other;
    }

    /** Adds a dependency's tests to those of a subtask. */
    protected void inherit(Set<String> tests, Collection<String> ofDependency) {
        inherited += ofDependency.size();
        inRange("the number of tests that subtasks inherit", (double) inherited, MAX_INHERITED);
        tests.addAll(ofDependency);
    }

    /** Loads a program with its judge's scale of points. One that cairn has wrapped for the judge keeps its own. */
    protected JuryProgram program(String role, String file, CheckerProtocol protocol, PointScale scale) {
        Path source = root.require(file, "the " + role);
        JuryProgram program = root.program(role, source, protocol);
        return program.source().equals(source) ? program.withScale(scale) : program;
    }

    protected void addValidator(String file) {
        root.find(file)
                .ifPresent(source -> task.addValidator(root.program("validator", source, CheckerProtocol.TESTLIB)));
    }

    /** A problem has one pair of limits in cairn, so other limits could change a mark unless the user chooses them. */
    @Override
    public void assumeTheRest(GivenFacts given) {
        if (given.timeMillis().isEmpty()) {
            requireOne(timeLimits, "time", Phrases.seconds(limits().timeMillis()) + " s");
        }
        if (given.memoryMib().isEmpty()) {
            requireOne(memoryLimits, "memory", limits().memoryMib() + " MiB");
            if (limits().memoryMib() < MIN_MIB) {
                throw root.error("its memory limit of " + Phrases.decimal(memoryLimits.last())
                        + " MiB leaves no room for a program here; --memory-limit sets another");
            }
        }
    }

    private void requireOne(Set<Double> stated, String kind, String assumed) {
        if (stated.size() > 1) {
            throw root.error("its tests have different " + kind + " limits; --" + kind + "-limit sets one for all");
        } else if (stated.isEmpty()) {
            warn("it states no " + kind + " limit, so that is " + assumed + "; --" + kind + "-limit sets another");
        }
    }
}
