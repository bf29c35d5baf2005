package cairn.suite;

import cairn.io.DataFile;
import cairn.io.UsageException;
import cairn.io.Workers;
import cairn.plugin.PosedProblem;
import cairn.plugin.TestRecipe;
import cairn.store.BuiltTest;
import cairn.text.RefusedInput;
import cairn.text.Report;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Gathers a problem's samples, generated tests and the user's own inputs into a suite. */
public final class SuiteBuilder<C> {
    public static final long DEFAULT_SEED = 1;

    /** Starts the name of a test that the user supplied. */
    public static final String ADDED = "added";

    private final PosedProblem<C> posed;
    private final TestMaker<C> maker;
    private final List<BuiltTest> tests = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private SuiteBuilder(PosedProblem<C> posed, long seed) {
        this.posed = posed;
        this.maker = new TestMaker<>(posed, seed, posed.mistakes());
    }

    public static <C> Suite<C> build(PosedProblem<C> posed, long seed, List<DataFile> added, Workers workers) {
        SuiteBuilder<C> builder = new SuiteBuilder<>(posed, seed);
        builder.generate(workers);
        added.forEach(builder::add);
        if (builder.tests.isEmpty()) {
            throw new UsageException("no test of " + posed.id() + " is possible under the limits " + posed.limits());
        }
        builder.tests.sort(Comparator.comparingLong(
                test -> test.sample() ? 0 : test.input().bytes()));
        return new Suite<>(
                posed, seed, List.copyOf(builder.tests), builder.maker.survivors(), List.copyOf(builder.notes));
    }

    /** A suite of only the samples, which is all that a statement needs. */
    public static <C> Suite<C> samples(PosedProblem<C> posed) {
        TestMaker<C> maker = new TestMaker<>(posed, DEFAULT_SEED, List.of());
        List<BuiltTest> samples = posed.parts().samples.stream()
                .flatMap(sample -> maker.make(sample).stream())
                .toList();
        return new Suite<>(posed, DEFAULT_SEED, samples, List.of(), List.of());
    }

    private void generate(Workers workers) {
        if (posed.parts().tests.isEmpty()) {
            throw posed.parts().lacks("test", "test");
        }
        List<TestRecipe<C>> recipes = posed.parts().recipes();
        List<Optional<BuiltTest>> made = workers.map(recipes, maker::make);
        for (int i = 0; i < recipes.size(); i++) {
            if (made.get(i).isPresent()) {
                keep(made.get(i).get());
            } else {
                notes.add("skipped " + recipes.get(i).name() + ": impossible under these limits");
            }
        }
    }

    private void add(DataFile file) {
        ByteArrayOutputStream input = new ByteArrayOutputStream();
        Report report = file.read(in -> posed.normalize(in, input));
        if (!report.isReadable()) {
            throw new RefusedInput(file.name(), report);
        }
        if (!report.isValid()) {
            notes.add("repaired the layout of " + report.worst().headline(file.name()));
        }
        keep(maker.solve(freeName(file.baseName()), "added from " + file.baseName(), false, input.toByteArray()));
    }

    /** A name that every judge takes, and that no other test has. */
    private String freeName(String fileName) {
        String letters = fileName.replaceFirst("[.][^.]*$", "").replaceAll("[^A-Za-z0-9_]+", "-");
        String base = (ADDED + "-" + letters.substring(0, Math.min(40, letters.length())))
                .replaceAll("-+", "-")
                .replaceFirst("-$", "");
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        tests.forEach(test -> taken.add(test.name()));
        String name = base;
        for (int copy = 2; taken.contains(name); copy++) {
            name = base + "-" + copy;
        }
        return name;
    }

    private void keep(BuiltTest test) {
        for (BuiltTest other : tests) {
            if (other.input().sha256().equals(test.input().sha256())) {
                notes.add("skipped " + test.name() + ": the same input as " + other.name());
                return;
            }
        }
        tests.add(test);
    }
}
